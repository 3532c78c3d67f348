"""ScoringService. Scoring runs in threads, so that one large cup does not hold up the others."""

from asyncio import to_thread
from functools import partial

from evenhand_proto.v1 import scoring_pb2 as api
from evenhand_proto.v1.scoring_terms_pb2 import ScoringTerms
from evenhand_proto.v1.scoring_views_pb2 import FinalPlace, IndividualAward
from evenhand_rules.settings import SettingsError
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, Invalid
from evenhand_scoring import outcomes, verdicts
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.previews import is_whole, preview
from evenhand_scoring.scorecards import scorecards
from evenhand_scoring.selection import no_such_player, tables_of, through_of
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.standings import standings_in_thread
from evenhand_scoring.terms import ends_event
from evenhand_wire.member_numbers import MessageT, add_member_numbers


class ScoringHandlers:
    def __init__(self, cache: SessionCache) -> None:
        self._cache = cache

    async def get_standings(
        self, request: api.GetStandingsRequest, caller: Caller
    ) -> api.GetStandingsResponse:
        session = await self._cache.shown(request.event_id, request.session)
        standings = await standings_in_thread(session, through_of(request, session))
        return await self._numbered(api.GetStandingsResponse(standings=standings), request.event_id, caller)

    async def get_scorecards(
        self, request: api.GetScorecardsRequest, caller: Caller
    ) -> api.GetScorecardsResponse:
        session = await self._cache.shown(request.event_id, request.session)
        through = through_of(request, session)
        tables = tables_of(request)
        build = partial(scorecards, session, through, request.player_id, tables)
        if request.player_id or tables is not None:
            cards = await to_thread(build)
        else:  # What every replica of display asks for.
            cards = await session.once.in_thread(("scorecards", through), build)
        if not cards and tables is None:
            raise no_such_player(request.session)
        answer = api.GetScorecardsResponse(scorecards=cards, through_deal=through)
        return await self._numbered(answer, request.event_id, caller)

    async def get_cut(self, request: api.GetCutRequest, caller: Caller) -> api.GetCutResponse:
        session = await self._cache.scored(request.event_id, request.session)
        version = session.results.version
        if version < request.at_least_version:
            message = f"The results are at version {version}, not yet at {request.at_least_version}."
            raise Conflict("results_behind", message, version=version, wanted=request.at_least_version)
        qualifiers = await to_thread(outcomes.qualifiers, session, list(request.unavailable))
        answer = api.GetCutResponse(
            qualifiers=qualifiers, version=version, complete=session.results.is_complete
        )
        return await self._numbered(answer, request.event_id, caller)

    async def get_places(self, request: api.GetPlacesRequest, caller: Caller) -> api.GetPlacesResponse:
        if request.through_session < 0:
            raise Invalid("bad_session", "Sessions count from 1.", session=request.through_session)
        latest = await self._cache.latest(request.event_id, request.through_session)
        answer = await places_with_prizes(latest, await self._cache.terms(request.event_id, with_lists=True))
        return await self._numbered(answer, request.event_id, caller)

    async def list_disagreements(
        self, request: api.ListDisagreementsRequest, caller: Caller
    ) -> api.ListDisagreementsResponse:
        results = await self._cache.results(request.event_id, request.session)
        answer = api.ListDisagreementsResponse(disagreements=verdicts.disagreements(results))
        return await self._numbered(answer, request.event_id, caller)

    async def get_verdict(self, request: api.GetVerdictRequest, caller: Caller) -> api.GetVerdictResponse:
        results = await self._cache.results_at(
            request.event_id, request.session, request.version, request.fingerprint
        )
        if not 1 <= request.deal <= results.released:
            raise Conflict(
                "deal_not_released", f"Deal {request.deal} has not been released.", deal=request.deal
            )
        return api.GetVerdictResponse(
            out_player_ids=verdicts.verdict(results, request.deal), version=results.version
        )

    async def preview_results(
        self, request: api.PreviewResultsRequest, caller: Caller
    ) -> api.PreviewResultsResponse:
        session = await self._cache.shown(request.event_id, request.session)
        if not is_whole(request.feed):
            raise Invalid("bad_feed", "A preview needs a complete results feed.")
        opened = (await self._cache.latest(request.event_id)).results.session
        latest = session if opened <= request.session else await self._cache.shown(request.event_id, opened)
        terms = await self._cache.terms(request.event_id, with_lists=True)
        try:
            return await to_thread(preview, session, latest, request.feed, terms)
        except SettingsError as error:
            raise Invalid("bad_feed", f"The feed's rules cannot be played: {error}") from None

    async def _numbered(self, answer: MessageT, event_id: str, caller: Caller) -> MessageT:
        return add_member_numbers(answer, await self._cache.member_numbers(event_id, caller))


async def places_with_prizes(latest: ScoredSession, terms: ScoringTerms) -> api.GetPlacesResponse:
    prizes, once = tuple(terms.prizes), latest.once
    places = await once.in_thread(("places", prizes), partial(outcomes.places, latest, prizes))
    awards = await once.in_thread("awards", partial(outcomes.awards, latest))
    return places_answer(latest, terms, places, awards)


def places_answer(
    latest: ScoredSession, terms: ScoringTerms, places: list[FinalPlace], awards: list[IndividualAward]
) -> api.GetPlacesResponse:
    return api.GetPlacesResponse(
        places=places,
        awards=awards,
        category_awards=outcomes.category_awards(awards or places, terms.categories),
        prize_unit=terms.prize_unit,
        complete=ends_event(latest.results, terms) and latest.results.is_complete,
    )
