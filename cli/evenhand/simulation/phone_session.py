"""A session that is dealt on phones, played by simulated players."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from evenhand.simulation.phone import SimulatedPhone
from evenhand.simulation.together import together
from evenhand_proto.v1.seats_pb2 import GetSeatViewResponse
from evenhand_rules.settings import EventSettings, PhoneRules

# Nothing waits, and the bank is the largest, so that a slow machine times nobody out and changes no result.
QUICK = PhoneRules(next_deal_seconds=0, house_turn_ms=0, bank_seconds=3_600)


def quick_phones(settings: EventSettings) -> EventSettings:
    return replace(settings, phones=QUICK, allow_plain_http=True)


async def play_phones(
    phones: Iterable[SimulatedPhone], session: int, last_deal: int, on_hand: Callable[[], None] | None = None
) -> None:
    """Until every table where one of them sits has finished that deal of an open session."""
    reported: set[tuple[int, int]] = set()

    def is_through(seen: GetSeatViewResponse) -> bool:
        view, own = seen.view, seen.own
        if view.session != session:
            return view.session > session
        if on_hand and view.hand.chips and (own.table, view.hand.deal) not in reported:
            reported.add((own.table, view.hand.deal))
            on_hand()
        return own.out or not 0 < view.deal <= last_deal

    await together(phone.play_until(is_through) for phone in phones)
