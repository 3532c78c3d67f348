"""Folds a contest's journal that came from outside, deciding each record again."""

from collections.abc import Iterable
from dataclasses import replace

from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_recording.contests import decisions
from evenhand_recording.contests.entrants import change_entrants
from evenhand_recording.contests.games import Reload, sort_games
from evenhand_recording.contests.state import ContestState
from evenhand_rules.meet.contest import DIRECTOR
from evenhand_runtime.errors import Invalid
from evenhand_wire.contests import contest_settings_from_wire, field_of, game_from_wire


def recheck(records: Iterable[ContestRecord]) -> ContestState:
    """Raises a `Refusal` at the first record that the rules would not have made."""
    state = ContestState()
    for record in records:
        if _decided_again(state, record) != [record]:
            raise Invalid("record_differs", "The rules would not have made this record.")
        state.apply(record)
    return state


def _decided_again(state: ContestState, record: ContestRecord) -> list[ContestRecord]:
    stamp, reason = record.stamp, record.reason
    if record.HasField("report_made"):
        return decisions.report(
            state, pb.SubmitReportRequest(report=record.report_made, reason=reason), DIRECTOR, stamp, ""
        )
    if record.report_corrected.reloaded:
        game_id, game = record.report_corrected.report.id, record.report_corrected.report.qualifier_game
        games = [(game_id, game_from_wire(game.started_at_ms, game.ended_at_ms, game.scores))]
        return sort_games(state, games, stamp, Reload(replace=True, restore=True, reason=reason)).records
    if record.HasField("report_corrected"):
        given = record.report_corrected
        correction = pb.CorrectReportRequest(
            request_id=given.request_id, report=given.report, reason=reason, void_ids=given.void_ids
        )
        return decisions.correction(state, correction, stamp, "")[0]
    if record.HasField("entrants_changed"):
        changes = pb.ChangeEntrantsRequest(changes=record.entrants_changed, since_version=state.meet_version)
        return change_entrants(state, changes, stamp)
    setup = record.contest_set_up
    records = decisions.set_up(
        state, pb.SetUpContestRequest(setup=setup.setup, event_version=setup.event_version), stamp
    )
    if (logbook := state.logbook) and logbook.lines and logbook.settings.is_final:
        settings = getattr(contest_settings_from_wire(setup.setup.settings), logbook.settings.format)
        field = replace(field_of(setup.setup), time_zone=logbook.contest.field.time_zone)
        if (settings, field) != (logbook.contest.settings, logbook.contest.field):
            raise Invalid(
                "record_differs", "A final's settings and players cannot change once it has results."
            )
    return records
