"""Who plays the next session (C2, C12, T4), in the order that its draw needs (C3)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from evenhand_rules.scoring.standings import Standing, best_of, standings
from evenhand_rules.scoring.tally import Tally
from evenhand_rules.scoring.teams import TeamStanding
from evenhand_rules.settings import SessionRules


@dataclass(frozen=True, slots=True)
class Qualifier:
    standing: Standing

    @property
    def is_replacement(self) -> bool:
        return not self.standing.advances


def next_field(tally: Tally, rules: SessionRules, unavailable: Collection[str] = ()) -> list[Qualifier]:
    """Best first. `unavailable` are the keys of players who will not play on, whatever they scored."""
    through = len(tally.deals)
    table = standings(tally, rules, through)
    totals = [standing.total for standing in table]
    eligible = {
        i for i, line in enumerate(table) if line.out_after is None and line.row.key not in unavailable
    }
    chosen = {index for index in eligible if table[index].advances}
    if rules.advance is not None:
        for group in tally.seat_groups.values():
            free = rules.advance - len(chosen.intersection(group))
            waiting = [index for index in group if index in eligible and index not in chosen]
            chosen |= best_of(tally, waiting, totals, free, through, rules.tie_breaks)[0]
        while len(chosen) < rules.next_places and eligible - chosen:
            chosen.add(_best_margin(tally, rules, table, eligible - chosen))
    return [Qualifier(line) for line in sorted((table[index] for index in chosen), key=_draw_order)]


def _best_margin(tally: Tally, rules: SessionRules, table: Sequence[Standing], waiting: set[int]) -> int:
    """Between seat groups, equal margins go by rank, then seat; within one, by C8."""
    best = max(waiting, key=lambda index: (table[index].margin, -table[index].rank, -table[index].row.seat))
    group = waiting.intersection(tally.seat_groups[table[best].row.seat])
    totals = [standing.total for standing in table]
    return best_of(tally, group, totals, 1, len(tally.deals), rules.tie_breaks)[0].pop()


def _draw_order(line: Standing) -> tuple[object, ...]:
    return line.rank, -line.margin, not line.advances, line.row.table, line.row.seat


def next_teams(
    table: Sequence[TeamStanding],
    rules: SessionRules,
    first_tables: dict[str, int],
    unavailable: Collection[str] = (),
) -> list[TeamStanding]:
    """Best first. Level teams go by `first_tables`, each team's table in seat 1, which was drawn by lot."""
    ranked = sorted(
        (line for line in table if line.team not in unavailable),
        key=lambda line: (line.rank, -line.score.halves, -line.score.chips, first_tables[line.team]),
    )
    if rules.advance is None:
        return ranked
    groups = {line.group for line in ranked}
    chosen = {line for group in groups for line in [t for t in ranked if t.group == group][: rules.advance]}
    chosen.update([line for line in ranked if line not in chosen][: max(0, rules.next_places - len(chosen))])
    return [line for line in ranked if line in chosen]
