"""Members in an event's documents: the hidden lose their names, and the others gain their numbers.

Every document passes through here as it is made, so what the owners answered can be kept while people are
hidden and shown. Directing does the same for what display cannot: PDFs, and a meet's medals.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from evenhand_display.fanout.document import Json
from evenhand_proto.v1.events_pb2 import PublicMember
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_rules.meet.names import name_key
from evenhand_wire.member_numbers import HIDDEN_NAME

# The reason for a player's adjustment may well name them.
WITHHELD = ("team", "tag", "member_number", "reason")


@dataclass(frozen=True)
class Members:
    # By player id.
    linked: Mapping[str, PublicMember] = field(default_factory=dict)
    # In a team cup, `team` is no club but who the results are for.
    keeps_teams: bool = False
    # For the hidden on a qualifier's ladder, whose ids may be their numbers.
    stand_in_ids: Mapping[str, str] = field(default_factory=dict)

    def name_of(self, player: SeatedPlayer) -> str:
        """For a name that a document has without its `player_id`."""
        return HIDDEN_NAME if self.is_hidden(player.player_id) else player.name

    def shown(self, content: Json) -> Json:
        """`content` stays as it is, since documents share their parts."""
        return self._shown(content) if self.linked or self.stand_in_ids else content

    def is_hidden(self, player_id: str) -> bool:
        return player_id in self.stand_in_ids or (player_id in self.linked and self.linked[player_id].hidden)

    def _shown(self, value: Any) -> Any:
        if isinstance(value, list):
            rows = [self._shown(each) for each in value]
            has_hidden = any(type(row) is dict and "player_id" in row and "hidden" in row for row in rows)
            return _last_among_equals(_without_telling_tags(rows)) if has_hidden else rows
        if not isinstance(value, dict):
            return value
        shown = {
            key: self._shown(each) if type(each) in (dict, list) else each for key, each in value.items()
        }
        player_id = shown.get("player_id")
        if not isinstance(player_id, str):  # A team may be called so.
            return shown
        if self.is_hidden(player_id):
            return self._hidden(shown, player_id)
        if "name" in shown and (member := self.linked.get(player_id)):
            shown.update(member_id=member.member_id, member_number=member.number)
        return shown

    def _hidden(self, row: Json, player_id: str) -> Json:
        withheld = (key for key in WITHHELD if key in row and not (key == "team" and self.keeps_teams))
        row |= dict.fromkeys(withheld, "") | {"player_id": self.stand_in_ids.get(player_id, player_id)}
        return row | {"name": HIDDEN_NAME, "hidden": True} if "name" in row else row


def _without_telling_tags(rows: list[Json]) -> list[Json]:
    """A tag says that somebody has the same name. If nobody is seen to, that is the hidden player's name."""
    if "tag" not in rows[0]:
        return rows
    names = Counter(name_key(row["name"]) for row in rows)
    return [row if names[name_key(row["name"])] > 1 else row | {"tag": ""} for row in rows]


def _last_among_equals(rows: list[Json]) -> list[Json]:
    """Those who share a place are in the order of their names, which would hint at a hidden one."""
    if "place" not in rows[0]:
        return rows
    ties = groupby(rows, key=lambda row: (row.get("category"), row["place"]))
    return [row for _, tied in ties for row in sorted(tied, key=lambda row: "hidden" in row)]
