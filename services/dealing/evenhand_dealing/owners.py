"""What dealing asks the other services. It takes no caller's word for what is released."""

from evenhand_proto.transport import Transport
from evenhand_proto.v1.events_client import EventClient
from evenhand_proto.v1.events_pb2 import Event, GetEventRequest
from evenhand_proto.v1.play_control_client import PlayControlClient
from evenhand_proto.v1.play_control_pb2 import GetPlayStatusRequest, PlayStatus
from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_runtime.errors import NotFound


class Owners:
    def __init__(self, peers: Transport) -> None:
        self._events = EventClient(peers)
        self._play = PlayControlClient(peers)
        # For the two RPCs that have moved to directing.
        self.moved = RevealsClient(peers)

    async def event(self, event_id: str) -> Event:
        return (await self._events.get_event(GetEventRequest(event_id=event_id))).event

    async def released_through(self, event_id: str, session: int) -> int:
        return (await self._status(event_id, session)).released_through

    async def opened_through(self, event_id: str, session: int) -> int:
        return (await self._status(event_id, session)).opened_through

    async def _status(self, event_id: str, session: int) -> PlayStatus:
        request = GetPlayStatusRequest(event_id=event_id, session=session)
        try:
            return (await self._play.get_play_status(request)).status
        except NotFound:  # Dealing opens a session just before recording does.
            return PlayStatus()
