"""Hole cards cross a network without HTTPS only with the director's consent."""

from evenhand_directing.events.state import EventState
from evenhand_directing.running.plan import is_on_phones
from evenhand_directing.running.session import CLOSED
from evenhand_runtime.errors import Conflict


def lacks_consent(state: EventState, session: int, plain_http: bool) -> bool:
    """`plain_http` is the platform's setting of that name."""
    return plain_http and is_on_phones(state, session) and not state.settings.allow_plain_http


def require_consent(state: EventState, session: int, plain_http: bool) -> None:
    if lacks_consent(state, session, plain_http):
        raise Conflict(
            "plain_http",
            "The pages are served without HTTPS, so others on the network could read the players' cards. "
            "Start Evenhand with --tls, or have the director allow plain HTTP for this event.",
        )


def require_consent_in_play(state: EventState) -> None:
    """For a server that has come back without HTTPS. To a browser it is another site, so phones ask anew."""
    if (session := state.latest_started) and session.phase != CLOSED:
        require_consent(state, session.number, plain_http=True)
