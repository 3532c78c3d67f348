"""Checks a meet and its contests: draws against their seeds, and places and medals against the reports."""

from collections.abc import Mapping

from evenhand.verification.journals import Journal
from evenhand.verification.ladders import online_reports
from evenhand.verification.report import Report, Stop
from evenhand.verification.versions import numbers_in_files
from evenhand_directing.archive import format_4
from evenhand_directing.archive.games import room_of
from evenhand_directing.events.state import EventState
from evenhand_directing.meets import overview
from evenhand_directing.meets.files import files_of_contest, files_of_meet, numbered_histories
from evenhand_directing.meets.following import setup_of
from evenhand_directing.meets.steps import by_lot
from evenhand_recording.contests.state import fold
from evenhand_runtime.archive.files import MANIFEST


def check_contest(
    journals: Mapping[str, Journal], state: EventState, report: Report, _: list[EventState]
) -> dict[str, bytes]:
    own, played = journals["directing/event"], journals.get("recording/contest")
    if not (played and state.contest):
        raise Stop(f"{MANIFEST}: it does not list the journals of a qualifier or a final.")
    _check_draws(own, report)
    play = fold(played.records())
    setup = setup_of(state, state.contest)
    if not any(player.tag for player in play.setup.players):  # Release 0.1.0 gave namesakes none.
        for player in setup.players:
            player.tag = ""
    if play.setup != setup:
        raise Stop(f"{played.path}: its settings, players or phase are not those of {own.path}.")
    view = play.view()
    if (outcome := state.contest.outcome) is None:
        report.notes.append(f"{state.details.name} had not finished when it was exported.")
    elif list(outcome.places) != list(view.places):
        report.differences.append(
            f"{own.path}: the places that it records are not those that the reports give."
        )
    if view.corrections:
        report.notes.append(f"Reports of {state.details.name} corrected or struck out: {view.corrections}.")
    report.checked["reports"] += len(play.stamps)
    report.room, report.online_reports = room_of(state), online_reports(played.records())
    if report.online_reports and not report.folder:
        count = len(report.online_reports)
        report.notes.append(f"Online games that only the export of the whole meet can prove: {count:,}.")
    numbers, rows = numbers_in_files(state, report), play.whole_ladder()
    return files_of_contest(view, rows, numbers) | numbered_histories(play.files(), view, numbers)


def _check_draws(journal: Journal, report: Report) -> None:
    for record in journal.records():
        draw = record.contest_drawn
        if draw.seed and list(draw.player_ids) != by_lot(draw.seed, draw.player_ids):
            report.differences.append(f"{journal.here()}: the numbers are not those that the seed draws.")


def check_meet(
    journals: Mapping[str, Journal], state: EventState, report: Report, events: list[EventState]
) -> dict[str, bytes]:
    members = overview.in_order({str(position): event for position, event in enumerate(events, 1)})
    if len(members) < len(events):
        raise Stop(
            f"{MANIFEST}: a meet has one qualifier and one final for each discipline, and no other events."
        )
    for member in members.values():
        if not (qualifier := overview.qualifier_of(member, members)) or not qualifier.contest.outcome:
            continue
        entries = member.state.roster.entries
        finalists = {entries[key].ladder_id or entries[key].id for key in member.state.roster.playing()}
        if entries and finalists != {place.player_id for place in qualifier.contest.outcome.places}:
            name = member.state.details.name
            report.notes.append(
                f"The players of {name} are not all its qualifier's best; see its audit trail."
            )
    return files_of_meet(overview.overview(members, with_numbers=report.version >= format_4.VERSION))
