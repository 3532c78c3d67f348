"""The director's steps through a session. Each gives the records to add, none on a repeat, or refuses."""

from evenhand_directing import limits
from evenhand_directing.events.state import EventState
from evenhand_directing.running import plan
from evenhand_directing.running.draws import cancel_draw
from evenhand_directing.running.plain_http import require_consent
from evenhand_directing.running.session import (
    CLOSED,
    CLOSING,
    DRAWN,
    IN_PLAY,
    OPEN,
    PAUSED,
    PROVISIONAL,
    REOPENING,
    Session,
)
from evenhand_proto.transport import enum_word
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.events_pb2 import SessionPhase
from evenhand_proto.v1.running_pb2 import Protest
from evenhand_runtime.errors import Conflict, NotFound


def wrong_phase(session: Session) -> Conflict:
    phase = enum_word("SessionPhase", SessionPhase.Name(session.phase))
    message = f"This cannot be done while session {session.number} is {phase}."
    return Conflict("wrong_phase", message, session=session.number, phase=phase)


def in_phase(state: EventState, number: int, *phases: SessionPhase) -> Session:
    session = plan.drawn_session(state, number)
    if session.phase not in phases:
        raise wrong_phase(session)
    return session


def start(state: EventState, number: int, plain_http: bool = False) -> list[EventRecord]:
    session = plan.drawn_session(state, number)
    if session.phase != DRAWN:
        return []
    require_consent(state, number, plain_http)
    planned = plan.planned_session(state, number)
    if planned.players < 2:
        raise Conflict("too_few_players", "A session needs two players or more.")
    absent = sorted({place.player_id for place in session.places}.intersection(state.roster.gone()))
    opening = EventRecord.Opening(rules=planned.rules, tables=planned.tables, absent_ids=absent)
    return [EventRecord(session=number, session_opening=opening)]


def pause(state: EventState, number: int, restart_at_ms: int, reason: str) -> list[EventRecord]:
    session = in_phase(state, number, OPEN, PAUSED)
    if session.phase == PAUSED and session.restart_at_ms == restart_at_ms:
        return []
    return [EventRecord(session=number, session_paused=restart_at_ms, reason=reason)]


def resume(state: EventState, number: int) -> list[EventRecord]:
    session = in_phase(state, number, *IN_PLAY)
    return [EventRecord(session=number, session_resumed=True)] if session.phase == PAUSED else []


def announce(state: EventState, number: int, seconds: int | None, now_ms: int) -> list[EventRecord]:
    session = in_phase(state, number, *IN_PLAY, CLOSING, CLOSED)
    if session.phase in (CLOSING, CLOSED):
        return []
    is_repeat = session.phase == PROVISIONAL
    until_ms = session.provisional_until_ms if is_repeat else _end_of_protests(state, number, now_ms)
    if seconds is not None:
        until_ms = min(until_ms, now_ms + seconds * 1000)
    if is_repeat and until_ms == session.provisional_until_ms:
        return []
    return [EventRecord(session=number, results_announced=until_ms)]


def _end_of_protests(state: EventState, number: int, now_ms: int) -> int:
    return now_ms + plan.planned_session(state, number).rules.provisional_minutes * limits.MINUTE_MS


def lodge_protest(state: EventState, protest: Protest) -> list[EventRecord]:
    if protest.protest_id in plan.drawn_session(state, protest.session).protests:
        return []
    session = in_phase(state, protest.session, *IN_PLAY)
    limits.require_room(len(session.protests), limits.PROTESTS_A_SESSION, "protests in one session")
    if protest.player_id:
        state.roster.entry(protest.player_id)
    return [EventRecord(session=protest.session, protest_lodged=protest, reason=protest.text)]


def decide_protest(
    state: EventState, number: int, protest_id: str, upheld: bool, decision: str, stamp: Stamp
) -> list[EventRecord]:
    protest = plan.drawn_session(state, number).protests.get(protest_id)
    if not protest:
        raise NotFound("protest_not_found", "The session has no such protest.")
    if protest.HasField("decided"):
        if (protest.upheld, protest.decision) != (upheld, decision):
            raise Conflict("protest_decided", "This protest has been decided. Lodge a new one to appeal.")
        return []
    record = EventRecord(session=number, protest_decided=protest, reason=decision)
    record.protest_decided.MergeFrom(Protest(decided=stamp, upheld=upheld, decision=decision))
    return [record]


def hindrance_to_closing(session: Session, now_ms: int) -> Conflict | None:
    """C11. What the tables still owe is recording's to say."""
    if protests := session.open_protests():
        return Conflict("protest_open", "A protest is open. Decide it first.", protests=len(protests))
    if session.phase != PROVISIONAL:
        return Conflict("results_not_announced", "Announce the provisional results first.")
    if now_ms < session.provisional_until_ms:
        seconds = -((now_ms - session.provisional_until_ms) // 1000)
        message = f"Results are provisional for another {seconds} s. Wait, or shorten that time."
        return Conflict("results_provisional", message, seconds=seconds)
    return None


def finish(state: EventState, number: int, now_ms: int) -> list[EventRecord]:
    session = in_phase(state, number, *IN_PLAY, CLOSING, CLOSED)
    if session.phase in (CLOSING, CLOSED):
        return []
    if hindrance := hindrance_to_closing(session, now_ms):
        raise hindrance
    return [EventRecord(session=number, session_closing=True)]


def reopen(state: EventState, number: int, reason: str, now_ms: int) -> list[EventRecord]:
    session = in_phase(state, number, CLOSED, REOPENING, PROVISIONAL)
    if session.phase != CLOSED:
        return []
    if session is not state.latest_started:
        message = (
            f"Session {number + 1} has opened, so who advanced is final. A ruling can still correct scores."
        )
        raise Conflict("next_session_started", message, session=number + 1)
    until_ms = _end_of_protests(state, number, now_ms)
    return [*cancel_draw(state), EventRecord(session=number, session_reopening=until_ms, reason=reason)]
