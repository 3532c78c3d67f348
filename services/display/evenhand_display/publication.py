"""What the public may see of each session's released play, by the director's choices."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from evenhand_proto.v1.events_pb2 import SESSION_PHASE_CLOSED, Event, EventSession, Publication

MINUTE_MS = 60_000


@dataclass(frozen=True, slots=True)
class Visibility:
    released: int
    # The deals whose results, play and boards are public.
    deals: int
    hidden: bool
    # Who plays, and so who survived the cuts before.
    seating: bool
    # Even before the first deal, the standings show the carry-over, and so the ranks of the session before.
    standings: bool
    hole_cards: bool
    # Closed, and nothing held back: the cut, the secret and the hand record are public.
    complete: bool


def visibility(event: Event, release_times: Mapping[int, Sequence[int]], now_ms: int) -> Iterator[Visibility]:
    """One for each session. `release_times` has each opened session's deals."""
    earlier_complete = cuts_public = True
    for session in event.sessions:
        times = release_times.get(session.session, ())
        closed = session.phase == SESSION_PHASE_CLOSED
        hidden = event.publication.hide_scoreboard or (session.rules.scoreboard_hidden and not closed)
        standings = earlier_complete and not hidden and session.session in release_times
        deals = past_the_delay(event.publication, times, session.rules.deals, now_ms) if standings else 0
        complete = standings and closed and deals == len(times)
        hole_cards = standings and (closed or event.publication.broadcast_hole_cards)
        yield Visibility(len(times), deals, hidden, cuts_public, standings, hole_cards, complete)
        earlier_complete = complete
        cuts_public = cuts_public and (complete or not _thins_the_field(session))


def past_the_delay(publication: Publication, release_times: Sequence[int], planned: int, now_ms: int) -> int:
    released = len(release_times)
    # After the last deal no further ones come to push the rest out, and nobody is left to be helped.
    limit = released if released >= planned else max(0, released - publication.delay_deals)
    if not publication.delay_minutes:
        return limit
    latest_ms = now_ms - publication.delay_minutes * MINUTE_MS
    # A deal of unknown age stays hidden.
    return next(
        (deal for deal, at_ms in enumerate(release_times[:limit]) if not 0 < at_ms <= latest_ms), limit
    )


def _thins_the_field(session: EventSession) -> bool:
    return session.rules.HasField("advance") or session.rules.HasField("three_stack")
