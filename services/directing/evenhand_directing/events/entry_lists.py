"""Entry lists as they come in: from a file, from pasted text or as a list."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from evenhand_directing import fields, limits
from evenhand_directing.events.roster import PLAYING, RESERVE
from evenhand_proto.v1 import entries_pb2 as pb
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_runtime.errors import Invalid, Refusal, TooLarge
from evenhand_sheets import ChosenColumns, SheetError, read_entries


def refusal_of(error: SheetError) -> Refusal:
    return (TooLarge if error.too_large else Invalid)(error.code, error.message, **error.details)


async def read_list(request: pb.PreviewEntriesRequest | pb.SetEntriesRequest) -> pb.PreviewEntriesResponse:
    source = request.file.content if request.HasField("file") else request.text
    chosen = ChosenColumns(request.columns.header_row, request.columns.meanings)
    try:
        read = await asyncio.to_thread(
            read_entries, source, request.file.name[:200], request.worksheet, chosen
        )
    except SheetError as error:
        raise refusal_of(error) from None
    layout = read.layout
    columns = (
        pb.EntryListLayout.Column(letter=c.letter, header=c.header, meaning=c.meaning) for c in layout.columns
    )
    return pb.PreviewEntriesResponse(
        entries=[pb.Entry(name=entry.name, team=entry.team, id=entry.id) for entry in read.entries],
        warnings=[Problem(code=one.code, message=one.message, details=one.details) for one in read.warnings],
        layout=pb.EntryListLayout(
            format=layout.format,
            encoding=layout.encoding,
            worksheet=layout.worksheet,
            header_row=layout.header_row,
            columns=columns,
        ),
    )


def checked_entry(entry: pb.Entry, needs_team: bool) -> pb.Entry:
    if entry.status not in (pb.ENTRY_STATUS_UNSPECIFIED, PLAYING, RESERVE):
        raise Invalid("bad_entry_status", 'A new entry\'s status is "playing" or "reserve".')
    return pb.Entry(
        name=fields.line(entry.name, "name"),
        team=fields.line(entry.team, "team", required=needs_team),
        id=fields.line(entry.id, "id", required=False),
        status=entry.status or PLAYING,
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
