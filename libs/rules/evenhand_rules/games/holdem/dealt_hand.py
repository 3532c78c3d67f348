"""One hand of a table, with its cards."""

from math import gcd

from evenhand_rules.deals.shuffle import make_deal
from evenhand_rules.duplicate import deal_setup
from evenhand_rules.hand import BOARD_SIZE, Action, Hand, Kind, Legal, rank_by_cards, settle
from evenhand_rules.hand.legality import MAX_ENTRIES, SIZED
from evenhand_rules.hand.showdown import dealers_action
from evenhand_rules.online.settings import OnlineSettings


class DealtHand:
    def __init__(self, number: int, players: int, settings: OnlineSettings, secret: str) -> None:
        setup = deal_setup(
            number,
            seats=players,
            occupied=range(1, players + 1),
            stack=settings.stack,
            small_blind=settings.small_blind,
            big_blind=settings.big_blind,
            smallest_chip=gcd(settings.small_blind, settings.big_blind, settings.stack),
        )
        deal = make_deal(secret, "", number, players)
        self.number = number
        self.hole_cards = dict(enumerate(deal.hole_cards, 1))
        self.whole_board = deal.board
        self.engine = Hand(setup)
        self.actions: list[Action] = []
        # By seat. Empty until the hand has ended.
        self.results: tuple[int, ...] = ()
        self._go_on()

    @property
    def board(self) -> tuple[str, ...]:
        return self.whole_board[: BOARD_SIZE[self.engine.street]]

    @property
    def has_too_many_raises(self) -> bool:
        return len(self.actions) >= MAX_ENTRIES

    def legal(self) -> Legal | None:
        legal = self.engine.legal()
        if legal and legal.max_to and self.has_too_many_raises:
            kinds: tuple[Kind, ...] = tuple(kind for kind in legal.kinds if kind not in SIZED)
            return legal._replace(kinds=kinds, min_to=legal.all_in_to)
        return legal

    def act(self, action: Action) -> None:
        self._enter(action)
        self._go_on()

    def _enter(self, action: Action) -> None:
        self.engine.apply(action)
        self.actions.append(action)

    def _go_on(self) -> None:
        """To the next turn, or to the result."""
        engine = self.engine
        while action := dealers_action(engine, self.hole_cards, self.whole_board):
            self._enter(action)
        if engine.can_settle:
            results = settle(engine, rank_by_cards(engine, self.hole_cards, self.whole_board)).results
            self.results = tuple(results[seat] for seat in self.hole_cards)
