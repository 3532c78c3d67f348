"""Standings, scorecards and final places. Collections are keyed, so that an update names only what moved."""

from evenhand_display.facts import EventFacts, SessionFacts
from evenhand_display.fanout.document import Json, present
from evenhand_display.views.event import page
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.scoring_views_pb2 import Scorecard
from evenhand_runtime.errors import NotFound


async def standings_of(facts: EventFacts, session: SessionFacts, seat: int | None = None) -> Json | None:
    rows = await facts.standings(session)
    return rows.of_seat(seat) if rows else None


async def standings(facts: EventFacts, session: int | None = None, seat: int | None = None) -> Json:
    if session is None and not facts.sessions:
        return page(facts)
    found = facts.session(session)
    check_seat(facts, seat)
    return page(facts, found, standings=await standings_of(facts, found, seat))


def check_seat(facts: EventFacts, seat: int | None) -> None:
    if seat is not None and seat > max(each.plan.rules.seats for each in facts.sessions):
        raise NotFound("no_such_seat", "The tables have no such seat.")


def session_of_player(facts: EventFacts, player_id: str, session: int | None) -> SessionFacts:
    played = [each for each in facts.sessions if player_id in each.players]
    # A night's total stands through the rounds that a player sits out.
    scored = facts.sessions[played[0].number - 1 :] if facts.is_night and played else played
    asked = [each for each in scored if session in (None, each.number)]
    if not asked:
        raise NotFound("no_such_player", "No such player is known to play here.")
    return ([each for each in asked if each.visible.standings] or asked)[-1]


async def player(facts: EventFacts, player_id: str, session: int | None = None) -> Json:
    found = session_of_player(facts, player_id, session)
    played = [each for each in facts.sessions if player_id in each.players]
    seated = [each.players[player_id] for each in played if each.number <= found.number][-1]
    card = await facts.scorecard(found, player_id)
    sessions = {str(each.number): await _stay(facts, each, player_id) for each in played}
    scorecard = _scorecard(card) if card else None
    return page(facts, found, player=to_json(seated), scorecard=scorecard, sessions=sessions)


async def _stay(facts: EventFacts, session: SessionFacts, player_id: str) -> Json:
    seated, card = session.players[player_id], await facts.scorecard(session, player_id)
    own = card.standing if card else None
    return present(table=seated.table, seat=seated.seat, rank=own and own.rank, total=own and own.total)


def _scorecard(card: Scorecard) -> Json:
    whole = to_json(card)
    return {**whole, "lines": {str(line["deal"]): line for line in whole["lines"]}}


async def places_of(facts: EventFacts) -> Json | None:
    answer = await facts.places()
    if answer is None:
        return None
    whole = to_json(answer)
    return {"entrants": whole["places"]} | {
        key: whole[key] for key in ("awards", "category_awards", "prize_unit")
    }


async def places(facts: EventFacts) -> Json:
    return page(facts, places=await places_of(facts))
