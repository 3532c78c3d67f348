"""One version of a session's results feed, added up. The next version redoes only what it changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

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
    version: int
    rules: SessionRules
    # The rows before any exit.
    seated: Sequence[Row]
    tally: Tally
    team_scores: Sequence[dict[str, TeamScore]]
    decided_through: int
    exits: dict[str, PlayerExit]
    adjustments: Sequence[TotalAdjustment]
    settled: frozenset[str]

    @property
    def released(self) -> int:
        return len(self.tally.deals)

    @property
    def is_complete(self) -> bool:
        return self.released == self.decided_through == self.rules.deals


def read_feed(feed: ResultsFeed, held: Results | None = None) -> Results:
    """`held` is the version that the feed was asked for after."""
    if feed.complete or held is None:
        rules = session_rules_from_wire(feed.rules)
        seated: Sequence[Row] = [_row(seating, rules) for seating in feed.seatings]
        old = Tally(seated, rules.three_stack)
        team_scores: Sequence[dict[str, TeamScore]] = ()
    else:
        rules, seated, old, team_scores = held.rules, held.seated, held.tally, held.team_scores
    # Copied, as a part of a message keeps all of it in memory.
    exits = {left.player_id: PlayerExit.FromString(left.SerializeToString()) for left in feed.exits}
    adjustments = [TotalAdjustment.FromString(made.SerializeToString()) for made in feed.adjustments]
    rows = [_with_exit(row, exits.get(row.player_id)) for row in seated]
    changed = {deal.deal: _cells(deal) for deal in feed.deals}
    kept = min(
        len(old.deals), *(deal - 1 for deal in changed), *_moved_exits(old.rows, rows), feed.released_through
    )
    tally = old.rewound(rows, kept)
    for deal in range(kept + 1, feed.released_through + 1):
        tally.add_deal(changed[deal] if deal in changed else old.deals[deal - 1].cells)
    return Results(
        session=feed.session,
        version=feed.version,
        rules=rules,
        seated=seated,
        tally=tally,
        team_scores=TeamTally(tally, rules.scoring, team_scores[: kept + 1]).running
        if rules.scoring.by_teams
        else (),
        decided_through=feed.decided_through,
        exits=exits,
        adjustments=adjustments,
        settled=frozenset(feed.settled_player_ids),
    )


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
    )


def _with_exit(row: Row, left: PlayerExit | None) -> Row:
    if left is None or not left.HasField("out_after"):
        return row
    return replace(
        row,
        out_after=min(left.out_after, row.out_after if isinstance(row.out_after, int) else left.out_after),
    )


def _moved_exits(before: Sequence[Row], after: Sequence[Row]) -> Iterator[int]:
    for old, new in zip(before, after, strict=True):
        if old.out_after != new.out_after:
            yield from (last for last in (old.out_after, new.out_after) if isinstance(last, int))


def _cells(deal: DealResults) -> list[Cell]:
    pairs = zip(deal.kinds, deal.chips, strict=True)
    return [chips if kind == CELL_KIND_CHIPS else MARKS.get(kind) for kind, chips in pairs]
