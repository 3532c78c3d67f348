"""Every way to write a reason or a note while a session is in play."""

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import entries_pb2 as entries
from evenhand_proto.v1 import events_pb2 as events
from evenhand_proto.v1 import floor_pb2 as floor
from evenhand_proto.v1 import rulings_pb2 as rulings
from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.card_room_pb2 import ListTraysRequest, LogCustodyRequest
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.deals_pb2 import ReplaceDealsRequest
from evenhand_proto.v1.passes_pb2 import CancelPassRequest, ListPassesRequest
from evenhand_proto.v1.scoring_client import ScoreFilesClient
from evenhand_proto.v1.scoring_pb2 import DownloadScoreSheetRequest

TELL = "TurnedUpTheQueen"
DRAFT_NOTES = "NotYetApproved"
# What `write_remarks` leaves on the record.
WRITTEN = {"adjustment", "foul", "call", "flag", "look", "paper", "pause", "leak", "custody", "protest"}
WRITTEN |= {"decision", "move", "name", "withdrawal", "return", "edit", "pass"}


def tell(field):
    return f"{TELL}-{field}"


async def rule(cup, session, word, **fields):
    ruling = rulings.Ruling(id=word, reason=tell(word), **fields)
    request = rulings.ApplyRulingRequest(event_id=cup.event_id, session=session, ruling=ruling)
    await cup.director.rulings.apply_ruling(request)


async def adjust(cup, session, word, player_id):
    await rule(cup, session, word, kind=rulings.RULING_KIND_ADJUST_TOTAL, player_id=player_id, amount=-500)


async def write_remarks(cup, table, players):
    """In session 1, where `table` is ahead on deal 2. `players` are by table and seat."""
    staff, event = cup.director, {"event_id": cup.event_id}
    this = event | {"session": 1}
    await adjust(cup, 1, "adjustment", players[0].player_id)
    await rule(cup, 1, "foul", kind=rulings.RULING_KIND_FOUL_DEAL, table=2, deal=2)
    place = {"session": 1, "deal": 2, "epoch": 1}
    await table.submit(
        commands.Command(id="call", kind=commands.COMMAND_KIND_CALL_DIRECTOR, text=tell("call"), **place)
    )
    (flag, *_) = (await staff.floor.get_floor(floor.GetFloorRequest(**this))).flags
    await staff.floor.resolve_flag(
        floor.ResolveFlagRequest(table=flag.table, flag=flag.flag, reason=tell("flag"), **this)
    )
    await staff.floor.inspect_table(floor.InspectTableRequest(table=1, deal=2, reason=tell("look"), **this))
    files = ScoreFilesClient(staff)
    sheet = (await files.download_score_sheet(DownloadScoreSheetRequest(**this))).file
    await staff.rulings.import_paper(
        rulings.ImportPaperRequest(sheet=sheet, id="paper", reason=tell("paper"), **this)
    )

    await staff.running.pause_play(running.PausePlayRequest(reason=tell("pause"), **this))
    await DealsClient(staff).replace_deals(ReplaceDealsRequest(leaked_set=1, reason=tell("leak"), **this))
    tray = (await staff.card_room.list_trays(ListTraysRequest(**this))).trays[0]
    custody = LogCustodyRequest(entry_id="c", step=1, tray_ids=[tray.tray_id], note=tell("custody"), **this)
    await staff.card_room.log_custody(custody)
    await staff.running.resume_play(running.ResumePlayRequest(**this))
    lodging = running.LodgeProtestRequest(request_id="p", text=tell("protest"), **this)
    protest_id = (await staff.running.lodge_protest(lodging)).protest.protest_id
    await staff.running.decide_protest(
        running.DecideProtestRequest(protest_id=protest_id, decision=tell("decision"), **this)
    )

    last = event | {"player_id": players[-1].player_id}
    await staff.running.move_player(
        running.MovePlayerRequest(session=1, to_table=2, to_seat=2, reason=tell("move"), **last)
    )
    await staff.entries.correct_entry(entries.CorrectEntryRequest(name="Ida", reason=tell("name"), **last))
    await staff.entries.withdraw_entry(entries.WithdrawEntryRequest(reason=tell("withdrawal"), **last))
    await staff.entries.reinstate_entry(entries.ReinstateEntryRequest(reason=tell("return"), **last))
    details = events.EventDetails(name="Renamed", notes=DRAFT_NOTES)
    await staff.events.update_event(events.UpdateEventRequest(details=details, reason=tell("edit"), **event))
    await staff.join(cup.join_codes[1, "table_display"], "Spare")
    passes = (await staff.passes.list_passes(ListPassesRequest(**event))).passes
    (spare,) = (one for one in passes if one.device_name == "Spare")
    await staff.passes.cancel_pass(CancelPassRequest(pass_id=spare.pass_id, reason=tell("pass"), **event))
