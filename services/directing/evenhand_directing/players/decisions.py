"""Players' protests and departures, and announcements. Each gives the records to add, none on a repeat."""

from evenhand_directing import limits
from evenhand_directing.events.state import EventState
from evenhand_directing.nights import attendance
from evenhand_directing.passes.links import PLAYER
from evenhand_directing.players import pages
from evenhand_directing.running import plan, steps
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.players_pb2 import Announcement
from evenhand_proto.v1.running_pb2 import Protest
from evenhand_runtime.errors import Conflict, NotFound


def lodge_own_protest(state: EventState, protest: Protest) -> list[EventRecord]:
    session = plan.drawn_session(state, protest.session)
    if protest.protest_id in session.protests:
        return []
    former = session.former_places.get(protest.player_id)
    places = session.places_of(protest.player_id) or ([former] if former else [])
    if not places:
        message = f"You have no seat in session {session.number}."
        raise Conflict("not_in_session", message, session=session.number)
    lodgers = [one.player_id for one in session.protests.values() if one.lodged.role == PLAYER]
    is_spent = lodgers.count(protest.player_id) >= limits.OWN_PROTESTS_A_PLAYER
    if is_spent or len(lodgers) >= limits.OWN_PROTESTS_A_SESSION:
        raise Conflict(
            "too_many_protests", "No more protests can be sent in this session. Call the director."
        )
    # In a round robin a player changes tables.
    begun = [place for place in places if place.first_deal <= protest.deal]
    protest.table = max(begun, key=lambda place: place.first_deal, default=places[0]).table
    return steps.lodge_protest(state, protest)


def set_leaving(state: EventState, player_id: str, leaving: bool) -> list[EventRecord]:
    """A player can always leave. They return by themselves only if they left by themselves."""
    attendance.require_night(state)
    if player_id not in state.roster.entries:
        raise Conflict("not_admitted", "The director has not admitted you.")
    if leaving:
        return attendance.leave(state, player_id)
    records = attendance.come_back(state, player_id)
    is_spent = state.own_departures[player_id] >= limits.DEPARTURES_A_PLAYER
    # Their place may have gone to one who waited.
    is_limited = bool(state.sign_up and state.sign_up.limit)
    if records and (is_spent or is_limited or player_id in state.sent_home):
        raise Conflict("ask_to_return", "Ask the director to bring you back in.")
    return records


def post_announcement(state: EventState, announcement: Announcement) -> list[EventRecord]:
    if announcement.announcement_id in pages.require_pages(state).announcements:
        return []
    limits.require_room(len(pages.announcements(state)), limits.ANNOUNCEMENTS_SHOWN, "announcements")
    return [EventRecord(announcement_posted=announcement, reason=announcement.text)]


def remove_announcement(state: EventState, announcement_id: str) -> list[EventRecord]:
    if announcement_id not in state.announcements:
        raise NotFound("announcement_not_found", "The event has no such announcement.")
    return [EventRecord(announcement_removed=announcement_id)] if state.announcements[announcement_id] else []
