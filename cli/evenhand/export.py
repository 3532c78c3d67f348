"""Saves an event from a running platform as a folder."""

from pathlib import Path

from evenhand.client import Client
from evenhand_proto.v1.events_pb2 import GetEventRequest
from evenhand_proto.v1.scoring_client import ScoreFilesClient
from evenhand_proto.v1.scoring_pb2 import DownloadScoreSheetRequest, DownloadStandingsRequest


async def export_event(director: Client, event_id: str, folder: Path) -> None:
    files = ScoreFilesClient(director)
    folder.mkdir(parents=True, exist_ok=True)
    for session in (await director.events.get_event(GetEventRequest(event_id=event_id))).event.sessions:
        if session.closed_at_ms:
            sheet = DownloadScoreSheetRequest(event_id=event_id, session=session.session)
            standings = DownloadStandingsRequest(event_id=event_id, session=session.session)
            for response in (
                await files.download_score_sheet(sheet),
                await files.download_standings(standings),
            ):
                (folder / response.file.name).write_bytes(response.file.content)
