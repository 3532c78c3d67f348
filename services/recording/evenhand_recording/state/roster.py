"""Who sits where on each deal, and who is out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from evenhand_proto.v1.results_pb2 import EXIT_REASON_THREE_STACKS, ExitReason, Seating
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_recording.state.hand import Result


class Stay(NamedTuple):
    """A player's time in one seat."""

    player_id: str
    name: str
    team: str
    table: int
    seat: int
    first_deal: int
    last_deal: int
    house: bool = False

    def covers(self, deal: int) -> bool:
        return self.first_deal <= deal <= self.last_deal

    def player(self) -> SeatedPlayer:
        return SeatedPlayer(
            player_id=self.player_id,
            name=self.name,
            team=self.team,
            table=self.table,
            seat=self.seat,
            house=self.house,
        )

    def seating(self) -> Seating:
        return Seating(player=self.player(), first_deal=self.first_deal, last_deal=self.last_deal)


def stay_of(seating: Seating, deals: int) -> Stay:
    player = seating.player
    place = (player.table, player.seat, seating.first_deal or 1, seating.last_deal or deals)
    return Stay(player.player_id, player.name, player.team, *place, player.house)


class Exit(NamedTuple):
    reason: ExitReason
    decided_on_deal: int
    out_after: int
    # `out_after` in the feed. It stops at the last released deal, so as not to show a table's progress.
    published_out_after: int


@dataclass(slots=True)
class Roster:
    stays: list[Stay] = field(default_factory=list)
    by_table: dict[int, tuple[Stay, ...]] = field(default_factory=dict)
    exits: dict[str, Exit] = field(default_factory=dict)
    # By table and deal: paper hands that do not count for a player whom the three-stack rule has put out.
    void_once_out: dict[tuple[int, int], Result] = field(default_factory=dict)
    by_player: dict[str, tuple[Stay, ...]] = field(default_factory=dict)

    def replace(self, stays: Iterable[Stay]) -> None:
        self.stays = [stay for stay in stays if stay.first_deal <= stay.last_deal]
        self.by_table, self.by_player = {}, {}
        for stay in self.stays:
            self.by_table[stay.table] = (*self.at(stay.table), stay)
            self.by_player[stay.player_id] = (*self.by_player.get(stay.player_id, ()), stay)

    def at(self, table: int) -> tuple[Stay, ...]:
        return self.by_table.get(table, ())

    def stays_of(self, player_id: str) -> list[Stay]:
        return list(self.by_player.get(player_id, ()))

    def is_in(self, stay: Stay, deal: int) -> bool:
        gone = self.exits.get(stay.player_id)
        return stay.covers(deal) and (gone is None or deal <= gone.out_after)

    def hand_stands(self, table: int, deal: int, reason: ExitReason) -> bool:
        """Whether a player who is out for this reason keeps a hand that was dealt to them afterwards (C7)."""
        return reason != EXIT_REASON_THREE_STACKS or (table, deal) not in self.void_once_out

    def seated(self, table: int, deal: int) -> list[Stay]:
        return [stay for stay in self.at(table) if self.is_in(stay, deal)]

    def seats_taken(self, table: int, deal: int) -> list[int]:
        return sorted(stay.seat for stay in self.seated(table, deal))

    def owner(self, table: int, seat: int, deal: int) -> Stay | None:
        """Whose seat it is on that deal, even if they are out."""
        return next((stay for stay in self.at(table) if stay.seat == seat and stay.covers(deal)), None)
