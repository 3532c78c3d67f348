"""The one thing that a director should do next."""

from collections import Counter
from typing import NamedTuple

from evenhand_directing.events.state import EventState
from evenhand_directing.nights import attendance, field
from evenhand_directing.running import draws, plan, steps
from evenhand_directing.running.session import CLOSED, DRAWN, OPEN, PAUSED, UNDER_WAY, Session
from evenhand_proto.v1 import running_pb2 as pb
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.play_control_pb2 import PlayStatus
from evenhand_rules.competition.seat_groups import can_all_have_rivals
from evenhand_rules.settings.checks import MAX_ROUNDS
from evenhand_runtime.errors import Conflict, Refusal

WARNED_ROUNDS = 10


class NextStep(NamedTuple):
    step: pb.StepKind
    session: int
    waiting_for: Problem | None = None


def next_step(state: EventState, play: PlayStatus, now_ms: int) -> NextStep:
    """`play` is recording's word on the latest session, where that is in play."""
    session = state.latest
    if not session:
        return _draw_if_enough(state, 1)
    if session.phase == DRAWN:
        return NextStep(
            pb.STEP_KIND_OPEN, session.number, _seating_warning(state, session) or _limit_warning(session)
        )
    if session.phase in UNDER_WAY:
        return NextStep(pb.STEP_KIND_WAIT, session.number)
    if session.phase != CLOSED:
        obstacle = play.obstacle if play.obstacle.code else None
        return NextStep(_step_in_play(session, play, now_ms), session.number, obstacle)
    if plan.event_status(state) == EVENT_STATUS_FINISHED:
        return NextStep(pb.STEP_KIND_FINISHED, session.number)
    if field.is_night(state):
        return _draw_if_enough(state, session.number + 1)
    return NextStep(pb.STEP_KIND_DRAW, session.number + 1)


def _draw_if_enough(state: EventState, number: int) -> NextStep:
    try:
        draws.fill_urn(state, number)
    except Refusal as misfit:
        problem = misfit.to_problem() if state.roster.entries else None
        return NextStep(pb.STEP_KIND_ENTER_PLAYERS, number, problem)
    return NextStep(pb.STEP_KIND_DRAW, number)


def _limit_warning(session: Session) -> Problem | None:
    """Only a club night gets this far."""
    if session.number <= MAX_ROUNDS - WARNED_ROUNDS:
        return None
    message = f"A night ends by itself after round {MAX_ROUNDS}. To play on then, copy it."
    return Conflict("last_rounds", message, limit=MAX_ROUNDS).to_problem()


def _seating_warning(state: EventState, session: Session) -> Problem | None:
    """What a field that has shrunk means for the draw (C3). Neither stops the session from opening."""
    if not field.is_night(state):
        planned = plan.ladder(state.settings, session.entrants)[session.number - 1]
    elif waiting := attendance.waiting(state):
        message = f"{waiting[0].name} came after the draw and has no seat. Draw again, or they wait a round."
        return Conflict("player_waiting", message, name=waiting[0].name).to_problem()
    else:
        planned = plan.planned_round(state, session.number, session.entrants)
    if planned.rules.match_deals or plan.is_team_cup(state.settings):
        return None
    places = plan.taken_places(state, session)
    in_seat = Counter(place.seat for place in places)
    lone = next((place for place in places if in_seat[place.seat] == 1), None)
    if lone and can_all_have_rivals(len(places)):
        name = state.roster.entries[lone.player_id].name
        message = f"{name} is alone in seat {lone.seat} and would be compared with nobody. Draw again."
        return Conflict("lone_seat", message, name=name, seat=lone.seat).to_problem()
    tables = max((place.table for place in places), default=0)
    if tables > planned.tables and not planned.rules.phones:
        message = (
            f"So that everyone has a rival in their seat, the draw adds table {tables}. It needs a recorder "
            "and its own decks; those already stacked stay right."
        )
        return Conflict("table_added", message, table=tables).to_problem()
    return None


def _step_in_play(session: Session, play: PlayStatus, now_ms: int) -> pb.StepKind:
    if session.phase in (OPEN, PAUSED):
        if play.finished_at_ms:
            return pb.STEP_KIND_ANNOUNCE_RESULTS
        return pb.STEP_KIND_RESUME if session.phase == PAUSED else pb.STEP_KIND_PLAY
    if session.open_protests():
        return pb.STEP_KIND_DECIDE_PROTESTS
    return pb.STEP_KIND_AWAIT_PROTESTS if steps.hindrance_to_closing(session, now_ms) else pb.STEP_KIND_CLOSE
