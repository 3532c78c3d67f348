"""Latecomers and leavers in a round that is in play (N4): the rulings that recording is owed for them."""

from collections.abc import Iterator

from evenhand_directing.events.roster import GONE
from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import digest
from evenhand_directing.nights import field
from evenhand_directing.running import plan
from evenhand_directing.running.following import held_chairs
from evenhand_directing.running.reseating import free_chairs
from evenhand_directing.running.session import Session
from evenhand_proto.v1 import rulings_pb2 as pb
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.results_pb2 import ResultsFeed


def exits_and_returns(state: EventState, feed: ResultsFeed) -> Iterator[pb.ApplyRulingRequest]:
    seated, out = set(held_chairs(feed).values()), {gone.player_id for gone in feed.exits}
    for player_id, move in state.night.untold.items():
        has_left = state.roster.entries[player_id].status in GONE
        if player_id in seated and has_left != (player_id in out):
            ruling = pb.Ruling(
                id=f"night-{move.version}",
                kind=pb.RULING_KIND_WITHDRAW if has_left else pb.RULING_KIND_REINSTATE,
                player_id=player_id,
                reason=move.reason or ("Went home" if has_left else "Came back"),
            )
            yield pb.ApplyRulingRequest(ruling=ruling, on_behalf_of=move.stamp)


def seats_to_offer(state: EventState, session: Session, feed: ResultsFeed) -> Iterator[pb.ApplyRulingRequest]:
    """To whoever has waited longest, the best first. A table that has opened its last deal refuses."""
    has_sat, out = {stay.player.player_id for stay in feed.seatings}, {gone.player_id for gone in feed.exits}
    player_id = next((one for one in field.people(state) if one not in has_sat), None)
    if not player_id or not session.opening:
        return
    held = held_chairs(feed)
    taken = {chair for chair, holder in held.items() if holder not in out}
    for table, seat in free_chairs(session.opening.tables, feed.rules.seats, taken):
        # Two replicas that would give one chair to different players use one id, so the second is refused.
        turn = digest(f"{table} {seat} {held.get((table, seat))} {session.reseatings}").hex()[:24]
        player = plan.seated(state, EventRecord.Place(player_id=player_id, table=table, seat=seat))
        ruling = pb.Ruling(
            id=f"night-{turn}", kind=pb.RULING_KIND_SUBSTITUTE, player=player, reason="Came late"
        )
        yield pb.ApplyRulingRequest(ruling=ruling)
