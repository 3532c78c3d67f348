"""A duplicate event's files, as the running services publish them."""

from asyncio import to_thread
from collections.abc import AsyncIterator
from typing import Any

from evenhand_directing.archive.snapshots import Snapshot
from evenhand_directing.events.member_numbers import member_numbers
from evenhand_proto.json_codec import to_json
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import scoring_pb2 as scoring
from evenhand_proto.v1.deals_pb2 import GetCommitmentsResponse
from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.results_pb2 import GetResultsRequest, ListReleasedHandsRequest
from evenhand_proto.v1.scoring_client import ScoreFilesClient, ScoringClient
from evenhand_proto.v1.seating_pb2 import MemberNumbers
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT
from evenhand_runtime.archive.documents import json_file
from evenhand_wire.exports import hand_histories, published_deals
from evenhand_wire.member_numbers import add_member_numbers
from evenhand_wire.settings import session_rules_from_wire


async def duplicate_files(snapshot: Snapshot, transport: Transport) -> AsyncIterator[tuple[str, bytes]]:
    event_id, numbers = snapshot.event_id, member_numbers(snapshot.state)

    async def written(**wanted: Any) -> tuple[str, bytes]:
        request = scoring.WriteExportFileRequest(
            event_id=event_id, member_numbers=MemberNumbers(of_player=numbers), **wanted
        )
        file = (await ScoreFilesClient(transport).write_export_file(request)).file
        return file.name, file.content

    names = {journal.name for journal in snapshot.journals}
    opened = [
        number for number in snapshot.state.sessions if names & {f"session-{number}", f"released-{number}"}
    ]
    yield "commitments.json", commitments_file(snapshot.commitments)
    for number in opened:
        yield await written(score_sheet={"session": number})
        yield await written(standings={"session": number})
        if f"session-{number}" in names:
            async for file in _cards(snapshot, number, ResultsClient(transport)):
                yield file
    if opened and snapshot.state.settings.kind == EVENT_KIND_CLUB_NIGHT:
        yield await written(score_sheet={"session": max(opened), "whole_night": True})
        yield await written(standings={"session": max(opened), "whole_night": True})
    if opened:
        places = await ScoringClient(transport).get_places(scoring.GetPlacesRequest(event_id=event_id))
        yield "places.json", json_file(to_json(add_member_numbers(places, numbers)))
        yield await written(results={})


def commitments_file(commitments: GetCommitmentsResponse) -> bytes:
    """Format 2 has no `on_phones`, and its readers would report even a false one as a difference."""
    document = to_json(commitments)
    for session in document["sessions"]:
        if not session["plan"]["on_phones"]:
            del session["plan"]["on_phones"]
    return json_file(document)


async def _cards(snapshot: Snapshot, number: int, results: ResultsClient) -> AsyncIterator[tuple[str, bytes]]:
    feed = (await results.get_results(GetResultsRequest(event_id=snapshot.event_id, session=number))).feed
    rules = session_rules_from_wire(feed.rules)
    deals = await to_thread(published_deals, snapshot.commitments.sessions[number - 1], rules)
    yield f"deals-{number}.json", json_file([to_json(deal) for deal in deals])
    released = [
        await results.list_released_hands(
            ListReleasedHandsRequest(event_id=snapshot.event_id, session=number, deal=deal.deal)
        )
        for deal in deals
    ]
    numbers = member_numbers(snapshot.state)
    yield f"session-{number}.phhs", await to_thread(hand_histories, released, rules, deals, numbers)
