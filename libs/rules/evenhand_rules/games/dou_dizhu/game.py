"""O7: the bidding, the kicks and the play."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from evenhand_rules.games.dou_dizhu.cards import (
    MOST_CARDS,
    RANKS,
    SEATS,
    Deal,
    holds,
    in_order,
    shuffled_deal,
    without,
)
from evenhand_rules.games.dou_dizhu.hints import hints_for, sensible_play
from evenhand_rules.games.dou_dizhu.plays import Play, plays_from, read_play
from evenhand_rules.games.dou_dizhu.position import (
    BIDDING,
    KICKING,
    OVER,
    PASS,
    PLAYING,
    PULLING,
    Position,
    SeatView,
)
from evenhand_rules.games.dou_dizhu.stakes import Stakes
from evenhand_rules.games.game import EVERYBODY, NOBODY, CardGame, Result
from evenhand_rules.online.settings import OnlineSettings
from evenhand_rules.refusals import Illegal, Malformed

BIDS = ("bid 1", "bid 2", "bid 3")
CALLS = (*BIDS, "kick", "pull", PASS)
# So that three players who have all gone away are not dealt to for ever.
MOST_DEALS = 5


def new_game(players: int, settings: OnlineSettings, secret: str) -> "DouDizhu":
    if players != len(SEATS):
        raise Malformed("wrong_player_count", f"Dou Dizhu is for 3 players, not {players}", count=players)
    return DouDizhu(partial(shuffled_deal, secret), settings)


class DouDizhu(CardGame):
    def __init__(
        self, dealer: Callable[[int], Deal], settings: OnlineSettings, most_deals: int = MOST_DEALS
    ) -> None:
        """`dealer` gives the cards of deal 1, 2 and so on."""
        super().__init__()
        self._dealer = dealer
        self._most_deals = most_deals
        self._kitty_face_up = settings.kitty_face_up
        self.stakes = Stakes(settings.base_points)
        self.deal_number = 0
        self._phase = BIDDING
        self._landlord = NOBODY
        self._plays_made: Counter[int] = Counter()
        self._to_beat: Play | None = None
        self._to_beat_seat = NOBODY
        self._deal_again()

    @property
    def to_move(self) -> int:
        return NOBODY if self.result else self._turn

    def legal_moves(self) -> list[str]:
        plays = plays_from(self._hands[self._turn], self._to_beat) if self._phase == PLAYING else []
        return [*self._calls(), *(play.cards for play in plays)]

    def check(self, move: str) -> str:
        if move not in CALLS and not (0 < len(move) <= MOST_CARDS and set(move) <= set(RANKS)):
            said = f"{move[:24]!r} is neither a call, such as bid 2 or pass, nor up to 20 cards of {RANKS}"
            raise Malformed("bad_move", said, move=move[:24])
        if self.result:
            raise Illegal("game_over", "the game is over")
        if move in self._calls():
            return move
        if self._phase == BIDDING and move in BIDS:
            raise Illegal("bid_too_low", f"a bid must be above {self.stakes.bid}", bid=self.stakes.bid)
        if self._phase == PLAYING and move == PASS:
            raise Illegal("must_lead", "the player who leads cannot pass")
        if self._phase != PLAYING or move in CALLS:
            raise Illegal("wrong_phase", f"{move} cannot be played during the {self._phase}", move=move)
        return self._checked_play(in_order(move))

    def view(self, seat: int) -> Position:
        is_to_move, stakes = seat == self.to_move != NOBODY, self.stakes
        sees_kitty = seat == EVERYBODY or (self._landlord and (self._kitty_face_up or seat == self._landlord))
        return Position(
            hand=self._hands.get(seat, ""),
            phase=self._phase,
            deal=self.deal_number,
            seats=tuple(self._seat_view(each, shows_hand=seat == EVERYBODY) for each in SEATS),
            to_move=self.to_move,
            landlord=self._landlord,
            kitty=self.deal.kitty if sees_kitty else "",
            base_points=stakes.base_points,
            bid=stakes.bid,
            bombs=stakes.bombs,
            spring=stakes.spring,
            multiple=stakes.multiple,
            to_beat=self._to_beat_seat,
            calls=self._calls() if is_to_move else (),
            hints=self._hints() if is_to_move else (),
        )

    def move_on_time_out(self) -> str:
        return PASS if PASS in self._calls() else self._hints()[0]

    def move_when_absent(self) -> str:
        """It never raises the stakes by a bid, a kick or a pull."""
        return sensible_play(self.view(self._turn))

    def result_of_leaving(self, seat: int) -> Result:
        points = tuple(-self.stakes.cost_of_leaving(seat) if each == seat else 0 for each in SEATS)
        return Result("ran_away", tuple(each for each in SEATS if each != seat), points)

    def _calls(self) -> tuple[str, ...]:
        return {
            BIDDING: (*BIDS[self.stakes.bid :], PASS),
            KICKING: ("kick", PASS),
            PULLING: ("pull", PASS),
            PLAYING: (PASS,) if self._to_beat else (),
            OVER: (),
        }[self._phase]

    def _hints(self) -> tuple[str, ...]:
        return hints_for(self._hands[self._turn], self._to_beat) if self._phase == PLAYING else ()

    def _checked_play(self, cards: str) -> str:
        if not holds(self._hands[self._turn], cards):
            raise Illegal("cards_not_held", f"player {self._turn} does not hold {cards}", cards=cards)
        if (play := read_play(cards)) is None:
            raise Illegal("not_a_play", "those cards are not one of the kinds of play", cards=cards)
        if self._to_beat and not play.beats(self._to_beat):
            said = "that does not beat the last play: it takes a higher one of its kind and length, or a bomb"
            raise Illegal("does_not_beat", said, cards=cards, last=self._to_beat.cards)
        return cards

    def _seat_view(self, seat: int, shows_hand: bool) -> SeatView:
        last = self._last.get(seat, "")
        return SeatView(
            cards_left=len(self._hands[seat]),
            hand=self._hands[seat] if shows_hand else "",
            last=last.cards if isinstance(last, Play) else last,
            last_kind=last.kind.name if isinstance(last, Play) else "",
            doubling=self.stakes.doubling(seat),
            stake=self.stakes.of(seat) if self._landlord else 0,
            cost_of_leaving=self.stakes.cost_of_leaving(seat),
        )

    def _deal_again(self) -> None:
        self.deal_number += 1
        self.deal = self._dealer(self.deal_number)
        self._hands = dict(zip(SEATS, map(in_order, self.deal.hands), strict=True))
        self._last: dict[int, Play | str] = {}
        self._turn = SEATS[0]

    def _apply(self, move: str) -> None:
        self._last[self._turn] = move
        if self._phase == BIDDING:
            self._bid(move)
        elif self._phase == PLAYING:
            self._play(move)
        else:
            self._double(move)

    def _bid(self, move: str) -> None:
        stakes = self.stakes
        if move != PASS:
            stakes.bid, stakes.bidder = BIDS.index(move) + 1, self._turn
        others = (_after(self._turn), _after(_after(self._turn)))
        rivals = [seat for seat in others if seat != stakes.bidder and self._last.get(seat) != PASS]
        if rivals and move != BIDS[-1]:
            self._turn = rivals[0]
        elif stakes.bidder:
            self._landlord = landlord = stakes.bidder
            self._hands[landlord] = in_order(self._hands[landlord] + self.deal.kitty)
            self._phase, self._turn, self._last = KICKING, _after(landlord), {landlord: self._last[landlord]}
        elif self.deal_number < self._most_deals:
            self._deal_again()
        else:
            self._end(Result("all_passed", points=(0,) * len(SEATS)))

    def _double(self, move: str) -> None:
        if move == "kick":
            self.stakes.kickers.add(self._turn)
        self.stakes.pulled = move == "pull"
        if self._phase == KICKING:
            self._turn = _after(self._turn)
        if self._turn == self._landlord:
            self._phase = PULLING if self._phase == KICKING and self.stakes.kickers else PLAYING

    def _play(self, move: str) -> None:
        seat = self._turn
        if move != PASS and (play := read_play(move)):
            self._last = {**self._last, seat: play} if self._to_beat else {seat: play}
            self._to_beat, self._to_beat_seat = play, seat
            self._hands[seat] = without(self._hands[seat], move)
            self._plays_made[seat] += 1
            self.stakes.bombs += play.is_bomb
        self._turn = _after(seat)
        if not self._hands[seat]:
            self._settle(landlord_won=seat == self._landlord)
        elif self._turn == self._to_beat_seat:
            self._to_beat, self._to_beat_seat = None, NOBODY

    def _settle(self, landlord_won: bool) -> None:
        made = self._plays_made
        self.stakes.spring = len(made) == 1 if landlord_won else made[self._landlord] == 1
        winners = tuple(seat for seat in SEATS if (seat == self._landlord) == landlord_won)
        points = tuple(self.stakes.of(seat) * (1 if seat in winners else -1) for seat in SEATS)
        self._end(Result("out_of_cards", winners, points))

    def _end(self, result: Result) -> None:
        self._phase, self.result = OVER, result


def _after(seat: int) -> int:
    return seat % len(SEATS) + 1
