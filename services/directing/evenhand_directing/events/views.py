"""An event as its readers see it."""

from weakref import WeakKeyDictionary

from evenhand_directing.access.interface import Directory
from evenhand_directing.events.heads import EventHead
from evenhand_directing.events.state import EventState
from evenhand_directing.nights.field import is_night
from evenhand_directing.running import plan
from evenhand_directing.running.session import PLANNED
from evenhand_proto.v1 import entries_pb2
from evenhand_proto.v1 import events_pb2 as pb
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings

_DESCRIBED: WeakKeyDictionary[EventState, pb.Event] = WeakKeyDictionary()


def version(state: EventState | EventHead, directory: Directory) -> int:
    return state.version + directory.namings[state.federation_id]


def _field(state: EventState) -> list[entries_pb2.Entry]:
    entries = map(state.roster.entries.__getitem__, state.roster.line_up)
    return [entry for entry in entries if entry.status != entries_pb2.ENTRY_STATUS_NO_SHOW]


def _players(state: EventState) -> int:
    return len(_field(state))


def matched_players(state: EventState) -> int:
    linked = {player_id for player_id, member in state.members.items() if member.member_id}
    return sum(entry.house or entry.player_id in linked for entry in _field(state))


def _contest_settings(state: EventState) -> ContestSettings | None:
    return state.contest.settings if state.contest else None


def event(event_id: str, state: EventState, directory: Directory) -> pb.Event:
    shown = pb.Event()
    shown.CopyFrom(_described(state))
    shown.event_id, shown.version = event_id, version(state, directory)
    shown.federation_name = directory.federations.get(state.federation_id, "")
    return shown


def _described(state: EventState) -> pb.Event:
    """Made once a version, since it goes through every entry and seat."""
    if state not in _DESCRIBED or _DESCRIBED[state].version != state.version:
        _DESCRIBED[state] = _describe(state)
    return _DESCRIBED[state]


def _describe(state: EventState) -> pb.Event:
    return pb.Event(
        federation_id=state.federation_id,
        format=state.creation.format,
        meet_id=state.meet_id,
        rehearsal=state.creation.rehearsal,
        status=plan.event_status(state),
        details=state.details,
        settings=state.settings,
        publication=state.publication,
        sessions=plan.planned_sessions(state),
        players=_players(state),
        expected_entries=state.expected_entries,
        version=state.version,
        contest=_contest_settings(state),
    )


def summary(event_id: str, state: EventState) -> pb.EventSummary:
    began_ms = state.sessions[1].opened_at_ms if state.sessions else 0
    return pb.EventSummary(
        event_id=event_id,
        name=state.details.name,
        venue=state.details.venue,
        format=state.creation.format,
        kind=state.settings.kind,
        meet_id=state.meet_id,
        rehearsal=state.creation.rehearsal,
        private=state.publication.private,
        status=plan.event_status(state),
        players=_players(state),
        sessions=len(plan.planned_sessions(state)),
        session=len(state.sessions),
        phase=state.latest.phase if state.latest else PLANNED,
        created_at_ms=state.created_at_ms,
        starts_at_ms=min((item.starts_at_ms for item in state.details.timetable), default=began_ms),
        time_zone=state.details.time_zone,
        discipline=state.contest.settings.discipline if state.contest else "",
    )


def draft_conditions(state: EventState) -> pb.Conditions:
    sessions = [
        pb.EventSession(
            session=one.session,
            rules=one.rules,
            players=one.players,
            tables=one.tables,
            starts_at_ms=one.starts_at_ms,
        )
        for one in plan.planned_sessions(state)
    ]
    return pb.Conditions(
        details=state.details,
        settings=state.settings,
        publication=state.publication,
        sessions=sessions,
        contest=_contest_settings(state),
    )


def conditions_stand(state: EventState) -> bool:
    """Whether what was approved is still so. Sizes are left aside, as every no-show changes them."""
    approved = state.conditions
    if not approved:
        return False
    # A club night's rounds follow from who is there.
    sessions = approved.sessions if is_night(state) else _described(state).sessions
    choices = (
        state.details,
        state.settings,
        state.publication,
        [one.rules for one in sessions],
    )
    return (_contest_settings(state) or ContestSettings()) == approved.contest and choices == (
        approved.details,
        approved.settings,
        approved.publication,
        [one.rules for one in approved.sessions],
    )
