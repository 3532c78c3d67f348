"""How a director comes to play (E2). `embargo` has what is kept from them afterwards."""

from evenhand_directing.events.audit import audit_trail
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.passes import links
from evenhand_directing.peers import Peers
from evenhand_directing.players import embargo
from evenhand_directing.players.link_lists import described
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.players_pb2 import PlayerLink
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, no_answer
from evenhand_runtime.settings import Settings

# Kinds in the audit trail. Their actor had a kit's passphrase, which opens every deal.
OPENED_A_KIT = ("kit_restored", "deals_recovered")
# Their actor was shown play that may not be released yet.
LOOKED_AT_PLAY = ("table_inspected", "paper_previewed")


def _knows_cards() -> Conflict:
    return Conflict(
        "knows_cards", "You have had access to this event's unplayed cards, so you cannot play in it."
    )


def take_entry(state: EventState, account_id: str, player_id: str) -> list[EventRecord]:
    held = state.playing_directors.get(account_id, "")
    if held == player_id:
        return []
    if account_id in state.saw_cards:
        raise _knows_cards()
    # A new entry list gives everyone a new id.
    if held in state.roster.entries:
        name = state.roster.entries[held].name
        raise Conflict("already_playing", f"You already play in this event, as {name}.", name=name)
    entry = state.roster.entry(player_id)
    if entry.house or player_id in state.playing_directors.values():
        raise Conflict("entry_taken", f"You cannot play as {entry.name}.", name=entry.name)
    return [
        EventRecord(director_plays=EventRecord.PlayingDirector(account_id=account_id, player_id=player_id))
    ]


async def require_unseen_cards(journals: Journals, peers: Peers, event_id: str, account_id: str) -> None:
    state = await journals.event(event_id)
    if account_id in state.playing_directors:
        return
    if account_id in state.saw_cards:
        raise _knows_cards()
    entries, missing = await audit_trail(journals, peers, event_id)
    # Playing shows a director no cards.
    if missing := [service for service in missing if service != "playing"]:
        raise no_answer(missing[0])
    own = [entry for entry in entries if entry.stamp.actor_id == account_id]
    if any(entry.kind in OPENED_A_KIT for entry in own):
        raise _knows_cards()
    session = in_play.number if (in_play := embargo.session_in_play(state)) else 0
    if session and any(entry.kind in LOOKED_AT_PLAY and entry.session == session for entry in own):
        message = f"You have looked at play in session {session}. You can take a seat once it has closed."
        raise Conflict("saw_play", message, session=session)


async def play_as_director(
    journals: Journals, settings: Settings, event_id: str, caller: Caller, player_id: str
) -> PlayerLink:
    """Makes an entry the caller's own, for good, and gives its link. Safe to repeat.

    Unless the caller has only just made the event, `require_unseen_cards` comes first.
    """
    stamp = caller.stamp("director")
    state = await journals.change_event(
        event_id, stamp, lambda state: take_entry(state, caller.subject, player_id)
    )
    passes = await journals.change_passes(
        event_id, stamp, lambda held: links.make_links(held.links, [player_id])
    )
    return described(settings, event_id, state, passes.links.of_player[player_id])
