"""StatisticsService: who may see what."""

from asyncio import to_thread
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from evenhand_proto.v1 import statistics_pb2 as pb
from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_proto.v1.reveals_pb2 import GetReleasedCardsRequest
from evenhand_proto.v1.scoring_terms_pb2 import ScoringTerms
from evenhand_rules.statistics.form import FormSums, session_sums
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.selection import is_selected, no_such_player, tables_of, through_of
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.shared_reads import SharedReads
from evenhand_scoring.standings import player_standings
from evenhand_scoring.statistics.figures import Part, SessionLines, brief_statistics, full_statistics
from evenhand_scoring.statistics.play_cache import PlayCache
from evenhand_scoring.terms import hides_others, is_closed
from evenhand_wire.form import form_sums_to_wire


class _View(NamedTuple):
    """A session as one viewer may see it."""

    session: ScoredSession
    through: int
    parts: Sequence[Part]
    is_closed: bool

    @property
    def luck_withheld(self) -> bool:
        return self.parts[-1].luck is None


class StatisticsHandlers:
    def __init__(self, cache: SessionCache, plays: PlayCache, dealing: RevealsClient) -> None:
        self._cache, self._plays, self._dealing = cache, plays, dealing
        self._own_reads = SharedReads(self._own_view)

    async def get_session_statistics(
        self, request: pb.GetSessionStatisticsRequest, caller: Caller
    ) -> pb.GetSessionStatisticsResponse:
        view = await self._asked_view(request, caller)
        key = ("brief", view.through, view.luck_withheld, view.is_closed)
        return await view.session.statistics.in_thread(key, partial(_everyone_in_brief, view))

    async def get_player_statistics(
        self, request: pb.GetPlayerStatisticsRequest, caller: Caller
    ) -> pb.GetPlayerStatisticsResponse:
        view = await self._asked_view(request, caller)
        return await to_thread(_some_in_full, view, request.player_id, tables_of(request))

    async def get_own_statistics(
        self, request: pb.GetOwnStatisticsRequest, caller: Caller
    ) -> pb.GetOwnStatisticsResponse:
        view, hidden = await self._own_reads.get(request.event_id, request.session)
        is_seated = caller.player_id in view.parts[-1].lines
        own = full_statistics(view.parts, caller.player_id, hidden) if is_seated else None
        return pb.GetOwnStatisticsResponse(statistics=own, through_deal=view.through, hidden=hidden)

    async def get_form_sums(self, request: pb.GetFormSumsRequest, caller: Caller) -> pb.GetFormSumsResponse:
        if request.through_session < 0:
            raise Invalid("bad_session", "Sessions count from 1.", session=request.through_session)
        latest = await self._cache.latest(request.event_id, request.through_session)
        return await to_thread(_form_sums, latest)

    async def _own_view(self, event_id: str, number: int) -> tuple[_View, bool]:
        session, terms = await self._cache.shown(event_id, number), await self._cache.terms(event_id)
        # A player has no way to see a mucked hand but the public's.
        view = await self._view(
            event_id, session, session.released, terms, with_luck=True, shown_only=not terms.publishes_cards
        )
        return view, hides_others(session.results, terms)

    async def _asked_view(
        self, request: pb.GetSessionStatisticsRequest | pb.GetPlayerStatisticsRequest, caller: Caller
    ) -> _View:
        event_id = request.event_id
        session, terms = await self._cache.shown(event_id, request.session), await self._cache.terms(event_id)
        through, with_luck = through_of(request, session), not request.without_hole_cards
        # A service asks in order to publish or to print. A director sees shown cards at each release.
        if with_luck and caller.is_service and not is_closed(session.results, terms):
            with_luck = await self._is_broadcast(event_id, request.session, through)
        return await self._view(event_id, session, through, terms, with_luck)

    async def _is_broadcast(self, event_id: str, session: int, through: int) -> bool:
        request = GetReleasedCardsRequest(event_id=event_id, session=session, after_deal=through - 1)
        return any(cards.hole_cards for cards in (await self._dealing.get_released_cards(request)).deals)

    async def _view(
        self,
        event_id: str,
        session: ScoredSession,
        through: int,
        terms: ScoringTerms,
        with_luck: bool,
        shown_only: bool = False,
    ) -> _View:
        parts = []
        for one in session.chain() if session.is_night else [session]:
            results, deals = one.results, through if one is session else one.released
            lines = await one.statistics.in_thread(("lines", deals), partial(SessionLines, one, deals))
            plays, luck = await self._plays.plays(event_id, results, deals), None
            if with_luck:
                all_cards = is_closed(results, terms) and not shown_only
                luck = await self._plays.luck(event_id, results, deals, all_cards)
            parts.append(Part(lines, plays, luck))
        return _View(session, through, parts, is_closed(session.results, terms))


def _selected(view: _View, player_id: str = "", tables: range | None = None) -> list[str]:
    standings = [standing for _, standing in player_standings(view.session, view.through)]
    chosen = [standing for standing in standings if is_selected(view.session, standing, player_id, tables)]
    if player_id and not chosen and tables is None:
        raise no_such_player(view.session.results.session)
    return list(dict.fromkeys(standing.player_id for standing in chosen if not standing.house))


def _everyone_in_brief(view: _View) -> pb.GetSessionStatisticsResponse:
    return pb.GetSessionStatisticsResponse(
        players=[brief_statistics(view.parts, one) for one in _selected(view)],
        through_deal=view.through,
        luck_withheld=view.luck_withheld,
    )


def _some_in_full(view: _View, player_id: str, tables: range | None) -> pb.GetPlayerStatisticsResponse:
    return pb.GetPlayerStatisticsResponse(
        players=[full_statistics(view.parts, one) for one in _selected(view, player_id, tables)],
        through_deal=view.through,
        luck_withheld=view.luck_withheld,
    )


def _form_sums(latest: ScoredSession) -> pb.GetFormSumsResponse:
    totals: dict[str, FormSums] = defaultdict(FormSums)
    for session in latest.chain():
        sums = session.statistics.get("form", partial(session_sums, session.results.tally, session.rules))
        for player_id, own in sums.items():
            totals[player_id] += own
    players = {player_id: form_sums_to_wire(sums) for player_id, sums in totals.items()}
    return pb.GetFormSumsResponse(players=players, revision=latest.revision)
