"""The club night (N3): each result against the others in its seat, summed over all rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from evenhand_rules.scoring.by_deal import ScoredDeal, seats_taken
from evenhand_rules.scoring.exact import nearest, shared_ranks
from evenhand_rules.scoring.sheet import Mark, Row, Sheet, SheetError
from evenhand_rules.scoring.tally import Tally


@dataclass(frozen=True, slots=True)
class ClubStanding:
    # Where the player sat last.
    row: Row
    # These three take in the rounds before. `rank` is None for a house player, or one with too few deals.
    exact: Fraction
    played: int
    rank: int | None
    # These do not.
    deals: tuple[ScoredDeal, ...]
    adjustment: int

    @property
    def total(self) -> int:
        return nearest(self.exact)

    @property
    def score(self) -> Fraction:
        """Of `deals`."""
        return sum((deal.score for deal in self.deals), Fraction(0))

    @property
    def chips(self) -> int:
        return sum(deal.result or 0 for deal in self.deals)

    def as_json(self) -> dict[str, object]:
        return {**self.row.named(), "deals": self.played, "total": self.total, "rank": self.rank}


@dataclass(frozen=True, slots=True)
class Night:
    # How many deals anybody has played.
    deals: int = 0
    # In the order in which the players first appear.
    standings: Sequence[ClubStanding] = ()


def night_after(tally: Tally, through: int, before: Night | None = None) -> Night:
    """After the deal `through` of a tally, which is a whole night, or the round that follows `before`."""
    before = before or Night()
    rows = {line.row.key: line.row for line in before.standings}
    exact = defaultdict(Fraction, {line.row.key: line.exact for line in before.standings})
    played = Counter({line.row.key: line.played for line in before.standings})
    adjustments = Counter[str]()
    for row in tally.rows:
        rows[row.key] = row
        adjustments[row.key] += row.adjustment
        exact[row.key] += row.adjustment
    deals: dict[str, list[ScoredDeal]] = {key: [] for key in rows}
    for deal in range(1, through + 1):
        for row, line in score_deal(tally, deal):
            deals[row.key].append(line)
            exact[row.key] += line.score
            played[row.key] += 1
    count = before.deals + len({line.deal for own in deals.values() for line in own})
    placed = [key for key, row in rows.items() if not row.house and 2 * played[key] >= count]
    ranks = dict(zip(placed, shared_ranks([exact[key] for key in placed]), strict=True))
    return Night(
        count,
        [
            ClubStanding(row, exact[key], played[key], ranks.get(key), (*deals[key],), adjustments[key])
            for key, row in rows.items()
        ],
    )


def score_deal(tally: Tally, number: int) -> Iterator[tuple[Row, ScoredDeal]]:
    deal = tally.deals[number - 1]
    for seat, group in tally.seat_groups.items():
        results = {index: result for index in group if (result := deal.results[index]) is not None}
        real = [result for index, result in results.items() if deal.cells[index] is not Mark.AVERAGE]
        total, others = sum(real), len(real) - 1
        for index, result in results.items():
            row, is_average = tally.rows[index], deal.cells[index] is Mark.AVERAGE
            is_unmatched = not is_average and not others
            against = Fraction(result) if is_average or is_unmatched else Fraction(total - result, others)
            yield row, ScoredDeal(number, row.table, seat, result, is_average, against, is_unmatched)


def check_night(sheet: Sheet, tally: Tally) -> None:
    """A blank is no gap, as players come and go. A blank column would change what half the deals are."""
    houses: dict[str, bool] = {}
    for index, row in enumerate(sheet.rows):
        if houses.setdefault(row.key, row.house) != row.house:
            raise SheetError(f"{row.player} is a house player on one row and not on another", index)
    for number, deal in enumerate(tally.deals, 1):
        if all(cell is None for cell in deal.cells):
            near = next((index for index, row in enumerate(sheet.rows) if any(row.cells[number:])), 0)
            message = f"nobody has a result for deal {number}: number the night's deals straight through"
            raise SheetError(message, near, number)
        seats_taken(sheet, number, (index for index, result in enumerate(deal.results) if result is not None))


def night_sheet(rounds: Sequence[Tally]) -> Sheet:
    """A row for each player and round, with the deals that anybody played numbered straight through."""
    rows, first = [], 0
    for tally in rounds:
        deals = [deal for deal in tally.deals if any(result is not None for result in deal.results)]
        for index, row in enumerate(tally.rows):
            cells = (None if deal.results[index] is None else deal.cells[index] for deal in deals)
            rows.append(replace(row, cells=(*[None] * first, *cells), out_after=None))
        first += len(deals)
    return Sheet(tuple(rows))
