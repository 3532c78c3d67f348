"""A session's draw (C3): what goes into it, and the record of what came out."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from evenhand_directing import fields
from evenhand_directing.events.state import DUPLICATE, EventState
from evenhand_directing.identifiers import digest
from evenhand_directing.nights import attendance, field
from evenhand_directing.running import plan
from evenhand_directing.running.session import CLOSED, DRAWN
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.running_pb2 import DrawSeatsRequest
from evenhand_rules.competition import Place, PlannedSession, draw_players, draw_teams
from evenhand_rules.competition.clubmates import shared_clubs
from evenhand_runtime.errors import Conflict, Forbidden, NotFound, Refusal

SEED_BYTES = 16


@dataclass(frozen=True)
class Urn:
    """All that a draw depends on but its seed. It shares nothing with the state, so a thread can use it."""

    session: PlannedSession
    entrants: int
    players: list[str]
    line_ups: dict[str, list[str]]
    earlier: list[list[Place]]
    avoid_repeats: bool
    # Each player's club, if clubmates are to be kept apart.
    clubs: dict[str, str] | None = None

    def draw(self, seed: str, fit_field: bool = True) -> EventRecord.Draw:
        with plan.refusing_misfits():
            if self.line_ups:
                places = draw_teams(self.session, self.line_ups, seed, self.earlier, fit_field)
            else:
                places = draw_players(
                    self.session, self.players, seed, self.earlier, self.avoid_repeats, fit_field, self.clubs
                )
        stored = (
            EventRecord.Place(
                player_id=p.player_id,
                table=p.table,
                seat=p.seat,
                first_deal=p.first_deal,
                last_deal=p.last_deal,
            )
            for p in places
        )
        return EventRecord.Draw(
            seed=seed,
            entrants=self.entrants,
            places=stored,
            fits_field=fit_field,
            clubs_apart=self.clubs is not None,
        )


def is_wanted(state: EventState, request: DrawSeatsRequest) -> bool:
    """Not on a repeat, whether of a first draw or of a redraw."""
    session = state.sessions.get(request.session)
    if not session:
        return True
    if request.replaces_seed != session.seed:
        return False
    if session.phase != DRAWN:
        raise Conflict("session_started", f"Session {session.number} has opened.", session=session.number)
    return True


def choose_seed(state: EventState, request: DrawSeatsRequest) -> str:
    if request.seed and not state.creation.rehearsal:
        raise Forbidden("rehearsal_only", "Only a rehearsal takes a supplied seed.")
    if request.seed:
        return fields.line(request.seed, "seed")
    if secret := state.creation.rehearsal_secret or state.creation.draw_secret:
        return digest(f"draw {request.session} {request.replaces_seed} {secret}")[:SEED_BYTES].hex()
    return secrets.token_hex(SEED_BYTES)


def fill_urn(state: EventState, number: int, clubs_apart: bool | None = None) -> Urn:
    if state.creation.format != DUPLICATE:
        raise Conflict("no_sessions", "Only a duplicate event is played in sessions.")
    planned, entrants = _planned_round(state, number) if field.is_night(state) else _planned(state, number)
    players, line_ups = due_to_play(state, number)
    entries = state.roster.entries
    earlier = [
        [
            Place(p.player_id, p.table, p.seat, entries[p.player_id].team)
            for p in state.sessions[before].places
        ]
        for before in range(1, number)
    ]
    is_apart = (state.clubs_apart if clubs_apart is None else clubs_apart) and not line_ups
    clubs = _clubs(state, players) if is_apart else None
    return Urn(planned, entrants, players, line_ups, earlier, state.settings.avoid_repeat_opponents, clubs)


def _clubs(state: EventState, players: Iterable[str]) -> dict[str, str]:
    """A house player has no entry until it is drawn."""
    entries = state.roster.entries
    return {player_id: entries[player_id].team for player_id in players if player_id in entries}


def can_part_clubmates(state: EventState, number: int) -> bool:
    """In a team cup they are always apart, and in a round robin everyone meets."""
    if plan.is_team_cup(state.settings):
        return False
    if session := state.sessions.get(number):
        players = [place.player_id for place in session.places if not place.first_deal]
    else:
        try:
            urn = fill_urn(state, number)
        except Refusal:  # The draw itself will say why.
            return False
        players = [] if urn.session.rules.match_deals else urn.players
    return bool(shared_clubs(_clubs(state, players)))


def _planned(state: EventState, number: int) -> tuple[PlannedSession, int]:
    """With the number of entrants that it is planned for."""
    first = state.sessions.get(1)
    entrants = first.entrants if first and number > 1 else plan.count_entrants(state.settings, state.roster)
    sessions = plan.ladder(state.settings, entrants)
    _require_session(number, len(sessions))
    return sessions[number - 1], entrants


def _planned_round(state: EventState, number: int) -> tuple[PlannedSession, int]:
    if field.is_ending(state):
        raise attendance.night_over()
    _require_session(number, field.last_round(state))
    entrants = len(field.next_players(state))
    return plan.planned_round(state, number, entrants), entrants


def _require_session(number: int, sessions: int) -> None:
    if not 1 <= number <= sessions:
        raise NotFound("no_such_session", f"The event has no session {number}.", session=number)


def draw_records(
    state: EventState, number: int, draw: EventRecord.Draw, reason: str = ""
) -> list[EventRecord]:
    drawn = {place.player_id for place in draw.places}
    house = field.house_entries(state, drawn) if field.is_night(state) else []
    return [*house, EventRecord(session=number, seats_drawn=draw, reason=reason)]


def due_to_play(state: EventState, number: int) -> tuple[list[str], dict[str, list[str]]]:
    """The players, and in a team cup each team's line-up."""
    teams = state.roster.teams() if plan.is_team_cup(state.settings) else {}
    if number == 1:
        return field.next_players(state) if field.is_night(state) else state.roster.playing(), teams
    before = state.sessions.get(number - 1)
    if not before or before.phase != CLOSED or not before.cut:
        raise Conflict("previous_session_open", f"Close session {number - 1} first.", session=number - 1)
    if field.is_night(state):
        return field.next_players(state), {}
    gone = set(state.roster.gone())
    players = [player_id for player_id in before.cut.player_ids if player_id not in gone]
    return players, {team: teams[team] for team in before.cut.teams if team in teams}


def cancel_draw(state: EventState) -> list[EventRecord]:
    """Of the session that is drawn and has not opened, if there is one."""
    session = state.latest
    return (
        [EventRecord(session=session.number, draw_cancelled=True)] if session and not session.opening else []
    )
