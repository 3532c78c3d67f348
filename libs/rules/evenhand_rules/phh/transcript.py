"""A hand's actions in PHH's notation, in a form that other readers of PHH also accept."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from evenhand_rules.cards import Card
from evenhand_rules.hand import BOARD_SIZE, Action, Hand, Kind, Phase, Played, Street
from evenhand_rules.phh.notation import UNKNOWN

_FOLDS = (Kind.FOLD, Kind.TIME_CALLED, Kind.KILL)
_SHOWS = (Kind.SHOW, Kind.MUCK)


class Transcript:
    """Follows the hand as a reader will replay it, which is with nobody absent: their folds are written."""

    def __init__(self, hand: Hand, hole_cards: Mapping[int, Sequence[Card]], board: Sequence[Card]) -> None:
        self._hand = hand
        self._reader = Hand(replace(hand.setup, absent=frozenset()))
        self._hole_cards = {seat: "".join(hole_cards.get(seat, [UNKNOWN] * 2)) for seat in hand.stacks}
        self._board = board
        self.players = {seat: number for number, seat in enumerate(self._reader.live, 1)}
        self.actions = [f"d dh p{number} {self._hole_cards[seat]}" for seat, number in self.players.items()]
        self.rulings: list[dict[str, object]] = []
        self.time_called: list[int] = []
        # Where a ruling took chips or hands out of play, the exact order and amounts matter.
        self._is_literal = any(played.kind in (Kind.KILL, Kind.EXPOSED) for played in hand.log)
        self._write_hand()

    def _write_hand(self) -> None:
        log = self._hand.log
        for index, played in enumerate(log):
            if not self._is_literal and self._reader.betting_is_over and not played.automatic:
                self._write_showdown(log[index:])
                return
            self._write(played)
        if not self._is_literal:
            self._write_showdown([])

    def _write(self, played: Played) -> None:
        kind, seat = played.kind, played.seat
        if kind is Kind.DEAL:
            self._reader.apply(Action(kind))
            self._write_street(played.street)
        elif kind in _SHOWS:
            self._reader.apply(Action(kind, seat))
            self._write_show(kind, seat)
        elif kind is Kind.EXPOSED or (kind in _FOLDS and seat != self._reader.actor):
            kind = kind if kind is Kind.EXPOSED else Kind.KILL
            self._reader.apply(Action(kind, seat))
            self.rulings.append({"after": len(self.actions), "kind": kind, "player": self.players[seat]})
        else:
            self._write_turn(played)

    def _write_turn(self, played: Played) -> None:
        reader, seat = self._reader, played.seat
        if played.kind in _FOLDS:
            action, text = Action(Kind.FOLD, seat), "f"
        elif played.kind in (Kind.BET, Kind.RAISE) and (self._is_literal or self._can_be_called(seat)):
            action, text = Action(played.kind, seat, played.amount), f"cbr {played.amount}"
        else:
            # A raise that nobody can call is a call once the excess is back, and PokerKit knows no other.
            action, text = Action(Kind.CALL if reader.bets[seat] < reader.price else Kind.CHECK, seat), "cc"
        reader.apply(action)
        self.actions.append(f"p{self.players[seat]} {text}")
        if played.kind is Kind.TIME_CALLED:
            self.time_called.append(len(self.actions))
        if not self._is_literal and reader.excused and self._had_a_turn_coming(reader.excused.seat):
            self.actions.append(f"p{self.players[reader.excused.seat]} cc")

    def _can_be_called(self, seat: int) -> bool:
        reader = self._reader
        return any(
            reader.stacks[other] + reader.bets[other] > reader.price for other in reader.live if other != seat
        )

    def _had_a_turn_coming(self, seat: int) -> bool:
        """PokerKit waits for an excused player's check, unless their blind covered everyone all along."""
        if self._reader.street is not Street.PREFLOP:
            return True
        start = Hand(self._reader.setup)
        return any(
            start.stacks[other] + start.bets[other] > start.bets[seat]
            for other in start.live
            if other != seat
        )

    def _write_showdown(self, rest: Sequence[Played]) -> None:
        """In PHH every hand is shown or mucked as soon as the betting is over, ahead of any streets left."""
        if self._reader.phase is Phase.UNCONTESTED:
            return
        decided = {played.seat: played.kind for played in rest if played.kind in _SHOWS}
        for seat in self._reader.to_show:
            decided.setdefault(seat, Kind.SHOW)
        for seat, kind in decided.items():
            self._write_show(kind, seat)
        for street in list(Street)[self._reader.street + 1 : self._hand.street + 1]:
            self._write_street(street)

    def _write_show(self, kind: Kind, seat: int) -> None:
        cards = f" {self._hole_cards[seat]}" if kind is Kind.SHOW else ""
        self.actions.append(f"p{self.players[seat]} sm{cards}")

    def _write_street(self, street: Street) -> None:
        board = [*self._board, *[UNKNOWN] * BOARD_SIZE[-1]]
        self.actions.append(f"d db {''.join(board[BOARD_SIZE[street - 1] : BOARD_SIZE[street]])}")
