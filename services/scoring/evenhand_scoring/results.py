"""One version of a session's results feed, added up. The next version redoes only what it changes."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from evenhand_proto.v1.entries_pb2 import GetNextFieldResponse
from evenhand_proto.v1.results_pb2 import (
    CELL_KIND_AVERAGE,
    CELL_KIND_CHIPS,
    CELL_KIND_OUT,
    DealResults,
    PlayerExit,
    ResultsFeed,
    Seating,
    TotalAdjustment,
)
from evenhand_proto.v1.scoring_views_pb2 import SeatMeans
from evenhand_rules.scoring import NEVER, Cell, Mark, Row, Tally
from evenhand_rules.scoring.teams import TeamScore, TeamTally
from evenhand_rules.settings import SessionRules
from evenhand_wire.settings import session_rules_from_wire

MARKS: dict[int, Mark] = {CELL_KIND_AVERAGE: Mark.AVERAGE, CELL_KIND_OUT: Mark.OUT}


@dataclass(frozen=True, slots=True)
class Results:
    """Never changed once made, so a thread can score it while the next version arrives.

    The rows have neither carry-over nor adjustments, and every one has a recorded `out_after`.
    """

    session: int
    rules: SessionRules
    # The rows before any exit.
    seated: Sequence[Row]
    tally: Tally
    version: int = 0
    fingerprint: int = 0
    seat_means: Sequence[SeatMeans] = ()
    team_scores: Sequence[dict[str, TeamScore]] = ()
    decided_through: int = 0
    exits: dict[str, PlayerExit] = field(default_factory=dict)
    adjustments: Sequence[TotalAdjustment] = ()
    settled: frozenset[str] = frozenset()
    withdrawn_teams: frozenset[str] = frozenset()
    # By deal: the version at which its results or hands last changed.
    deal_versions: dict[int, int] = field(default_factory=dict)

    @property
    def released(self) -> int:
        return len(self.tally.deals)

    @property
    def is_complete(self) -> bool:
        return self.released == self.decided_through == self.rules.deals

    def has_field_of(self, other: "Results") -> bool:
        return self.rules == other.rules and (self.seated is other.seated or self.seated == other.seated)

    def only_adds_to(self, earlier: "Results") -> bool:
        """Whether nothing that counts has changed since `earlier`, but for any deals released since."""
        deals, kept = self.tally.deals, earlier.tally.deals
        return (
            self.tally.rows is earlier.tally.rows
            and (self.adjustments, self.withdrawn_teams) == (earlier.adjustments, earlier.withdrawn_teams)
            and len(deals) >= len(kept)
            and (not kept or deals[len(kept) - 1] is kept[-1])
        )


def read_feed(feed: ResultsFeed, held: Results | None = None) -> Results:
    """`held` is the version that the feed was asked for after."""
    if feed.complete or held is None:
        held = _before_play(feed)
    # Copied, as a part of a message keeps all of it in memory.
    exits = {left.player_id: deepcopy(left) for left in feed.exits}
    rows, moved_exits = held.tally.rows, []
    if exits != held.exits:
        rows = [_with_exit(row, exits.get(row.player_id)) for row in held.seated]
        moved_exits = list(_moved_exits(held.tally.rows, rows))
    changed = {deal.deal: _cells(deal) for deal in feed.deals}
    kept = min(held.released, *(deal - 1 for deal in changed), *moved_exits, feed.released_through)
    tally, seat_means = held.tally.rewound(rows, kept), list(held.seat_means[:kept])
    for deal in range(kept + 1, feed.released_through + 1):
        tally.add_deal(changed[deal] if deal in changed else held.tally.deals[deal - 1].cells)
        means = [float(tally.deals[-1].means.get(seat, 0)) for seat in range(1, held.rules.seats + 1)]
        seat_means.append(SeatMeans(deal=deal, means=means))
    scoring = held.rules.scoring
    return replace(
        held,
        version=feed.version,
        fingerprint=feed.fingerprint,
        tally=tally,
        seat_means=seat_means,
        team_scores=TeamTally(tally, scoring, held.team_scores[: kept + 1]).running
        if scoring.by_teams
        else (),
        decided_through=feed.decided_through,
        exits=exits,
        adjustments=[deepcopy(made) for made in feed.adjustments],
        settled=frozenset(feed.settled_player_ids),
        withdrawn_teams=frozenset(feed.withdrawn_teams),
        deal_versions=held.deal_versions | {deal.deal: deal.version for deal in feed.deals},
    )


def before_opening(session: int, field: GetNextFieldResponse) -> Results:
    """A session that has not opened: who has a place in it, as yet without a table or a seat."""
    seated = [Row("", 0, 0, player_id=player_id) for player_id in field.player_ids]
    seated += [Row("", 0, 0, team=team) for team in field.teams]
    return Results(session, session_rules_from_wire(field.rules), seated, Tally(seated))


def _before_play(feed: ResultsFeed) -> Results:
    rules = session_rules_from_wire(feed.rules)
    seated = [_row(seating, rules) for seating in feed.seatings]
    return Results(feed.session, rules, seated, Tally(seated, rules.three_stack))


def _row(seating: Seating, rules: SessionRules) -> Row:
    player = seating.player
    was_replaced = not rules.match_deals and seating.last_deal < rules.deals
    return Row(
        player.name,
        player.table,
        player.seat,
        team=player.team,
        out_after=seating.last_deal if was_replaced else NEVER,
        player_id=player.player_id,
        group=rules.group(player.table),
        house=player.house,
    )


def _with_exit(row: Row, left: PlayerExit | None) -> Row:
    if left is None:
        return row
    last = row.out_after if isinstance(row.out_after, int) else left.out_after
    return replace(row, out_after=min(last, left.out_after))


def _moved_exits(before: Sequence[Row], after: Sequence[Row]) -> Iterator[int]:
    for old, new in zip(before, after, strict=True):
        if old.out_after != new.out_after:
            yield from (last for last in (old.out_after, new.out_after) if isinstance(last, int))


def _cells(deal: DealResults) -> list[Cell]:
    pairs = zip(deal.kinds, deal.chips, strict=True)
    return [chips if kind == CELL_KIND_CHIPS else MARKS.get(kind) for kind, chips in pairs]
