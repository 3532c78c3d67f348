"""What a director who plays is refused, or not shown (E2). docs/access.md gives the outline."""

from collections.abc import Iterable

from evenhand_directing.events.state import EventState
from evenhand_directing.passes.links import Link
from evenhand_directing.running.session import CLOSED, OPEN, PAUSED, Session
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.running_pb2 import Protest
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Forbidden


def session_in_play(state: EventState) -> Session | None:
    session = state.latest_started
    return session if session and session.phase != CLOSED else None


def plays_now(state: EventState, caller: Caller) -> bool:
    return bool(caller.player_id and session_in_play(state))


def require_not_playing(caller: Caller) -> None:
    if caller.player_id:
        raise Forbidden(
            "director_plays_in_event", "You play in this event, so another director must do this."
        )


def require_not_playing_now(state: EventState, caller: Caller) -> None:
    if plays_now(state, caller):
        message = "You play in this event, so you can do this only between sessions."
        raise Forbidden("director_in_play", message)


def require_no_stand_in(state: EventState, caller: Caller) -> None:
    """A key may be in the hands of a director who plays, so it is refused the copies that they are."""
    if caller.is_key and state.playing_directors:
        message = "A director plays in this event, so an API key cannot do this now. Another director can."
        raise Forbidden("key_while_director_plays", message)


def may_see_link(state: EventState, caller: Caller, link: Link) -> bool:
    """They hand out links that nobody has opened, between sessions. Any other takes a replacement."""
    return caller.player_id in ("", link.player_id) or not (link.holder or session_in_play(state))


def shown_protest(session: Session, caller: Caller, protest: Protest) -> Protest:
    """What it says may be about a deal that the director has yet to play."""
    if not (caller.player_id or caller.is_key) or session.phase not in (OPEN, PAUSED):
        return protest
    shown = Protest.FromString(protest.SerializeToString())
    if protest.lodged.actor_id != caller.subject:
        shown.text, shown.text_withheld = "", True
    if protest.decided.actor_id != caller.subject:
        shown.decision = ""
    return shown


def shown_audit(state: EventState, caller: Caller, entries: Iterable[AuditEntry]) -> list[AuditEntry]:
    """Until the session closes: nothing that others did at its tables, and no reason that they gave since."""
    if not (caller.player_id and (session := session_in_play(state))):
        return list(entries)
    shown = []
    for entry in entries:
        if entry.stamp.actor_id == caller.subject or entry.stamp.at_ms < session.opened_at_ms:
            shown.append(entry)
        elif not (entry.session == session.number and (entry.table or entry.deal)):
            shown.append(AuditEntry.FromString(entry.SerializeToString()))
            shown[-1].reason = ""
    return shown
