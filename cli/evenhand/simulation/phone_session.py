"""A session that is dealt on phones, played by simulated players."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from evenhand.simulation.phone import SimulatedPhone, without_others_turns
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
    # The deal that each table has reached.
    reached: dict[int, int] = {}

    def is_through(seen: GetSeatViewResponse) -> bool:
        view, own = seen.view, seen.own
        if view.session != session:
            return view.session > session
        deal = view.deal or view.setup.rules.deals + 1
        while on_hand and reached.setdefault(own.table, deal) < deal:
            reached[own.table] += 1
            on_hand()
        return own.out or not 0 < view.deal <= last_deal

    await together(phone.play_until(is_through, without_others_turns()) for phone in phones)
