"""The readable files in the export of a meet and of its contests. They name no event's id."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from copy import copy

from evenhand_directing.archive.snapshots import Snapshot
from evenhand_directing.events.member_numbers import member_numbers
from evenhand_proto.json_codec import to_json
from evenhand_proto.transport import Transport
from evenhand_proto.v1.contest_views_pb2 import ContestView, LadderRow
from evenhand_proto.v1.contests_client import ContestClient, QualifierClient
from evenhand_proto.v1.contests_pb2 import GetContestRequest, GetLadderRequest
from evenhand_proto.v1.meets_client import MeetClient
from evenhand_proto.v1.meets_pb2 import GetMeetRequest, Meet
from evenhand_rules.meet.names import with_tag
from evenhand_rules.phh.writing import with_member_numbers
from evenhand_runtime.archive.documents import json_file
from evenhand_sheets import write_csv
from evenhand_wire.member_numbers import NO_NUMBERS, Numbers, add_member_numbers

LADDER_PAGE = 1_000


def _numbered_csv(headers: list[str], rows: Sequence[Sequence[str | int]]) -> bytes:
    """Each row ends with a member number. That column is left out if nobody has one."""
    if any(row[-1] for row in rows):
        return write_csv([*headers, "member_number"], rows)
    return write_csv(headers, (row[:-1] for row in rows))


def files_of_meet(meet: Meet) -> dict[str, bytes]:
    whole = to_json(meet)
    lists = {
        name: [{key: value for key, value in item.items() if key != "event_id"} for item in whole[name]]
        for name in ("medal_table", "medals", "timetable")
    }
    table = [
        (row.rank, with_tag(row.name, row.tag), row.gold, row.silver, row.bronze, row.member_number)
        for row in meet.medal_table
    ]
    return {
        "meet.json": json_file(lists),
        "medal-table.csv": _numbered_csv(["rank", "name", "gold", "silver", "bronze"], table),
    }


def files_of_contest(
    view: ContestView, ladder: Iterable[LadderRow], numbers: Numbers = NO_NUMBERS
) -> dict[str, bytes]:
    """A qualifier has its whole ladder, and a final its places."""
    view = add_member_numbers(copy(view), numbers)
    if view.HasField("qualifier"):
        rows = [
            (row.rank, row.player_id, row.name, row.team, row.points, row.games, row.member_number)
            for row in ladder
        ]
        sheet = {"ladder.csv": _numbered_csv(["rank", "id", "name", "team", "points", "games"], rows)}
    else:
        players = {player.player_id: player for player in view.setup.players}
        placed = ((one.place, players[one.player_id]) for one in view.places)
        places = [(place, one.name, one.team, one.number, one.member_number) for place, one in placed]
        sheet = {"places.csv": _numbered_csv(["place", "name", "team", "number"], places)}
    return {"results.json": json_file(to_json(view)), **sheet}


def numbered_histories(files: Mapping[str, bytes], view: ContestView, numbers: Numbers) -> dict[str, bytes]:
    """The files that recording makes, which knows no numbers. A drawn number is the seat."""
    by_seat = {one.number: numbers.get(one.player_id, "") for one in view.setup.players}
    return {
        name: with_member_numbers(content.decode(), by_seat).encode() if name.endswith(".phhs") else content
        for name, content in files.items()
    }


async def meet_files(snapshot: Snapshot, transport: Transport) -> AsyncIterator[tuple[str, bytes]]:
    meet = (await MeetClient(transport).get_meet(GetMeetRequest(event_id=snapshot.event_id))).meet
    for file in files_of_meet(meet).items():
        yield file


async def _results(snapshot: Snapshot, transport: Transport) -> tuple[ContestView, Sequence[LadderRow]]:
    if snapshot.play.HasField("qualifier"):
        return snapshot.play.qualifier, snapshot.play.ladder
    view = (await ContestClient(transport).get_contest(GetContestRequest(event_id=snapshot.event_id))).view
    ladder: list[LadderRow] = []
    for offset in range(0, view.qualifier.players, LADDER_PAGE):
        request = GetLadderRequest(event_id=snapshot.event_id, offset=offset, limit=LADDER_PAGE)
        ladder += (await QualifierClient(transport).get_ladder(request)).rows
    return view, ladder


async def contest_files(snapshot: Snapshot, transport: Transport) -> AsyncIterator[tuple[str, bytes]]:
    view, ladder = await _results(snapshot, transport)
    numbers, own = member_numbers(snapshot.state), {one.name: one.content for one in snapshot.play.files}
    for file in (files_of_contest(view, ladder, numbers) | numbered_histories(own, view, numbers)).items():
        yield file
