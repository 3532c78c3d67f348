"""A large score sheet must not hold up recording's event loop, on which every other event plays."""

import threading

from evenhand_proto.v1.rulings_pb2 import ImportPaperRequest, PreviewPaperRequest
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetStandingsRequest
from evenhand_recording.state import fold
from tests.support.events import club_event

TABLES, SEATS, DEALS = 30, 3, 120


async def test_a_large_sheet_is_tried_out_and_folded_away_from_the_event_loop(owner, monkeypatch):
    cup = await club_event(owner, TABLES * SEATS, SEATS, DEALS)
    await cup.start_session(1)
    threads, apply_paper = [], fold.apply_paper

    def noting_the_thread(*arguments):
        threads.append(threading.current_thread())
        apply_paper(*arguments)

    monkeypatch.setattr(fold, "apply_paper", noting_the_thread)
    lines = [["player", "table", "seat", *range(1, DEALS + 1)]]
    for table in range(1, TABLES + 1):
        lines += [
            [f"T{table}S{seat}", table, seat, *[chips] * DEALS]
            for seat, chips in enumerate((100, -100, 0), 1)
        ]
    sheet = {"name": "sheet.csv", "content": "\n".join(",".join(map(str, line)) for line in lines).encode()}
    here = {"event_id": cup.event_id, "session": 1}
    await owner.rulings.preview_paper(PreviewPaperRequest(sheet=sheet, **here))
    await owner.rulings.import_paper(ImportPaperRequest(sheet=sheet, id="all", reason="On paper", **here))
    assert threads and threading.current_thread() not in threads
    standings = (await ScoringClient(owner).get_standings(GetStandingsRequest(**here))).standings
    assert sorted({player.points for player in standings.players}) == [-100 * DEALS, 0, 100 * DEALS]
