"""A game of Dou Dizhu and a hand of hold'em, stopped in mid-play, and all that they show to each onlooker.

Seat 2 is the landlord, and the kitty stays face down. Nobody plays a card that the runs differ in.
"""

import shutil
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from evenhand.client import connect
from evenhand_directing.archive.kit_files import open_kit
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_playing.games import ids, lanes
from evenhand_proto.v1.games_pb2 import GetGameRequest
from evenhand_rules.deals import shuffle
from evenhand_rules.deals.commitment import commitment_of
from evenhand_rules.games.dou_dizhu import game
from evenhand_rules.games.dou_dizhu.cards import RANKS, Deal
from evenhand_rules.games.holdem import dealt_hand
from evenhand_runtime import served
from evenhand_runtime.archive.journals import payloads_of
from tests.archive.events import (
    PASSPHRASE,
)
from tests.directing.cups import Cup, own_account
from tests.support.chosen_deals import seat_in_order
from tests.support.online import Player, online_meet, paired
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.streams import listening
from tests.support.traces import allow_kits
from tests.support.waiting import eventually
from tests.system.observing import (
    RANDOM,
    STAFF_ROUTES,
    ask_every_route,
    ask_the_public_site,
    outcome,
    public_paths,
    readable,
    without_ids_and_times,
)
from tests.system.telemetry import counters, note_logs, samples

MOVES = {
    "dou_dizhu": (
        "bid 1",
        "bid 2",
        "pass",
        "pass",
        "kick",
        "pass",
        "pull",
        "88",
        "QQ",
        "3333",
        "pass",
        "pass",
    ),
    "holdem": ("call", "call", "check"),
}
READS = [rpc for rpc in STAFF_ROUTES if rpc.http[0] == "GET"]


@dataclass(frozen=True)
class Run:
    secret: str = "a1" * 32
    hands: tuple[str, ...] = ("33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222")
    kitty: str = "2BR"
    hole_cards: tuple[tuple[str, str], ...] = (("As", "Ah"), ("Ks", "Kh"), ("7c", "3h"))
    turn_and_river: tuple[str, str] = ("5h", "2d")

    def deal(self, patch):
        rising = count()
        holdem = shuffle.Deal(("Qs", "Jd", "6c", *self.turn_and_river), self.hole_cards)
        seat_in_order(patch)
        # Games are listed in the order of their ids.
        patch.setattr(ids, "secrets", SimpleNamespace(token_hex=lambda _: f"{next(rising):010x}"))
        patch.setattr(lanes, "secrets", SimpleNamespace(token_hex=lambda _: self.secret))
        patch.setattr(game, "shuffled_deal", lambda *_: Deal(self.hands, self.kitty))
        patch.setattr(dealt_hand, "make_deal", lambda *_: holdem)


async def _play(director, room, seats, seen):
    """Notes what every stream shows after each move."""
    request = GetGameRequest(event_id=director.event_id, game_id=seats[0].game_id)
    clients = {f"{room} {seat}": player.phone.director for seat, player in enumerate(seats, 1)}
    async with AsyncExitStack() as running:
        streams = {
            name: await running.enter_async_context(listening(client, request))
            for name, client in (clients | {"director": director.director}).items()
        }
        for step, move in enumerate((*MOVES[room], None)):
            await eventually(lambda: all(one.answer["view"]["step"] == step for one in streams.values()))  # noqa: B023
            seen |= {(name, f"{room} stream {step}"): one.answer["view"] for name, one in streams.items()}
            if move:
                await seats[streams["director"].answer["view"]["to_move"] - 1].act("move", move, after=step)


async def _refusals(player):
    """Of each rank, whoever holds it. None is a play, so the seat to move is refused too."""
    after = (await player.view()).step
    return [await outcome(player.act("move", "7" + rank * 2, after=after)) for rank in RANKS.replace("7", "")]


async def _ask(platform, director, tables, values, seen):
    clients = {"director": (director.director, "director")}
    for room, seats in tables.items():
        clients |= {f"{room} {seat}": (one.phone.director, "player") for seat, one in enumerate(seats, 1)}
    for name, (client, role) in clients.items():
        answers = await ask_every_route(client, [rpc for rpc in READS if role in rpc.allow], values)
        seen[name, "reads"] = {asked: readable(answer) for asked, answer in answers.items()}
    for seat, player in enumerate(tables["dou_dizhu"], 1):
        seen[f"dou_dizhu {seat}", "refusals"] = await _refusals(player)
    seen["public", "site"] = await ask_the_public_site(platform, public_paths([*VIEWS, *DOWNLOADS], values))


async def _kit(director, secret):
    """Opened with its passphrase. Its records hold times, so only their number is compared."""
    kit, *_ = open_kit((await director("MakeKit")).file.content, PASSPHRASE)
    journals = [(journal.name, list(payloads_of(journal))) for journal in kit.journals]
    assert not any(secret.encode() in payload for _, payloads in journals for payload in payloads)
    return [(name, len(payloads)) for name, payloads in journals]


@dataclass(frozen=True)
class Start:
    """A stopped platform whose meet has open rooms. Runs go on from copies, and so share its ids."""

    folder: Path
    values: dict
    # The director's, and each player's with their id and name.
    credential: str
    players: list


async def prepare(folder):
    async with start_embedded(folder) as platform, connect(platform.addresses.staff_url) as visitor:
        owner = await set_up_owner(visitor)
        settings = {"kitty_face_up": False, "table_players": 3, "turn_seconds": 600}
        meet = await online_meet(owner, list(MOVES), players=6, **settings)
        await allow_kits(meet.director)
        players = [
            (one.phone.director.credential, one.player_id, one.name) for one in await meet.players(visitor)
        ]
        values = {"event_id": [meet.event_id], "federation_id": [(await own_account(owner)).federation_id]}

        async def all_are_sent():
            return not any([await platform.hosts[name].store.unsent() for name in ("directing", "recording")])

        # A run that is slow enough would find them, and send them again.
        await eventually(all_are_sent)
        return Start(folder, values | {"room": MOVES, "player_id": ["p1"]}, owner.credential, players)


async def observe(start, folder, run):
    """By onlooker, the lines of what they were told."""
    seen, before, [event_id] = {}, samples(), start.values["event_id"]
    shutil.copytree(start.folder, folder)
    with pytest.MonkeyPatch.context() as patch:
        run.deal(patch)
        patch.setattr(served, "LINGER_SECONDS", 3600)
        logged = note_logs(patch)
        async with start_embedded(folder) as platform, connect(platform.addresses.staff_url) as visitor:
            director = Cup(visitor.holding(start.credential), event_id)
            players = [Player(Cup(visitor.holding(held), event_id), *who) for held, *who in start.players]
            tables = {room: await paired(players[half::2], room) for half, room in enumerate(MOVES)}
            for room, seats in tables.items():
                await _play(director, room, seats, seen)
            games = {f"{room} game": seats[0].game_id for room, seats in tables.items()}
            values = start.values | {"game_id": games.values(), "game": games.values()}
            await _ask(platform, director, tables, values, seen)
            seen["director", "kit"] = await _kit(director, run.secret)
            told = {"logs": sorted(logged), "metrics": counters(before)}
    for (name, what), answers in seen.items():
        told.setdefault(name, {})[what] = answers
    # Some seats may tell two runs apart by their own cards, so no comparison would notice it there.
    assert run.secret not in str(told)
    names = games | {"COMMITMENT": commitment_of(run.secret)}
    names |= {"STAFF": platform.addresses.staff_url, "PUBLIC": platform.addresses.public_url}
    return {
        name: [RANDOM.sub("RANDOM", line) for line in without_ids_and_times(said, names)]
        for name, said in told.items()
    }
