"""The prizes and the next session's field, which directing leaves with recording."""

import asyncio

from evenhand_proto.v1.scoring_terms_client import ScoringTermsClient
from evenhand_proto.v1.scoring_terms_pb2 import GetScoringTermsRequest, ScoringTerms
from evenhand_runtime.errors import Unavailable
from evenhand_scoring.results import Results
from evenhand_wire.member_numbers import NO_NUMBERS, Numbers
from evenhand_wire.own_results import others_are_hidden

# After an upgrade or a restore, directing sends an event's terms when it is first asked about it.
PAUSES_SECONDS = (0, 0.05, 0.15, 0.3, 0.5, 1)


async def read_terms(recording: ScoringTermsClient, event_id: str, with_lists: bool = False) -> ScoringTerms:
    """The lists are the players' numbers and categories."""
    request = GetScoringTermsRequest(event_id=event_id, with_member_numbers=with_lists)
    for seconds in PAUSES_SECONDS:
        await asyncio.sleep(seconds)
        answer = await recording.get_scoring_terms(request)
        if answer.HasField("terms"):
            return answer.terms
    message = "The directing service has yet to send this event's prizes. Try again in a moment."
    raise Unavailable("service_unavailable", message, service="directing")


async def read_member_numbers(recording: ScoringTermsClient, event_id: str) -> Numbers:
    """Scores do without them while directing, being down or of an earlier release, has sent none."""
    request = GetScoringTermsRequest(event_id=event_id, with_member_numbers=True)
    for seconds in PAUSES_SECONDS[:-1]:
        await asyncio.sleep(seconds)
        terms = (await recording.get_scoring_terms(request)).terms
        if terms.HasField("member_numbers"):
            return dict(terms.member_numbers.of_player)
    return NO_NUMBERS


def ends_event(results: Results, terms: ScoringTerms) -> bool:
    """No rule says which round is a club night's last: its director does."""
    return results.rules.last or (terms.event_over and results.session >= terms.closed_session)


def is_closed(results: Results, terms: ScoringTerms) -> bool:
    return results.session <= terms.closed_session


def hides_others(results: Results, terms: ScoringTerms) -> bool:
    """Whether a player is told nothing of the others' results for now."""
    return others_are_hidden(results.rules, terms, results.session, is_closed(results, terms))
