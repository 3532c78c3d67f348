"""What players are shown of the results of others. Scoring and recording both ask here."""

from collections.abc import Sequence

from evenhand_proto.v1.scoring_terms_pb2 import ScoringTerms
from evenhand_rules.settings import SessionRules

OTHERS = 8


def others_are_hidden(rules: SessionRules, terms: ScoringTerms, session: int, is_closed: bool) -> bool:
    """The terms have the settings that a director can change in play, which the rules may not follow."""
    if terms.hide_scoreboard:
        return True
    if is_closed:
        return False
    if rules.scoreboard_hidden or session in terms.hidden_sessions:
        return True
    return not (rules.phones.players_see_results if rules.phones else terms.tables_see_results)


def others_shown(count: int) -> Sequence[int]:
    """Positions among that many ranked results: all, or the first, the last and evenly between."""
    return range(count) if count <= OTHERS else [step * (count - 1) // (OTHERS - 1) for step in range(OTHERS)]
