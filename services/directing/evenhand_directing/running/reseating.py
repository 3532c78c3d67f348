"""Changes of seat after the draw. In play they are rulings, which recording takes first."""

from collections import Counter
from collections.abc import Callable, Sequence

from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import digest
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_directing.running import plan, steps
from evenhand_directing.running.session import CLOSED, DRAWN, IN_PLAY, UNDER_WAY, Session
from evenhand_proto.v1 import rulings_pb2
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.rulings_pb2 import ApplyRulingRequest, Ruling
from evenhand_runtime.errors import Conflict, NotFound, Unavailable

Place = EventRecord.Place
# The records to add, and the ruling that recording must take before them if their session has opened.
Decision = tuple[Sequence[EventRecord], Ruling | None]


def settled_session(state: EventState) -> Session | None:
    """The latest session. Who plays must not change while it opens or closes."""
    if state.latest and state.latest.phase in UNDER_WAY:
        raise steps.wrong_phase(state.latest)
    return state.latest


def hand_over(session: Session, player_id: str, incoming_id: str) -> list[EventRecord]:
    places = [Place.FromString(place.SerializeToString()) for place in session.places_of(player_id)]
    for place in places:
        place.player_id = incoming_id
    reseating = EventRecord.Reseating(player_ids=[player_id, incoming_id], places=places)
    return [EventRecord(session=session.number, seats_changed=reseating)] if places else []


def free_chairs(tables: int, seats: int, taken: set[tuple[int, int]]) -> list[tuple[int, int]]:
    """Tables and seats: first in the smallest seat group, at the emptiest table."""
    at_table, in_seat = Counter(table for table, _ in taken), Counter(seat for _, seat in taken)
    chairs = {(table, seat) for table in range(1, tables + 1) for seat in range(1, seats + 1)}
    return sorted(chairs - taken, key=lambda chair: (in_seat[chair[1]], at_table[chair[0]], chair))


def seat_latecomer(state: EventState, session: Session, player_id: str) -> list[EventRecord]:
    """Nothing if every seat is taken."""
    planned = plan.planned_session(state, session.number)
    taken = {(place.table, place.seat) for place in plan.taken_places(state, session)}
    free = free_chairs(planned.tables, planned.rules.seats, taken)
    if not free:
        return []
    table, seat = free[0]
    gone = [place.player_id for place in session.places if (place.table, place.seat) == free[0]]
    reseating = EventRecord.Reseating(
        player_ids=gone, places=[Place(player_id=player_id, table=table, seat=seat)]
    )
    return [EventRecord(session=session.number, seats_changed=reseating)]


def move(state: EventState, number: int, wanted: Place, reason: str) -> Decision:
    session = steps.in_phase(state, number, DRAWN, *IN_PLAY, CLOSED)
    planned = plan.planned_session(state, number)
    taken = plan.taken_places(state, session)
    own = next((place for place in taken if place.player_id == wanted.player_id), None)
    if not own:
        raise NotFound("player_not_seated", f"That player has no seat in session {number}.", session=number)
    if not (1 <= wanted.table <= planned.tables and 1 <= wanted.seat <= planned.rules.seats):
        raise NotFound("no_such_seat", f"Session {number} has no such seat.", session=number)
    if planned.rules.match_deals:
        raise Conflict("seats_fixed", "The seats of a round robin cannot be changed.")
    others = [
        place.player_id
        for place in session.places
        if (place.table, place.seat) == (wanted.table, wanted.seat)
    ]
    if others == [wanted.player_id]:
        return [], None
    if plan.is_team_cup(state.settings):
        _check_team_move(state, session, wanted.player_id, others)
    places = [wanted, *(Place(player_id=other, table=own.table, seat=own.seat) for other in others)]
    reseating = EventRecord.Reseating(player_ids=[wanted.player_id, *others], places=places)
    ruling = Ruling(kind=rulings_pb2.RULING_KIND_REASSIGN_SEAT, player_id=wanted.player_id, reason=reason)
    ruling.table, ruling.seat = wanted.table, wanted.seat
    return [
        EventRecord(session=number, seats_changed=reseating, reason=reason)
    ], ruling if session.opening else None


def _check_team_move(state: EventState, session: Session, player_id: str, others: list[str]) -> None:
    if session.opening:
        raise Conflict(
            "team_seats_fixed", "In a team cup, foul those hands and have the players change places (D9)."
        )
    if [state.roster.entries[other].team for other in others] != [state.roster.entries[player_id].team]:
        raise Conflict(
            "not_team_mates", "Only team-mates can change seats, so that a team holds every hand (T1)."
        )


async def commit_with_ruling(
    journals: Journals, peers: Peers, event_id: str, stamp: Stamp, decide: Callable[[EventState], Decision]
) -> EventState:
    """If this replica dies between the two, a retry or the session's closing adds the records."""

    def ruling_request(
        state: EventState, records: Sequence[EventRecord], ruling: Ruling | None
    ) -> ApplyRulingRequest | None:
        if not ruling:
            return None
        session = state.sessions[records[0].session]
        request = ApplyRulingRequest(event_id=event_id, session=session.number, ruling=ruling)
        subject = ruling.player_id or ruling.team
        identity = (ruling.kind, subject, ruling.player.player_id, ruling.table, ruling.seat)
        request.ruling.id = digest(f"{identity} {session.reseatings} {state.roster.reinstatements}").hex()[
            :32
        ]
        request.on_behalf_of.CopyFrom(stamp)
        return request

    state = await journals.event(event_id)
    taken = ruling_request(state, *decide(state))
    if taken:
        try:
            await peers.rulings.apply_ruling(taken)
        except Conflict as refusal:
            # A player who withdrew after the close, which was then reopened, never left the table.
            if refusal.code != "player_not_out":
                raise

    def records(state: EventState) -> Sequence[EventRecord]:
        decided, ruling = decide(state)
        if ruling and not taken:
            raise Unavailable("busy", "The session has just opened. Try again.")
        return decided

    return await journals.change_event(event_id, stamp, records)
