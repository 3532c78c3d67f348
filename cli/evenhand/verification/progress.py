"""Draws, openings and cuts: each made again from the event as it stood when it was recorded."""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce

from evenhand.verification.journals import Journal
from evenhand.verification.play import PlayedSession
from evenhand.verification.report import Report
from evenhand_directing.events.state import EventState
from evenhand_directing.running import cuts, draws, plan
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.results_pb2 import ResultsFeed, Seating
from evenhand_proto.v1.settings_pb2 import SessionRules
from evenhand_scoring import outcomes
from evenhand_scoring.results import read_feed
from evenhand_scoring.session import ScoredSession

# A correction to an earlier session is placed before or after a cut by the clocks of two servers.
CLOCK_SLACK_MS = (0, -100, 100, -2_000, 2_000, -60_000, 60_000)


def scored(feeds: Iterable[ResultsFeed]) -> ScoredSession:
    """The last of the sessions, with the carry-over that those before it give."""
    first, *later = map(read_feed, feeds)
    return reduce(lambda before, results: ScoredSession(results, before), later, ScoredSession(first, None))


def check_progress(journal: Journal, played: Mapping[int, PlayedSession], report: Report) -> None:
    state = EventState()
    with journal.blamed():
        for record in journal.records():
            faults: Iterable[str] = ()
            match record.WhichOneof("kind"):
                case "seats_drawn":
                    faults = _wrong_draw(state, record)
                    report.checked["draws"] += 1
                case "session_opening":
                    planned = plan.planned_session(state, record.session).rules
                    faults = _wrong_rules(record.session_opening.rules, planned, "the event's settings")
                case "session_opened" if record.session in played:
                    faults = _wrong_opening(state, record.session, played[record.session])
                case "cut_recorded" if record.session in played:
                    faults = _wrong_cut(state, record, played)
                    report.checked["cuts"] += 1
            report.differences += [f"{journal.here()}: {fault}." for fault in faults]
            state.apply(record)
    for number, session in played.items():
        cut = state.sessions[number].cut
        if cut is None:
            report.differences.append(f"{journal.path}: session {number} closed without a cut.")
        elif cut.results_version != session.play.feed.version:
            report.notes.append(f"Session {number} had a correction or a change of name after it closed.")


def _name(state: EventState, key: str) -> str:
    return state.roster.entries[key].name if key in state.roster.entries else key


def _wrong_draw(state: EventState, record: EventRecord) -> Iterator[str]:
    recorded = record.seats_drawn
    again = draws.fill_urn(state, record.session, recorded.clubs_apart).draw(
        recorded.seed, recorded.fits_field
    )
    for place, drawn in zip(recorded.places, again.places, strict=False):
        if place != drawn:
            yield (
                f"it puts {_name(state, place.player_id)} at table {place.table}, seat {place.seat}, but its "
                f"seed puts {_name(state, drawn.player_id)} at table {drawn.table}, seat {drawn.seat}"
            )
            return
    if (recorded.entrants, len(recorded.places)) != (again.entrants, len(again.places)):
        yield "the draw is for another number of players than were due to play"


def _wrong_rules(rules: SessionRules, wanted: SessionRules, source: str) -> Iterator[str]:
    for name in SessionRules.DESCRIPTOR.fields_by_name:
        if name not in (*plan.LIVE_RULES, "scoreboard_hidden") and getattr(rules, name) != getattr(
            wanted, name
        ):
            yield f"the session's rule `{name}` is not as in {source}"


def _wrong_opening(state: EventState, number: int, played: PlayedSession) -> Iterator[str]:
    def places(seatings: Iterable[Seating]) -> set[tuple[str, int, int, int, int]]:
        return {
            (one.player.player_id, one.player.table, one.player.seat, one.first_deal, one.last_deal)
            for one in seatings
        }

    source = f"journals/recording/session-{number}.jsonl"
    yield from _wrong_rules(plan.planned_session(state, number).rules, played.opened.rules, source)
    drawn = places(plan.seatings(state, state.sessions[number]))
    if moved := sorted({place[0] for place in drawn ^ places(played.opened.seatings)}):
        yield f"{_name(state, moved[0])} is seated otherwise in {source} than by the draw"


def _wrong_cut(state: EventState, record: EventRecord, played: Mapping[int, PlayedSession]) -> Iterator[str]:
    recorded = cuts.qualified(record.cut_recorded)
    earned: list[list[str]] = []
    for slack_ms in CLOCK_SLACK_MS:
        earned.append(_earned(state, record, played, record.stamp.at_ms + slack_ms))
        if earned[-1] == recorded:
            return
    if undeserved := [key for key in recorded if key not in earned[0]]:
        yield f"{_name(state, undeserved[0])} advances, which the hands do not give"
    elif left_out := [key for key in earned[0] if key not in recorded]:
        yield f"{_name(state, left_out[0])} does not advance, but should by the hands"
    else:
        yield "those who advance are not in the order that the hands give"


def _earned(
    state: EventState, record: EventRecord, played: Mapping[int, PlayedSession], at_ms: int
) -> list[str]:
    """A second cut in one closing fills the place of someone who has just withdrawn (C12)."""
    number, before = record.session, state.sessions[record.session].cut
    feeds = [played[earlier].feed_at(at_ms) for earlier in range(1, number + 1)]
    if not before:
        versions = {feed.version: feed for _, feed in played[number].feeds}
        feeds[-1] = versions[record.cut_recorded.results_version]
    gone = cuts.unavailable(state.roster, plan.is_team_cup(state.settings))
    fresh = cuts.cut_of(outcomes.qualifiers(scored(feeds), gone), feeds[-1].version)
    if not before:
        return cuts.qualified(fresh)
    leaver = next((key for key in cuts.qualified(before) if key in gone), "")
    return cuts.qualified(cuts.refill(before, fresh, leaver)[0])
