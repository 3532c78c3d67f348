"""A season's ranking as a spreadsheet."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from evenhand_directing.seasons import views
from evenhand_directing.seasons.ranking import Ranking, member_ids
from evenhand_proto.v1 import seasons_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_rules.competition.seasons import RESULTS_COUNTED
from evenhand_sheets.writing import CSV_MEDIA_TYPE, XLSX_MEDIA_TYPE, Value, Worksheet, write_csv, write_xlsx
from evenhand_wire.member_numbers import HIDDEN_NAME

RESULT_HEADERS = [f"Result {number}" for number in range(1, RESULTS_COUNTED + 1)]
RANKING_HEADERS = ["Rank", "Number", "Name", "Club", "Points", "Events", *RESULT_HEADERS]
EVENT_HEADERS = ["Date", "Event", "Weight", "Entrants", "Unmatched", "Status", "Rehearsal"]


def ranking_file(ranking: Ranking, events: Sequence[pb.SeasonEvent], in_public: bool, as_xlsx: bool) -> File:
    """Slow, so for a thread."""
    rows = [_ranking_row(views.row(ranking, member_id, in_public)) for member_id in member_ids(ranking.lines)]
    if not as_xlsx:
        return File(name="ranking.csv", media_type=CSV_MEDIA_TYPE, content=write_csv(RANKING_HEADERS, rows))
    sheets = [
        Worksheet("Ranking", RANKING_HEADERS, rows),
        Worksheet("Events", EVENT_HEADERS, [_event_row(event) for event in events]),
    ]
    return File(name="ranking.xlsx", media_type=XLSX_MEDIA_TYPE, content=write_xlsx(sheets))


def _ranking_row(row: pb.RankingRow) -> list[Value]:
    member, standing = row.member, row.standing
    who = [member.number, member.name or HIDDEN_NAME, member.club]
    blanks = [None] * (RESULTS_COUNTED - len(standing.counted))
    return [standing.rank, *who, standing.points, standing.results or None, *standing.counted, *blanks]


def _event_row(chosen: pb.SeasonEvent) -> list[Value]:
    event = chosen.event
    day = datetime.fromtimestamp(event.at_ms / 1000, ZoneInfo(event.time_zone or "UTC")).date().isoformat()
    status = pb.SeasonEventStatus.Name(chosen.status).removeprefix("SEASON_EVENT_STATUS_").lower()
    sizes = [event.entrants, chosen.unmatched] if event.entrants else [None, None]
    return [day if event.at_ms else None, event.name, chosen.weight, *sizes, status, "yes" * event.rehearsal]
