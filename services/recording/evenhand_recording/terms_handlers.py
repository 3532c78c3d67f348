"""ScoringTermsService. The terms are a view, which directing can always send again."""

from copy import copy

from evenhand_proto.v1 import scoring_terms_pb2 as pb
from evenhand_recording.journals import Journals
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import NotFound
from evenhand_runtime.store import Store

KEY = "scoring-terms"
# The lists of players, apart from the rest, which every phone's call reads.
NUMBERS_KEY = "member-numbers"


async def held_terms(store: Store, event_id: str) -> pb.ScoringTerms | None:
    held = await store.get_view(event_id, KEY)
    return pb.ScoringTerms.FromString(held.value) if held else None


class TermsHandlers:
    def __init__(self, store: Store, journals: Journals) -> None:
        self._store = store
        self._journals = journals

    async def set_scoring_terms(
        self, request: pb.SetScoringTermsRequest, _: Caller
    ) -> pb.SetScoringTermsResponse:
        event_id, terms = request.event_id, copy(request.terms)
        await self._require_a_session(event_id)
        if terms.HasField("member_numbers"):
            lists = pb.ScoringTerms(member_numbers=terms.member_numbers, categories=terms.categories)
            await self._keep(event_id, NUMBERS_KEY, lists)
            terms.ClearField("member_numbers")
            terms.ClearField("categories")
        await self._keep(event_id, KEY, terms)
        return pb.SetScoringTermsResponse()

    async def _keep(self, event_id: str, key: str, terms: pb.ScoringTerms) -> None:
        value = terms.SerializeToString(deterministic=True)
        while not (held := await self._store.get_view(event_id, key)) or held.value != value:
            if await self._store.put_view(event_id, key, held.version + 1 if held else 1, value):
                await self._undo_if_deleted(event_id, key)
                break

    async def _require_a_session(self, event_id: str) -> None:
        if not (await self._journals.session_list(event_id)).sessions:
            raise NotFound("no_such_session", "No session of this event has opened.")

    async def _undo_if_deleted(self, event_id: str, key: str = KEY) -> None:
        try:
            await self._require_a_session(event_id)
        except NotFound:
            await self._store.delete_view(event_id, key)
            raise

    async def get_scoring_terms(
        self, request: pb.GetScoringTermsRequest, _: Caller
    ) -> pb.GetScoringTermsResponse:
        terms = await held_terms(self._store, request.event_id)
        # An earlier release stores them with the rest, and those are then the later ones.
        if terms and request.with_member_numbers and not terms.HasField("member_numbers"):
            numbers = await self._store.get_view(request.event_id, NUMBERS_KEY)
            terms.MergeFromString(numbers.value if numbers else b"")
        return pb.GetScoringTermsResponse(terms=terms)
