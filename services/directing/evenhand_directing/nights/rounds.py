"""Decisions between a club night's rounds. Each gives the records to add, none on a repeat, or refuses."""

from evenhand_directing import fields
from evenhand_directing.events.state import EventState
from evenhand_directing.nights import attendance, field
from evenhand_directing.running import draws, plan
from evenhand_directing.running.reseating import free_chairs, seat_latecomer
from evenhand_directing.running.session import CLOSED, DRAWN, Session
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.running_pb2 import DrawSeatsRequest
from evenhand_rules.competition.club_night import MAX_NIGHT_PLAYERS, is_fairly_seated
from evenhand_rules.settings.checks import MAX_ROUNDS
from evenhand_runtime.errors import Conflict


def keep_drawn(state: EventState) -> list[EventRecord]:
    """On phones the next round is always drawn for whoever is there. With decks a draw stands."""
    session = state.latest
    if field.is_ending(state):
        return draws.cancel_draw(state)
    if not session or session.phase not in (DRAWN, CLOSED):
        return []
    drawn = session if session.phase == DRAWN else None
    number = session.number if drawn else session.number + 1
    if not plan.is_on_phones(state, number):
        return _fill_empty_seat(state, drawn) if drawn else []
    if drawn and {place.player_id for place in drawn.places} == set(field.next_players(state)):
        return []
    try:
        urn = draws.fill_urn(state, number)
    except Conflict:  # Too few are left.
        return draws.cancel_draw(state)
    if drawn and (mended := _mended(state, drawn, urn)):
        return mended
    request = DrawSeatsRequest(session=number, replaces_seed=drawn.seed if drawn else "")
    return draws.draw_records(state, number, urn.draw(draws.choose_seed(state, request)))


def _fill_empty_seat(state: EventState, session: Session) -> list[EventRecord]:
    waiting = attendance.waiting(state)
    return seat_latecomer(state, session, waiting[0].player_id) if waiting else []


def _mended(state: EventState, session: Session, urn: draws.Urn) -> list[EventRecord]:
    """Where N2 allows it, nobody who has found their seat is moved."""
    planned, placed = plan.planned_session(state, session.number), {one.player_id for one in session.places}
    if (planned.rules.seats, planned.tables) != (urn.session.rules.seats, urn.session.tables):
        return []
    gone, coming = sorted(placed.difference(urn.players)), [one for one in urn.players if one not in placed]
    places = _seated(planned.rules.seats, session, gone, coming)
    chairs = [
        (place.table, place.seat) for place in [*session.places, *places] if place.player_id not in gone
    ]
    if not is_fairly_seated(urn.session, chairs):
        return []
    reseating = EventRecord.Reseating(player_ids=gone, places=places)
    return [
        *field.house_entries(state, urn.players),
        EventRecord(session=session.number, seats_changed=reseating),
    ]


def _seated(seats: int, session: Session, gone: list[str], coming: list[str]) -> list[EventRecord.Place]:
    tables = max(place.table for place in session.places)
    taken = {(place.table, place.seat) for place in session.places if place.player_id not in gone}
    places = []
    for player_id in coming:
        table, seat = free_chairs(tables, seats, taken)[0]
        taken.add((table, seat))
        places.append(EventRecord.Place(player_id=player_id, table=table, seat=seat))
    return places


def hold(state: EventState, held: bool) -> list[EventRecord]:
    attendance.require_night(state)
    return [] if state.night.held == held else [EventRecord(night_held=held)]


def end(state: EventState) -> list[EventRecord]:
    attendance.require_night(state)
    if not state.latest_started:
        raise Conflict("night_not_started", "No round has been played, so there is nothing to end.")
    return [] if state.night.ended else [*draws.cancel_draw(state), EventRecord(night_ended=True)]


def go_on(state: EventState) -> list[EventRecord]:
    """Takes an ending back. A night that has had the rounds that its settings give it gets one more."""
    attendance.require_night(state)
    records = [EventRecord(night_ended=False)] if state.night.ended else []
    if (opened := field.rounds_opened(state)) >= MAX_ROUNDS:
        message = f"A night has {MAX_ROUNDS} rounds at most. Copy it to play on."
        raise Conflict("limit_reached", message, limit=MAX_ROUNDS, what="rounds in one night")
    if opened >= field.last_round(state):
        records.append(EventRecord(settings_set=state.settings))
        records[-1].settings_set.club_night.rounds = opened + 1
    return records


def set_house_players(state: EventState, count: int) -> list[EventRecord]:
    """Those who have a seat in a round play it out."""
    attendance.require_night(state)
    if fields.number(count, "house_players", 0, MAX_NIGHT_PLAYERS - 1) == state.night.house_players:
        return []
    attendance.require_room(state, count - state.night.house_players)
    places = state.latest.places if state.latest and state.latest.phase != CLOSED else ()
    playing = {*field.house_ids(count), *(place.player_id for place in places)}
    return [EventRecord(house_players_set=count), *field.house_entries(state, playing)]
