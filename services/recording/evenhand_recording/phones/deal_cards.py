"""The cards of the deals that are open on phones. They stay in memory, and out of the journal."""

import asyncio

from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_proto.v1.reveals_pb2 import RevealCardsRequest
from evenhand_recording.state import Play
from evenhand_recording.state.session import Cards
from evenhand_rules.hand import BOARD_SIZE


class DealCards:
    def __init__(self, dealing: RevealsClient) -> None:
        self._dealing = dealing
        self._asking: dict[tuple[int, int], asyncio.Future[None]] = {}

    async def fetch(self, event_id: str, play: Play, deal: int) -> None:
        """Puts a deal that is open, or due to open, in `play.cards`. All its tables share one call."""
        if deal in play.cards:
            return
        key = (id(play), deal)
        if key not in self._asking:
            self._asking[key] = asyncio.ensure_future(self._ask(event_id, play, deal))
            self._asking[key].add_done_callback(lambda _: self._asking.pop(key).exception())
        await asyncio.shield(self._asking[key])

    async def _ask(self, event_id: str, play: Play, deal: int) -> None:
        request = RevealCardsRequest(
            event_id=event_id,
            session=play.number,
            deal=deal,
            board_cards=BOARD_SIZE[-1],
            seats=range(1, play.rules.seats + 1),
            resent=deal <= play.released,
        )
        given = await self._dealing.reveal_cards(request)
        hole_cards = {held.seat: tuple(held.cards) for held in given.hole_cards}
        play.cards[deal] = Cards(tuple(given.board), hole_cards, given.house_seed)
