"""ArchiveService."""

from evenhand_directing import fields
from evenhand_directing.access.interface import Access
from evenhand_directing.archive.arrivals import is_event_id
from evenhand_directing.archive.deleting import delete_event
from evenhand_directing.archive.exporting import export_event
from evenhand_directing.archive.importing import import_event
from evenhand_directing.archive.keeping import Keeping
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import event_not_found
from evenhand_directing.players import embargo
from evenhand_proto.v1 import archive_pb2 as pb
from evenhand_runtime.caller import Caller


class ArchiveHandlers:
    def __init__(self, keeping: Keeping, duties: Duties, access: Access) -> None:
        self._keeping = keeping
        self._duties = duties
        self._access = access

    async def export_event(self, request: pb.ExportEventRequest, caller: Caller) -> pb.ExportEventResponse:
        if caller.player_id or caller.is_key:
            state = await self._keeping.journals.event(request.event_id)
            embargo.require_not_playing_now(state, caller)
            if embargo.session_in_play(state):
                embargo.require_no_stand_in(state, caller)
        async with self._keeping.exporting:
            file = await export_event(self._keeping, request.event_id, caller.stamp("director"))
        return pb.ExportEventResponse(file=file)

    async def import_event(self, request: pb.ImportEventRequest, caller: Caller) -> pb.ImportEventResponse:
        await self._access.acting_admin(caller, request.federation_id)
        async with self._keeping.importing:
            arrived = await import_event(
                self._keeping, self._duties, request.federation_id, request.content, caller.stamp("admin")
            )
        return pb.ImportEventResponse(event=arrived)

    async def delete_event(self, request: pb.DeleteEventRequest, caller: Caller) -> pb.DeleteEventResponse:
        await self._access.acting_admin(caller, request.federation_id)
        request.reason = fields.reason(request.reason)
        if not is_event_id(request.event):
            raise event_not_found()
        async with self._keeping.exporting:
            await delete_event(self._keeping, self._duties, request, caller.stamp("admin"))
        return pb.DeleteEventResponse()

    async def list_deletions(
        self, request: pb.ListDeletionsRequest, caller: Caller
    ) -> pb.ListDeletionsResponse:
        await self._access.acting_admin(caller, request.federation_id)
        deletions = (await self._keeping.moves()).deletions.get(request.federation_id, [])
        return pb.ListDeletionsResponse(deletions=reversed(deletions))
