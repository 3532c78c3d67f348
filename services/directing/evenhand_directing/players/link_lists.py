"""Players' links as a director sees them."""

from collections import Counter
from collections.abc import Iterable

from evenhand_directing.access.interface import staff_link
from evenhand_directing.events.state import EventState
from evenhand_directing.passes.links import Link, Links
from evenhand_proto.v1.players_pb2 import PlayerLink
from evenhand_runtime.settings import Settings


def play_url(settings: Settings, event_id: str, *path: str) -> str:
    return staff_link(settings, "/".join(["/play/#", event_id, *path]))


def linked_players(state: EventState) -> list[str]:
    return [key for key, entry in state.roster.entries.items() if not entry.house]


def described(settings: Settings, event_id: str, state: EventState, link: Link) -> PlayerLink:
    entry = state.roster.entry(link.player_id)
    return PlayerLink(
        player_id=entry.player_id,
        name=entry.name,
        team=entry.team,
        member_number=state.number_of(entry.player_id) or None,
        code=link.code,
        url=play_url(settings, event_id, link.code),
        opened_at_ms=link.passes[-1].joined_at_ms if link.passes else 0,
        devices=len(link.device_hashes),
        directs=entry.player_id in state.playing_directors.values(),
    )


def link_list(settings: Settings, event_id: str, state: EventState, links: Links) -> list[PlayerLink]:
    held = [links.of_player[key] for key in linked_players(state) if links.code_of(key)]
    devices = shared_groups({link.player_id: link.device_hashes for link in held})
    addresses = shared_groups({one.player_id: [one.opened.address_hash] for one in held if one.opened})
    listed = [described(settings, event_id, state, link) for link in held]
    for one in listed:
        one.device_group, one.address_group = devices.get(one.player_id, 0), addresses.get(one.player_id, 0)
    return listed


def shared_groups(hashes: dict[str, Iterable[bytes]]) -> dict[str, int]:
    """Numbers from 1 for the players who share a hash, or are joined by a chain of shared ones (E6)."""
    leader = {player_id: player_id for player_id in hashes}

    def root(player_id: str) -> str:
        while leader[player_id] != player_id:
            leader[player_id] = leader[leader[player_id]]
            player_id = leader[player_id]
        return player_id

    first_with: dict[bytes, str] = {}
    for player_id, own in hashes.items():
        for one in filter(None, own):
            leader[root(player_id)] = root(first_with.setdefault(one, player_id))
    sizes = Counter(map(root, hashes))
    numbers = {key: number for number, key in enumerate((key for key in sizes if sizes[key] > 1), 1)}
    return {player_id: numbers.get(root(player_id), 0) for player_id in hashes}
