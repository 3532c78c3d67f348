"""Work on a session, tied to the phase that the session was in when the work began."""

from collections.abc import Callable, Sequence

from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_directing.running.session import Session
from evenhand_proto.v1 import play_control_pb2 as play
from evenhand_proto.v1 import table_pb2
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict


class Turn:
    def __init__(
        self, journals: Journals, peers: Peers, event_id: str, session: Session, by: Stamp | None = None
    ) -> None:
        self._journals = journals
        self._peers = peers
        self._turn = session.turn
        self.event_id = event_id
        self.number = session.number
        self.director = by or session.moved_by

    async def set_phase(self, phase: table_pb2.PlayPhase) -> play.PlayStatus:
        request = play.SetPlayPhaseRequest(
            event_id=self.event_id, session=self.number, phase=phase, on_behalf_of=self.director
        )
        return (await self._peers.play.set_play_phase(request)).status

    async def close_play(self) -> None:
        while True:
            try:
                await self.set_phase(table_pb2.PLAY_PHASE_CLOSED)
                return
            except Conflict as refusal:
                if refusal.code != "not_sealed":
                    raise
            # Another replica's late call has undone the seal.
            await self.set_phase(table_pb2.PLAY_PHASE_SEALED)

    async def record(self, record: EventRecord) -> None:
        record.session = self.number
        await self.decide(lambda *_: [record])

    async def decide(self, decide: Callable[[EventState, Session], Sequence[EventRecord]]) -> EventState:
        def in_this_turn(state: EventState) -> Sequence[EventRecord]:
            session = state.sessions.get(self.number)
            return decide(state, session) if session and session.turn == self._turn else []

        stamp = Stamp.FromString(self.director.SerializeToString())
        stamp.at_ms = now_ms()
        return await self._journals.change_event(self.event_id, stamp, in_this_turn)
