"""Catches up with what directors ruled straight at recording, which knows best who sat where in the end."""

from copy import deepcopy

from evenhand_directing.events.roster import GONE, PLAYING, RESERVE, Roster
from evenhand_directing.events.state import EventState
from evenhand_directing.running.session import Session
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.results_pb2 import EXIT_REASON_WITHDRAWN, ResultsFeed
from evenhand_proto.v1.seating_pb2 import SeatedPlayer


def follow_play(state: EventState, session: Session, feed: ResultsFeed) -> list[EventRecord]:
    chairs: dict[tuple[int, int], list[SeatedPlayer]] = {}
    # A round robin's players share their chairs, and cannot be replaced.
    for seating in [] if feed.rules.match_deals else sorted(feed.seatings, key=lambda one: one.first_deal):
        chairs.setdefault((seating.player.table, seating.player.seat), []).append(seating.player)
    roster, records = deepcopy(state.roster), []

    def add(record: EventRecord) -> None:
        record.session = session.number
        roster.apply(record)
        records.append(record)

    for players in chairs.values():
        for before, player in zip([None, *players], players, strict=False):
            for record in _arrival(roster, before, player, is_last=player is players[-1]):
                add(record)
    for gone in feed.exits:
        if gone.reason == EXIT_REASON_WITHDRAWN and roster.entries[gone.player_id].status not in GONE:
            add(EventRecord(entry_withdrawn=EventRecord.Withdrawal(player_id=gone.player_id)))
    if reseating := _reseating(session, {chair: players[-1].player_id for chair, players in chairs.items()}):
        add(EventRecord(seats_changed=reseating))
    return records


def _arrival(
    roster: Roster, before: SeatedPlayer | None, player: SeatedPlayer, is_last: bool
) -> list[EventRecord]:
    replaced = before.player_id if before and before.player_id in roster.line_up else ""
    records = []
    if player.player_id not in roster.entries:
        entry = Entry(player_id=player.player_id, name=player.name, team=player.team)
        entry.status = RESERVE if replaced else PLAYING
        records.append(EventRecord(entry_added=EventRecord.Addition(entry=entry)))
    if is_last and replaced and player.player_id not in roster.line_up:
        substitution = EventRecord.Substitution(player_id=replaced, incoming_id=player.player_id)
        records.append(EventRecord(entry_substituted=substitution))
    return records


def _reseating(session: Session, holders: dict[tuple[int, int], str]) -> EventRecord.Reseating | None:
    drawn = {(place.table, place.seat): place.player_id for place in session.places}
    changed = {chair: player_id for chair, player_id in holders.items() if drawn.get(chair) != player_id}
    if not changed:
        return None
    return EventRecord.Reseating(
        player_ids=sorted({*changed.values(), *(drawn[chair] for chair in changed if chair in drawn)}),
        places=[
            EventRecord.Place(player_id=who, table=table, seat=seat) for (table, seat), who in changed.items()
        ],
    )
