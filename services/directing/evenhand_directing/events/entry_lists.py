"""Entry lists as they come in: from a file, from pasted text or as a list."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from evenhand_directing import fields, limits
from evenhand_directing.events.roster import PLAYING, RESERVE
from evenhand_proto.v1 import entries_pb2 as pb
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_proto.v1.members_pb2 import LoadMembersRequest
from evenhand_runtime.errors import Invalid, Refusal, TooLarge
from evenhand_sheets import ChosenColumns, EntryList, Layout, Remark, SheetError, read_entries


def refusal_of(error: SheetError) -> Refusal:
    return (TooLarge if error.too_large else Invalid)(error.code, error.message, **error.details)


async def read_file(
    request: pb.PreviewEntriesRequest | pb.SetEntriesRequest | LoadMembersRequest,
    reader: Callable[[bytes | str, str, str, ChosenColumns], EntryList],
) -> EntryList:
    source = request.file.content if request.HasField("file") else request.text
    chosen = ChosenColumns(request.columns.header_row, request.columns.meanings)
    try:
        return await asyncio.to_thread(reader, source, request.file.name[:200], request.worksheet, chosen)
    except SheetError as error:
        raise refusal_of(error) from None


def layout_of(layout: Layout) -> pb.EntryListLayout:
    columns = (
        pb.EntryListLayout.Column(letter=c.letter, header=c.header, meaning=c.meaning) for c in layout.columns
    )
    return pb.EntryListLayout(
        format=layout.format,
        encoding=layout.encoding,
        worksheet=layout.worksheet,
        header_row=layout.header_row,
        columns=columns,
    )


def problems_of(warnings: Iterable[Remark]) -> list[Problem]:
    return [Problem(code=one.code, message=one.message, details=one.details) for one in warnings]


async def read_list(request: pb.PreviewEntriesRequest | pb.SetEntriesRequest) -> pb.PreviewEntriesResponse:
    read = await read_file(request, read_entries)
    entries = (
        pb.Entry(name=one.name, team=one.team, id=one.id, categories=one.categories) for one in read.entries
    )
    return pb.PreviewEntriesResponse(
        entries=entries, warnings=problems_of(read.warnings), layout=layout_of(read.layout)
    )


def checked_entry(entry: pb.Entry, needs_team: bool) -> pb.Entry:
    if entry.status not in (pb.ENTRY_STATUS_UNSPECIFIED, PLAYING, RESERVE):
        raise Invalid("bad_entry_status", 'A new entry\'s status is "playing" or "reserve".')
    return pb.Entry(
        name=fields.line(entry.name, "name"),
        team=fields.line(entry.team, "team", required=needs_team),
        id=fields.line(entry.id, "id", required=False),
        status=entry.status or PLAYING,
        categories=fields.categories(entry.categories),
    )


def checked_list(entries: Sequence[pb.Entry], team_size: int | None) -> list[pb.Entry]:
    """With a `team_size`, those of a team beyond it become its reserves."""
    if len(entries) > limits.ENTRIES_AN_EVENT:
        message = f"An event takes {limits.ENTRIES_AN_EVENT:,} entries, reserves included."
        raise TooLarge("too_many_entries", message, limit=limits.ENTRIES_AN_EVENT)
    checked, ids, playing = [], set[str](), Counter[str]()
    for position, given in enumerate(entries, 1):
        try:
            entry = checked_entry(given, needs_team=team_size is not None)
            if entry.id and entry.id in ids:
                raise repeated_id(entry.id)
        except Refusal as fault:
            raise Invalid(
                fault.code, f"Entry {position}: {fault.message}", entry=position, **fault.details
            ) from None
        ids.add(entry.id)
        playing[entry.team] += entry.status == PLAYING
        if team_size and playing[entry.team] > team_size:
            entry.status = RESERVE
        checked.append(entry)
    return checked


def repeated_id(value: str) -> Invalid:
    return Invalid("repeated_id", f'Another player has the id "{value}".', value=value)
