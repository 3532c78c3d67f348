"""What the three-stack rule says, beside what was recorded (C6, C7)."""

from evenhand_proto.v1.results_pb2 import EXIT_REASON_THREE_STACKS, PlayerExit
from evenhand_proto.v1.scoring_views_pb2 import Disagreement
from evenhand_scoring.results import Results


def verdict(results: Results, deal: int) -> list[str]:
    named = (results.tally.rows[index].player_id for index in results.tally.deals[deal - 1].verdict)
    return [player_id for player_id in named if player_id not in results.exits]


def disagreements(results: Results) -> list[Disagreement]:
    verdicts = results.tally.first_verdicts()
    found = []
    for index, row in enumerate(results.tally.rows):
        by_rule = verdicts[index] if 0 < verdicts.get(index, 0) <= results.decided_through else 0
        recorded = results.exits.get(row.player_id)
        if row.player_id not in results.settled and _disagree(by_rule, recorded):
            found.append(
                Disagreement(
                    player_id=row.player_id,
                    name=row.player,
                    table=row.table,
                    seat=row.seat,
                    by_rule=by_rule,
                    recorded=recorded,
                )
            )
    return found


def _disagree(by_rule: int, recorded: PlayerExit | None) -> bool:
    if recorded is None:
        return by_rule > 0
    if recorded.reason == EXIT_REASON_THREE_STACKS:
        return by_rule != recorded.decided_on_deal
    return 0 < by_rule < recorded.decided_on_deal
