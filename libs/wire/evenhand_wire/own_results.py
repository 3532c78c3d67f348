"""Whether players are shown the results of others. Scoring and recording both ask here."""

from evenhand_proto.v1.scoring_terms_pb2 import ScoringTerms
from evenhand_rules.settings import SessionRules


def others_are_hidden(rules: SessionRules, terms: ScoringTerms, session: int, is_closed: bool) -> bool:
    """The terms have the settings that a director can change in play, which the rules may not follow."""
    if terms.hide_scoreboard:
        return True
    if is_closed:
        return False
    if rules.scoreboard_hidden or session in terms.hidden_sessions:
        return True
    return not (rules.phones.players_see_results if rules.phones else terms.tables_see_results)
