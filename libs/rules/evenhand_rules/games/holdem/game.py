"""A table: its hands in turn, and everyone's net chips."""

from collections.abc import Sequence

from evenhand_rules.games.game import NOBODY, CardGame, Result
from evenhand_rules.games.holdem.dealt_hand import DealtHand
from evenhand_rules.games.holdem.moves import NEXT_HAND, read_move, spell_move
from evenhand_rules.games.holdem.position import Position, position_of
from evenhand_rules.hand import Illegal
from evenhand_rules.hand.legality import SIZED, TOO_MANY_RAISES
from evenhand_rules.online.settings import OnlineSettings


class Holdem(CardGame):
    def __init__(self, players: int, settings: OnlineSettings, secret: str) -> None:
        super().__init__()
        self._players, self._settings, self._secret = players, settings, secret
        self._hand_count = players * settings.orbits
        self.hands: list[DealtHand] = []
        self._deal()

    @property
    def to_move(self) -> int:
        return self.hands[-1].engine.actor or NOBODY

    @property
    def net_chips(self) -> tuple[int, ...]:
        """By seat, over the hands that have ended."""
        ended = (dealt.results for dealt in self.hands if dealt.results)
        return tuple(map(sum, zip([0] * self._players, *ended, strict=True)))

    def legal_moves(self) -> Sequence[str]:
        dealt = self.hands[-1]
        if not (legal := dealt.legal()):
            return [] if self.result else [NEXT_HAND]
        moves = []
        for kind in legal.kinds:
            amounts = range(legal.min_to, legal.max_to + 1, dealt.engine.setup.smallest_chip)
            moves += [f"{kind} {amount}" for amount in amounts] if kind in SIZED else [str(kind)]
        return moves

    def check(self, move: str) -> str:
        action = None if move == NEXT_HAND else read_move(move, self.to_move)
        dealt = self.hands[-1]
        if self.result:
            raise Illegal("game_over", "the game is over")
        if action is None:
            if not dealt.results:
                raise Illegal("hand_not_finished", "the hand has not reached its end")
            return move
        if dealt.results:
            raise Illegal("between_hands", "the hand is over, and the next has not been dealt")
        if action.kind in SIZED and dealt.has_too_many_raises:
            raise Illegal("too_many_raises", TOO_MANY_RAISES)
        dealt.engine.check(action)
        return spell_move(action)

    def view(self, seat: int) -> Position:
        return position_of(self.hands[-1], seat, self._hand_count, self.net_chips)

    def move_on_time_out(self) -> str:
        legal = self.hands[-1].legal()
        return "fold" if legal and legal.to_call else "check"

    def move_when_absent(self) -> str:
        return "fold"

    def result_of_leaving(self, seat: int) -> None:
        """A leaver is blinded off."""

    def _apply(self, move: str) -> None:
        if move != NEXT_HAND:
            self.hands[-1].act(read_move(move, self.to_move))
        elif len(self.hands) < self._hand_count:
            self._deal()
        else:
            points = self.net_chips
            winners = tuple(seat for seat, net in enumerate(points, 1) if net == max(points) > 0)
            self.result = Result("played_out", winners, points)

    def _deal(self) -> None:
        self.hands.append(DealtHand(len(self.hands) + 1, self._players, self._settings, self._secret))


def new_game(players: int, settings: OnlineSettings, secret: str) -> Holdem:
    return Holdem(players, settings, secret)
