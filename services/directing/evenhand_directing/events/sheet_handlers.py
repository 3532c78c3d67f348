"""SheetService."""

import asyncio

from evenhand_directing import fields
from evenhand_directing.events.entry_lists import refusal_of
from evenhand_directing.journals import Journals
from evenhand_proto.v1 import sheets_pb2 as pb
from evenhand_proto.v1.members_pb2 import SampleMemberFileRequest
from evenhand_runtime.caller import Caller
from evenhand_sheets import SheetError
from evenhand_sheets.sampling import KINDS, read_sample

_LETTERS_A_CELL = 60


class SheetHandlers:
    def __init__(self, journals: Journals) -> None:
        self._journals = journals

    async def sample_sheet(self, request: pb.SampleSheetRequest, caller: Caller) -> pb.SampleSheetResponse:
        await self._journals.event(request.event_id)
        kind = fields.one_of(request.kind or "entries", "kind", tuple(KINDS))
        return await sample_file(request, kind)


async def sample_file(
    request: pb.SampleSheetRequest | SampleMemberFileRequest, kind: str
) -> pb.SampleSheetResponse:
    source = request.file.content if request.HasField("file") else request.text
    try:
        sample = await asyncio.to_thread(
            read_sample, source, kind, request.file.name[:200], request.worksheet
        )
    except SheetError as error:
        raise refusal_of(error) from None
    answer = pb.SampleSheetResponse(worksheet=sample.worksheet, worksheets=sample.worksheets)
    answer.guess.header_row = sample.guess.header_row
    answer.guess.meanings.update(sample.guess.meanings)
    for row in sample.rows:
        answer.rows.add(number=row.number, cells=[cell[:_LETTERS_A_CELL] for cell in row.cells])
    return answer
