"""Catches up with recording: withdrawals ruled there, and changes of seat that a crash left unrecorded."""

from evenhand_directing.events.roster import GONE, PLAYING, RESERVE, Roster
from evenhand_directing.events.state import EventState
from evenhand_directing.nights.field import is_night
from evenhand_directing.running.session import Session
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.results_pb2 import EXIT_REASON_WITHDRAWN, ResultsFeed

# Who has each table and seat.
Chairs = dict[tuple[int, int], str]


def held_chairs(feed: ResultsFeed) -> Chairs:
    # A round robin's players share their chairs, and cannot be moved or replaced.
    stays = [] if feed.rules.match_deals else sorted(feed.seatings, key=lambda stay: stay.first_deal)
    return {(stay.player.table, stay.player.seat): stay.player.player_id for stay in stays}


def follow_play(state: EventState, session: Session, feed: ResultsFeed) -> list[EventRecord]:
    drawn = {(place.table, place.seat): place.player_id for place in session.places}
    held = held_chairs(feed)
    if is_night(state):
        return _follow_round(state, session, feed, drawn, held)
    moved = {chair: player_id for chair, player_id in held.items() if drawn.get(chair) != player_id}
    still_seated = set(held.values())
    replaced = {
        player_id: drawn[chair]
        for chair, player_id in moved.items()
        if drawn.get(chair) in state.roster.line_up and drawn[chair] not in still_seated
    }
    records = [
        *_arrivals(state.roster, feed, playing=still_seated - replaced.keys()),
        *(
            EventRecord(entry_substituted=EventRecord.Substitution(player_id=leaver, incoming_id=incoming))
            for incoming, leaver in replaced.items()
        ),
        *_exits(state.roster, session, feed),
        *_reseating(drawn, moved),
    ]
    for record in records:
        record.session = session.number
    return records


def _follow_round(
    state: EventState, session: Session, feed: ResultsFeed, drawn: Chairs, held: Chairs
) -> list[EventRecord]:
    """Of one who has left or come back since recording was last told, the journal knows better."""
    moved = {chair: key for chair, key in held.items() if drawn.get(chair) != key or key in session.absent}
    records = _reseating(drawn, moved)
    for record in records:
        record.session = session.number
    out = {gone.player_id for gone in feed.exits}
    for key in sorted(set(held.values()) - state.night.untold.keys()):
        entry = state.roster.entries[key]
        if not entry.house and (key in out) != (entry.status in GONE):
            left = EventRecord(entry_withdrawn=EventRecord.Withdrawal(player_id=key))
            records.append(left if key in out else EventRecord(entry_reinstated=key))
    return records


def _arrivals(roster: Roster, feed: ResultsFeed, playing: set[str]) -> list[EventRecord]:
    players = {stay.player.player_id: stay.player for stay in feed.seatings}
    entries = [
        Entry(
            player_id=key, name=player.name, team=player.team, status=PLAYING if key in playing else RESERVE
        )
        for key, player in players.items()
        if key not in roster.entries
    ]
    return [EventRecord(entry_added=EventRecord.Addition(entry=entry)) for entry in entries]


def _exits(roster: Roster, session: Session, feed: ResultsFeed) -> list[EventRecord]:
    withdrawn = {gone.player_id for gone in feed.exits if gone.reason == EXIT_REASON_WITHDRAWN}
    known = {entry.player_id for entry in roster.entries.values() if entry.status in GONE}
    back = session.withdrawn_in_play.intersection(stay.player.player_id for stay in feed.seatings) - withdrawn
    teams = [team for team in feed.withdrawn_teams if team in roster.teams()]
    known |= {entry.player_id for entry in roster.entries.values() if entry.team in teams}
    return [
        *(record for team in teams for record in roster.team_leaving(team, "", session.number)),
        *(
            EventRecord(entry_withdrawn=EventRecord.Withdrawal(player_id=key))
            for key in sorted(withdrawn - known)
        ),
        *(EventRecord(entry_reinstated=key) for key in sorted(back - session.absent)),
    ]


def _reseating(drawn: Chairs, moved: Chairs) -> list[EventRecord]:
    reseating = EventRecord.Reseating(
        player_ids=sorted({*moved.values(), *(drawn[chair] for chair in moved if chair in drawn)}),
        places=[
            EventRecord.Place(player_id=key, table=table, seat=seat) for (table, seat), key in moved.items()
        ],
    )
    return [EventRecord(seats_changed=reseating)] if moved else []
