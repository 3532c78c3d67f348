"""Each contest's journal, and who may touch it."""

import asyncio
from collections.abc import Callable, Sequence

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.contests_pb2 import GetContestResponse
from evenhand_recording.contests.state import JOURNAL, ContestState, DelayedContest
from evenhand_recording.journals import SESSION_LIST, Journals, SessionList
from evenhand_runtime import subjects
from evenhand_runtime.caller import Caller
from evenhand_runtime.checks import page_of as page_of
from evenhand_runtime.errors import Unauthenticated
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.live import Follower, LedgerAnswers
from evenhand_runtime.store import Store

CACHED_CONTESTS = 200


def _pass_revoked() -> Unauthenticated:
    return Unauthenticated("pass_revoked", "The director has revoked this device's pass.")


def _answer(state: ContestState) -> GetContestResponse:
    return GetContestResponse(view=state.require_exists().view())


class ContestJournals:
    def __init__(self, store: Store, journals: Journals) -> None:
        self._journals = journals
        self._contests = Ledger(store, ContestRecord, ContestState, CACHED_CONTESTS)
        self._delayed = Ledger(store, ContestRecord, DelayedContest, CACHED_CONTESTS)
        self.live = LedgerAnswers(self._contests, _answer, lambda state: state.version)

    async def follow(self, follower: Follower, event_id: str, caller: Caller) -> None:
        def check_pass(listed: SessionList) -> None:
            if caller.subject in listed.barred:
                follower.end(_pass_revoked())

        if caller.is_device:
            follower.keep(self._journals.lists.observing(event_id, SESSION_LIST, check_pass))
        await self.admit(caller)
        await self.live.follow(follower, event_id, JOURNAL)

    async def admit(self, caller: Caller) -> None:
        if caller.is_device and caller.subject in (await self._journals.session_list(caller.event_id)).barred:
            raise _pass_revoked()

    async def load(self, event_id: str) -> ContestState:
        """Empty for an event that is no contest."""
        return await self._contests.load(event_id, JOURNAL)

    async def changed_from(self, event_id: str, version: int, seconds: float) -> ContestState:
        return await self._contests.watch(event_id, JOURNAL, lambda state: state.version != version, seconds)

    async def as_of(self, event_id: str, until_ms: int) -> ContestState:
        delayed = await self._delayed.load(event_id, JOURNAL)
        while (state := delayed.as_of(until_ms)) is None:
            await asyncio.sleep(0)
        return state

    async def commit(
        self, event_id: str, decide: Callable[[ContestState], Sequence[ContestRecord]]
    ) -> ContestState:
        def change(state: ContestState) -> Change[ContestRecord]:
            records = decide(state)
            notice = Notice(event_id=event_id, version=state.version + len(records))
            return Change(records, [(subjects.CONTEST_CHANGED, notice)])

        return await self._contests.commit(event_id, JOURNAL, change)
