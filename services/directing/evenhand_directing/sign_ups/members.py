"""Members who sign up with their own link. They get no second link, so replacing that one ends all access."""

from collections.abc import AsyncIterator, Iterable, Sequence

from evenhand_directing.events.roster import GONE
from evenhand_directing.events.state import WITH_PAGES
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.members import matching
from evenhand_directing.members.register import Register
from evenhand_directing.sign_ups.places import Places, has_started, places_of
from evenhand_directing.sign_ups.state import ACTIVE, DECLINED, IN, is_sign_up
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED, EventSummary
from evenhand_proto.v1.member_links_pb2 import MemberSignUp
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.members_pb2 import MatchChoice
from evenhand_runtime.errors import Conflict, NotFound
from evenhand_runtime.store import DamagedJournal


def player_of(places: Places, register: Register, event_id: str, member_id: str) -> str:
    """Of the member's entry and sign-ups, one that has not gone, or else the latest. Empty for none."""
    entered = [key for event, key in register.entries_of(member_id) if event == event_id]
    signed = [key for one in register.group_of(member_id) for key in places.sign_ups.of_member.get(one, ())]
    own = [key for key in (*entered, *signed) if key in places.statuses]
    return next((key for key in own if places.statuses[key] in ACTIVE), own[-1] if own else "")


def bars_another(places: Places, player_id: str) -> bool:
    """A director's refusal stands, and so does an entry that may have a score."""
    if player_id in places.state.roster.entries and has_started(places.state):
        return True
    return places.statuses.get(player_id) in (*ACTIVE, DECLINED)


def link_entries(
    places: Places, event_id: str, player_ids: Sequence[str], register: Register
) -> list[MemberRecord]:
    """Whatever has become of their name and number since. An entry that has gone gives the member up."""
    state, held = places.state, {one.member_id: key for key, one in register.links_of(event_id).items()}
    entries, choices = state.roster.entries, []
    for key in player_ids:
        proven = places.sign_ups.everyone[key].form.member_id
        if proven not in register.members or key not in entries or register.member_of(event_id, key):
            continue
        member_id = register.current(proven).member_id
        if former := entries.get(held.get(member_id, "")):
            if former.status not in GONE or has_started(state):
                continue
            choices.append(MatchChoice(player_id=former.player_id, unlink=True))
        held[member_id] = key
        choices.append(MatchChoice(player_id=key, member_id=member_id))
    return matching.choose(register, matching.entrants_of(event_id, state), choices, False) if choices else []


async def _places(journals: Journals, event_id: str) -> Places:
    state = await journals.event(event_id, JUST_READ_SECONDS)
    return places_of(state, await journals.sign_ups(event_id, JUST_READ_SECONDS))


async def sign_ups_of(
    journals: Journals, register: Register, member_id: str, events: Iterable[EventSummary]
) -> AsyncIterator[MemberSignUp]:
    """For the member's page: where they stand until they have a player's page, and where they may sign up."""
    for event in events:
        if not event.HasField("sign_up") or event.status == EVENT_STATUS_FINISHED:
            continue
        try:
            places = await _places(journals, event.event_id)
        except (NotFound, DamagedJournal):
            continue
        player_id = player_of(places, register, event.event_id, member_id)
        if bars_another(places, player_id):
            standing = places.standing(player_id)
            if not (standing.entered and event.format in WITH_PAGES):
                yield MemberSignUp(event=event, standing=standing)
        elif not (event.private or event.sign_up.over):
            yield MemberSignUp(event=event)


async def require_no_sign_up(journals: Journals, register: Register, event_id: str, member_id: str) -> None:
    """At a club night's door, where they would be entered beside the place that they hold."""
    places = await _places(journals, event_id)
    if places.statuses.get(player_of(places, register, event_id, member_id)) in ACTIVE:
        raise Conflict("signed_up_already", "You have signed up already. Check in at the desk.")


async def require_seen(journals: Journals, event_id: str, player_id: str) -> None:
    """Anyone can type a member's name and number, and must not get the member's link from home for it."""
    if not is_sign_up(player_id):
        return
    places = await _places(journals, event_id)
    # Playing proves nothing by itself, as an event may be played from home.
    is_matched = player_id in (await journals.register(places.state.federation_id)).chosen.get(event_id, ())
    is_playing = has_started(places.state) and places.statuses.get(player_id) == IN
    if not (is_playing and is_matched) and player_id not in places.sign_ups.checked_in_at_ms:
        raise Conflict("check_in_first", "You can have your member's link once you have checked in.")
