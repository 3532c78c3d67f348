"""The sessions of a duplicate event: as the ladder plans them, and as far as they have gone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache

from evenhand_directing.events.roster import Roster
from evenhand_directing.events.state import DUPLICATE, EventState
from evenhand_directing.nights import field
from evenhand_directing.running.session import CLOSED, PLANNED, Session
from evenhand_proto.v1 import events_pb2 as pb
from evenhand_proto.v1 import settings_pb2
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.results_pb2 import Seating
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_rules.competition import FieldError, PlannedSession, plan_sessions
from evenhand_rules.competition.club_night import MIN_NIGHT_PLAYERS, needs_house_player, plan_round
from evenhand_rules.settings import EventKind, SettingsError
from evenhand_runtime.errors import Conflict, Invalid, NotFound
from evenhand_wire.settings import event_settings_from_wire, session_rules_to_wire

# A session's rules are fixed when it opens, but for these, which follow the settings until it closes.
LIVE_RULES = ("recorder_may_confirm", "players_may_confirm", "tables_see_results", "provisional_minutes")


@contextmanager
def refusing_misfits() -> Iterator[None]:
    try:
        yield
    except SettingsError as error:
        raise Invalid(
            "bad_setting", f"The setting {error}.", setting=error.setting, problem=error.problem
        ) from None
    except FieldError as error:
        raise Conflict("field_does_not_fit", f"No draw can be made: {error}.", problem=error) from None


def is_team_cup(settings: settings_pb2.EventSettings) -> bool:
    return settings.kind == settings_pb2.EVENT_KIND_TEAM_CUP


def is_on_phones(state: EventState, number: int) -> bool:
    session, settings = state.sessions.get(number), state.settings
    if session and session.opening:
        return session.opening.rules.HasField("phones")
    return settings.HasField("phones") and number not in settings.deck_sessions


def count_entrants(settings: settings_pb2.EventSettings, roster: Roster) -> int:
    return len(roster.teams() if is_team_cup(settings) else roster.playing())


def ladder(settings: settings_pb2.EventSettings, entrants: int) -> list[PlannedSession]:
    with refusing_misfits():
        return _ladder(settings.SerializeToString(deterministic=True), entrants)[0]


@lru_cache(1000)
def _ladder(settings: bytes, entrants: int) -> tuple[list[PlannedSession], list[settings_pb2.SessionRules]]:
    chosen = event_settings_from_wire(settings_pb2.EventSettings.FromString(settings))
    if chosen.kind is EventKind.CLUB_NIGHT:
        plan = [plan_round(chosen, 1, entrants + needs_house_player(chosen, entrants))]
    else:
        plan = plan_sessions(chosen, entrants)
    return plan, [session_rules_to_wire(session.rules) for session in plan]


def ladder_sessions(settings: settings_pb2.EventSettings, entrants: int) -> list[pb.EventSession]:
    with refusing_misfits():
        plan, rules = _ladder(settings.SerializeToString(deterministic=True), entrants)
    return [
        pb.EventSession(session=one.number, phase=PLANNED, rules=wire, players=one.players, tables=one.tables)
        for one, wire in zip(plan, rules, strict=True)
    ]


def planned_round(state: EventState, number: int, players: int) -> PlannedSession:
    with refusing_misfits():
        return _round(state.settings.SerializeToString(deterministic=True), number, players)[0]


@lru_cache(4000)
def _round(settings: bytes, number: int, players: int) -> tuple[PlannedSession, settings_pb2.SessionRules]:
    planned = plan_round(
        event_settings_from_wire(settings_pb2.EventSettings.FromString(settings)), number, players
    )
    return planned, session_rules_to_wire(planned.rules)


def _rounds(state: EventState) -> list[pb.EventSession]:
    """Those that have been drawn, and between rounds the next, as it would be seated now."""
    settings, rounds = state.settings.SerializeToString(deterministic=True), []
    # One that has opened takes only its live rules from the settings, which its field may no longer fit.
    sizes = [MIN_NIGHT_PLAYERS if one.opening else one.entrants for one in state.sessions.values()]
    if (not state.latest or state.latest.phase == CLOSED) and not field.is_ending(state):
        sizes.append(len(field.next_players(state)))
    with suppress(FieldError):
        for number, players in enumerate(sizes, 1):
            planned, rules = _round(settings, number, players)
            rounds.append(
                pb.EventSession(
                    session=number, phase=PLANNED, rules=rules, players=players, tables=planned.tables
                )
            )
    return rounds


def planned_sessions(state: EventState) -> list[pb.EventSession]:
    """The first draw fixes the field's size. Until then it is the entry list's, or else the expected one."""
    if state.creation.format != DUPLICATE:
        return []
    if field.is_night(state) and ((rounds := _rounds(state)) or state.sessions):
        return _with_progress(state, rounds)
    first = state.sessions.get(1)
    sizes = (
        [first.entrants] if first else [count_entrants(state.settings, state.roster), state.expected_entries]
    )
    for entrants in sizes:
        try:
            return _with_progress(state, ladder_sessions(state.settings, entrants))
        except (Conflict, Invalid):
            continue
    return []


def _with_progress(state: EventState, sessions: list[pb.EventSession]) -> list[pb.EventSession]:
    starts = {item.session: item.starts_at_ms for item in state.details.timetable}
    for described in sessions:
        described.starts_at_ms = starts.get(described.session, 0)
        if described.session in state.sessions:
            _add_progress(described, state, state.sessions[described.session])
    return sessions


def _add_progress(described: pb.EventSession, state: EventState, session: Session) -> None:
    for name in (
        "opened_at_ms",
        "paused_at_ms",
        "restart_at_ms",
        "paused_ms",
        "provisional_until_ms",
        "closed_at_ms",
    ):
        setattr(described, name, getattr(session, name))
    described.phase = session.phase
    described.players = len({place.player_id for place in taken_places(state, session)})
    described.tables = max((place.table for place in session.places), default=0)
    if session.opening:
        followed = ("scoreboard_hidden", *(() if session.phase == CLOSED else LIVE_RULES))
        live = {name: getattr(described.rules, name) for name in followed}
        described.rules.CopyFrom(session.opening.rules)
        for name, value in live.items():
            setattr(described.rules, name, value)


def planned_session(state: EventState, number: int) -> pb.EventSession:
    sessions = planned_sessions(state)
    if not 1 <= number <= len(sessions):
        raise NotFound("no_such_session", f"The event has no session {number}.", session=number)
    return sessions[number - 1]


def drawn_session(state: EventState, number: int) -> Session:
    if number not in state.sessions:
        planned_session(state, number)
        raise Conflict("not_drawn", f"Session {number} has not been drawn.", session=number)
    return state.sessions[number]


def taken_places(state: EventState, session: Session) -> list[EventRecord.Place]:
    """One who withdraws before a session opens leaves an empty seat, which is kept for whoever comes in."""
    absent = session.absent if session.opening else set(state.roster.gone())
    places = [place for place in session.places if place.player_id not in absent]
    return sorted(places, key=lambda place: (place.first_deal, place.table, place.seat))


def seated(state: EventState, place: EventRecord.Place) -> SeatedPlayer:
    entry = state.roster.entries[place.player_id]
    return SeatedPlayer(
        player_id=entry.player_id,
        name=entry.name,
        team=entry.team,
        table=place.table,
        seat=place.seat,
        house=entry.house,
    )


def seatings(state: EventState, session: Session) -> list[Seating]:
    return [
        Seating(player=seated(state, place), first_deal=place.first_deal, last_deal=place.last_deal)
        for place in taken_places(state, session)
    ]


def session_seating(state: EventState, session: Session) -> pb.SessionSeating:
    stays = seatings(state, session)
    return pb.SessionSeating(
        session=session.number,
        seed=session.seed,
        players=[stay.player for stay in stays if stay.first_deal <= 1],
        matches=[stay for stay in stays if stay.first_deal],
    )


def event_status(state: EventState) -> pb.EventStatus:
    if state.is_meet:
        return state.meet_status
    if state.contest and state.contest.started_at_ms:
        return pb.EVENT_STATUS_LIVE if state.contest.outcome is None else pb.EVENT_STATUS_FINISHED
    session = state.latest_started
    if not session or not session.opening:
        return pb.EVENT_STATUS_PREPARING
    is_over = (session.opening.rules.last and session.phase == CLOSED) or field.is_over(state)
    return pb.EVENT_STATUS_FINISHED if is_over else pb.EVENT_STATUS_LIVE
