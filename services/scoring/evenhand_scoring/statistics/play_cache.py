"""The hands and luck of the sessions asked about lately. A release or a correction redoes only its deal."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.results_pb2 import ListReleasedHandsRequest
from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_proto.v1.reveals_pb2 import DealCards, GetReleasedCardsRequest
from evenhand_rules.scoring import Row
from evenhand_runtime.errors import Unavailable
from evenhand_scoring.cache import IDLE_SECONDS
from evenhand_scoring.results import Results
from evenhand_scoring.statistics.counting import ShareCounter
from evenhand_scoring.statistics.deal_luck import DealLuck, deal_luck, table_all_ins
from evenhand_scoring.statistics.deal_play import DealPlay, read_deal

# A hand takes about 400 bytes, and an all-in as much as four. Two sessions of 5,000 players fit.
CAPACITY_HANDS = 60_000
ALL_IN_HANDS = 4
# Tables share recording with this, and on a laptop the interpreter too. So after reading a deal it rests
# this many times as long as that took.
REST_RATIO, MAX_REST_SECONDS = 5, 0.3


@dataclass(slots=True)
class _Deal:
    play: DealPlay
    # By whether cards that were not shown count.
    luck: dict[bool, DealLuck] = field(default_factory=dict)


@dataclass(slots=True)
class _Session:
    # A whole feed brings new rows. It may be of a restored journal, whose versions mean other hands.
    seated: Sequence[Row]
    deals: dict[int, _Deal] = field(default_factory=dict)
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    counting: asyncio.Lock = field(default_factory=asyncio.Lock)
    hands: int = 0
    used_at: float = 0.0


class PlayCache:
    def __init__(
        self,
        recording: ResultsClient,
        dealing: RevealsClient,
        counter: ShareCounter,
        capacity_hands: int = CAPACITY_HANDS,
    ) -> None:
        self._recording, self._dealing, self._counter = recording, dealing, counter
        self._capacity_hands = capacity_hands
        self._sessions: OrderedDict[tuple[str, int], _Session] = OrderedDict()

    async def plays(self, event_id: str, results: Results, through: int) -> list[DealPlay]:
        deals = await self._deals(self._use(event_id, results), event_id, results, through)
        return [deal.play for deal in deals]

    async def luck(self, event_id: str, results: Results, through: int, all_cards: bool) -> list[DealLuck]:
        """`all_cards` is for a closed session. Without it, only those shown at each table count."""
        session = self._use(event_id, results)
        deals = await self._deals(session, event_id, results, through)
        async with session.counting:
            cards: dict[int, DealCards] = {}
            for number, deal in enumerate(deals, 1):
                if all_cards in deal.luck:
                    continue
                hands, rules = deal.play.all_ins, results.rules
                all_ins = await asyncio.to_thread(table_all_ins, hands, rules, number, None)
                lacks_cards = any(all_in.lacks_cards for all_in in all_ins)
                if lacks_cards and all_cards:
                    cards = cards or await self._public_cards(event_id, results.session)
                    all_ins = await asyncio.to_thread(table_all_ins, hands, rules, number, cards.get(number))
                shares = await self._counter.shares(one.showdown for one in all_ins if one.showdown)
                luck = await asyncio.to_thread(deal_luck, all_ins, shares)
                deal.luck |= dict.fromkeys([all_cards] if lacks_cards else [False, True], luck)
        return [deal.luck[all_cards] for deal in deals]

    async def _public_cards(self, event_id: str, session: int) -> dict[int, DealCards]:
        request = GetReleasedCardsRequest(event_id=event_id, session=session)
        deals = (await self._dealing.get_released_cards(request)).deals
        if not any(cards.hole_cards for cards in deals):  # Dealing is the last to hear of a close.
            message = "The session is still closing. Try again in a moment."
            raise Unavailable("service_unavailable", message, service="dealing")
        return {cards.deal: cards for cards in deals}

    async def _deals(self, session: _Session, event_id: str, results: Results, through: int) -> list[_Deal]:
        numbers = range(1, through + 1)
        async with session.reading:
            rest = 0.0
            for number in numbers:
                held = session.deals.get(number)
                if held and held.play.version >= results.deal_versions[number]:
                    continue
                await asyncio.sleep(rest)
                began = time.monotonic()
                request = ListReleasedHandsRequest(
                    event_id=event_id, session=results.session, deal=number, with_shown_cards=True
                )
                released = await self._recording.list_released_hands(request)
                play = await asyncio.to_thread(read_deal, released, results.rules)
                session.deals[number] = _Deal(play)
                session.hands += _hands(play) - (_hands(held.play) if held else 0)
                self.trim()
                rest = min(REST_RATIO * (time.monotonic() - began), MAX_REST_SECONDS)
            return [session.deals[number] for number in numbers]

    def _use(self, event_id: str, results: Results) -> _Session:
        session = self._sessions.pop((event_id, results.session), None)
        if session is None or session.seated is not results.seated:
            session = _Session(results.seated, hands=len(results.seated))
        session.used_at = time.monotonic()
        self._sessions[event_id, results.session] = session
        return session

    def trim(self) -> None:
        """Forgets idle sessions. Over capacity it forgets the least recently used too, until one is left."""
        hands = sum(session.hands for session in self._sessions.values())
        idle_before = time.monotonic() - IDLE_SECONDS
        for key, session in list(self._sessions.items()):
            fits = hands <= self._capacity_hands or len(self._sessions) == 1
            if session.used_at >= idle_before and fits:
                break
            hands -= self._sessions.pop(key).hands


def _hands(play: DealPlay) -> int:
    return len(play.plays) + ALL_IN_HANDS * len(play.all_ins)
