"""Moves a club night on by itself: seats latecomers, closes a round, draws the next and opens it.

It reads the journal and takes the step that is due, as a director would. Every step is safe to repeat, so two
replicas may do so at once. It looks after each change and twice a second while it serves the night, and a
reminder in the store has some replica serve a night that nobody is calling.
"""

import asyncio
import math
from collections.abc import Iterable
from contextlib import suppress

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import DecideEvent, Journals
from evenhand_directing.nights import field, rounds, seats_in_play
from evenhand_directing.nights.timing import next_round_at_ms
from evenhand_directing.peers import Peers
from evenhand_directing.running import steps
from evenhand_directing.running.following import follow_play
from evenhand_directing.running.running_handlers import RunningHandlers
from evenhand_directing.running.session import IN_PLAY, OPEN, PROVISIONAL, UNDER_WAY, Session
from evenhand_proto.v1 import running_pb2 as pb
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.play_control_pb2 import PlayStatus
from evenhand_proto.v1.results_pb2 import GetResultsRequest
from evenhand_proto.v1.rulings_pb2 import ApplyRulingRequest
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, NotFound, Refusal
from evenhand_runtime.logs import log
from evenhand_runtime.served import ServedEvents
from evenhand_runtime.store import DamagedJournal

LOOK_SECONDS = 0.5
# A night that nobody calls is woken ever more seldom, by this share of the time since it last changed.
WAKE_SHARE, SOONEST_WAKE_MS, LATEST_WAKE_MS = 1 / 32, 2**12, 2**22
# Another replica was first, or the table has no deal to give.
PASSED_OVER = (
    "no_deals_left",
    "deal_seen",
    "id_reused",
    "seated_twice",
    "player_already_out",
    "player_not_out",
)


class NightRunner:
    def __init__(
        self, journals: Journals, owed: Duties, peers: Peers, running: RunningHandlers, served: ServedEvents
    ) -> None:
        self._journals = journals
        self._duties = owed
        self._peers = peers
        self._running = running
        self._served = served
        self._watched: set[str] = set()
        self._runs: dict[str, asyncio.Task[None]] = {}
        # By event: the versions of its journal and of its results that were last found to agree.
        self._followed: dict[str, tuple[int, int]] = {}
        served.on_arrival.append(self._watched.add)
        served.on_departure.append(self._forget)

    async def after_change(self, event_id: str) -> None:
        """Waits for what the change leads to, unless a service is in trouble."""
        with suppress(NotFound, DamagedJournal):
            state = await self._journals.event(event_id, math.inf)
            if not field.is_night(state):
                return
            await self._remind(event_id, state)
            if self._runs.get(event_id) is asyncio.current_task():
                return
            self._watched.add(event_id)
            holdup = self._running.holdups.get(event_id)
            if not holdup or duties.is_lasting(holdup):
                if event_id in self._runs:
                    await asyncio.wait([self._runs[event_id]])
                await asyncio.wait([self._start(event_id)])

    async def wake(self, event_id: str) -> None:
        """The duty that a reminder names. Like any other, it is followed by `after_change`."""
        await self._journals.event(event_id)

    async def look(self) -> None:
        for event_id in list(self._watched):
            if event_id in self._served:
                self._start(event_id)
            else:
                self._forget(event_id)

    async def stop(self) -> None:
        for run in (runs := list(self._runs.values())):
            run.cancel()
        await asyncio.gather(*runs, return_exceptions=True)

    def _forget(self, event_id: str) -> None:
        self._watched.discard(event_id)
        self._followed.pop(event_id, None)
        self._running.holdups.pop(event_id, None)

    async def _remind(self, event_id: str, state: EventState) -> None:
        """The times are rounded to powers of two, so that reminders from many changes fall together."""
        if not state.latest or field.is_over(state):
            return
        now, due_ms = now_ms(), next_round_at_ms(state)
        if due_ms - duties.GRACE_MS > now:
            await self._duties.remind(event_id, duties.NIGHT, due_ms)
        elif due_ms or state.latest.phase in (*IN_PLAY, *UNDER_WAY) or rounds.keep_drawn(state):
            idle_ms = now - max(state.night.changed_at_ms, due_ms)
            step_ms = 2 ** int(math.log2(min(max(idle_ms * WAKE_SHARE, SOONEST_WAKE_MS), LATEST_WAKE_MS)))
            await self._duties.remind(
                event_id, duties.NIGHT, ((now + duties.GRACE_MS) // step_ms + 1) * step_ms
            )

    def _start(self, event_id: str) -> asyncio.Task[None]:
        if event_id not in self._runs:
            self._runs[event_id] = asyncio.create_task(self._run(event_id))
        return self._runs[event_id]

    async def _run(self, event_id: str) -> None:
        holdups = self._running.holdups
        try:
            if not field.is_night(await self._journals.event(event_id, math.inf)):
                return self._forget(event_id)
            while await self._take_step(event_id, await self._journals.event(event_id)):
                pass
            holdups.pop(event_id, None)
        except DamagedJournal:
            self._forget(event_id)
        except Refusal as refusal:
            if refusal.code == "event_not_found":
                return self._forget(event_id)
            if event_id not in holdups:
                log.info("night_held_up", event_id=event_id, code=refusal.code)
            holdups[event_id] = refusal
        finally:
            del self._runs[event_id]

    async def _take_step(self, event_id: str, state: EventState) -> bool:
        """Whether there was one."""
        session = state.latest
        if session and session.phase in IN_PLAY:
            play = await self._peers.play_status(event_id, session.number)
            if session.phase not in IN_PLAY:
                return True
            if self._followed.get(event_id) != (state.version, play.version):
                await self._follow(event_id, state, session, play)
                return True
            return await self._close(event_id, state, session, play)
        if rounds.keep_drawn(state):
            await self._change(event_id, rounds.keep_drawn)
            return True
        if session and 0 < next_round_at_ms(state) <= now_ms():
            request = pb.StartSessionRequest(event_id=event_id, session=session.number)
            await self._running.start_session(request, _itself(event_id))
            return True
        return False

    async def _close(self, event_id: str, state: EventState, session: Session, play: PlayStatus) -> bool:
        assert session.opening
        rules, number, caller = session.opening.rules, session.number, _itself(event_id)
        if (
            not play.finished_at_ms
            or number == state.night.taken_over
            or not (rules.HasField("phones") or state.night.ended)
        ):
            return False
        # The last deal is shown for as long as any other, and can be protested meanwhile.
        if session.phase == OPEN and now_ms() >= play.finished_at_ms + rules.phones.next_deal_seconds * 1000:
            await self._running.announce_results(
                pb.AnnounceResultsRequest(event_id=event_id, session=number), caller
            )
            return True
        if (
            session.phase != PROVISIONAL
            or play.obstacle.code
            or steps.hindrance_to_closing(session, now_ms())
        ):
            return False
        await self._running.finish_session(pb.FinishSessionRequest(event_id=event_id, session=number), caller)
        return True

    async def _follow(self, event_id: str, state: EventState, session: Session, play: PlayStatus) -> None:
        """Makes one ruling, or else records what recording has and the journal lacks."""
        version, number = state.version, session.number
        feed = (
            await self._peers.results.get_results(GetResultsRequest(event_id=event_id, session=number))
        ).feed
        if state.version != version:
            return
        owed = [
            *seats_in_play.exits_and_returns(state, feed),
            *seats_in_play.seats_to_offer(state, session, feed),
        ]
        if await self._rule(event_id, number, owed) > feed.version:
            return

        def decide(state: EventState) -> list[EventRecord]:
            if state.version != version:
                return []
            records = follow_play(state, state.sessions[number], feed)
            return [*records, EventRecord(play_followed=True)] if records or state.night.untold else []

        if decide(state):
            await self._change(event_id, decide)
        self._followed[event_id] = (version, play.version)

    async def _rule(self, event_id: str, number: int, requests: Iterable[ApplyRulingRequest]) -> int:
        """The results' version with the first of these that recording takes, or 0."""
        for request in requests:
            request.event_id, request.session = event_id, number
            try:
                return (await self._peers.rulings.apply_ruling(request)).version
            except Conflict as refusal:
                if refusal.code not in PASSED_OVER:
                    raise
        return 0

    async def _change(self, event_id: str, decide: DecideEvent) -> None:
        async with self._duties.owed(event_id, duties.INDEX, duties.PLAN):
            await self._journals.change_event(event_id, _itself(event_id).stamp(), decide)


def _itself(event_id: str) -> Caller:
    return Caller(subject="directing", roles=frozenset({"directing"}), event_id=event_id, is_service=True)
