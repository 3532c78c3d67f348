"""One hand from a shuffled deck: the recorder enters the cards that are turned up, as well as the actions."""

from dataclasses import dataclass, replace
from enum import StrEnum

from evenhand_rules.cards import Card, parse_card, require_distinct
from evenhand_rules.hand import BOARD_SIZE, Action, Hand, Kind, Setup, rank_by_cards, settle
from evenhand_rules.meet.freeze_out.button import Positions
from evenhand_rules.refusals import Illegal, Malformed


class Step(StrEnum):
    """What a recorder enters besides the players' actions."""

    OPEN = "open"
    STREET_DEALT = "street_dealt"
    PROPOSE = "propose"
    BARE_RESULT = "bare_result"
    UNDO = "undo"
    CONFIRM = "confirm"


RESULTS = (Step.PROPOSE, Step.BARE_RESULT, Step.CONFIRM)
# By their words. An exposed card earns the other tables' average (D6), and here there are no other tables.
KINDS: dict[str, Step | Kind] = {
    str(kind): kind for kind in (*Step, *Kind) if kind not in (Kind.DEAL, Kind.EXPOSED)
}


@dataclass(frozen=True, slots=True)
class Command:
    kind: Step | Kind
    hand: int
    step: int
    seat: int = 0
    amount: int = 0
    cards: tuple[Card, ...] = ()
    seats: tuple[int, ...] = ()
    chips: tuple[int, ...] = ()
    absent_seats: tuple[int, ...] = ()
    level: int = 0

    @property
    def action(self) -> Action:
        kind = Kind.DEAL if self.kind is Step.STREET_DEALT else Kind(self.kind)
        return Action(kind, self.seat, self.amount)


def result_range(setup: Setup, seat: int) -> tuple[int, int]:
    """A player loses no more than one opponent can match, and wins from each no more than their own stack."""
    own = setup.stacks[seat]
    matched = [min(own, stack) for other, stack in setup.stacks.items() if other != seat]
    if seat == setup.big_blind_seat:
        return -min(own, max(matched) + setup.big_blind_ante), sum(matched)
    return -max(matched), sum(matched) + setup.big_blind_ante


class PlayedHand:
    def __init__(self, opening: Command, setup: Setup, positions: Positions) -> None:
        self.positions = positions
        self.commands = [opening]
        self.hand = Hand(setup)
        self.board: list[Card] = []
        self.shown: dict[int, tuple[Card, ...]] = {}
        # Chips won or lost by seat, once a result has been put to the table.
        self.proposal: dict[int, int] | None = None

    @property
    def is_confirmed(self) -> bool:
        return self.commands[-1].kind is Step.CONFIRM

    def check(self, command: Command) -> Command:
        if self.proposal is not None and command.kind is not Step.CONFIRM:
            raise Illegal("result_proposed", "the result is with the table: confirm it, or undo it")
        if command.kind in RESULTS:
            self._result_of(command)
            return replace(command, cards=())
        self.hand.check(command.action)
        wanted = 2 if command.kind is Kind.SHOW else 0
        if command.kind is Step.STREET_DEALT:
            wanted = BOARD_SIZE[self.hand.street + 1] - len(self.board)
        if len(command.cards) != wanted:
            raise Malformed("wrong_card_count", f"this takes {wanted} cards", count=wanted)
        cards = tuple(map(parse_card, command.cards))
        require_distinct([*self.board, *(card for held in self.shown.values() for card in held), *cards])
        return replace(command, cards=cards)

    def apply(self, command: Command) -> None:
        if command.kind in RESULTS:
            self.proposal = self._result_of(command)
        else:
            self.hand.apply(command.action)
            if command.kind is Kind.SHOW:
                self.shown[command.seat] = command.cards
            else:
                self.board += command.cards
        self.commands.append(command)

    def undone(self) -> "PlayedHand | None":
        """Without its latest entry, which may be the opening."""
        if len(self.commands) == 1:
            return None
        earlier = PlayedHand(self.commands[0], self.hand.setup, self.positions)
        for command in self.commands[1:-1]:
            earlier.apply(command)
        return earlier

    def result(self) -> dict[int, int] | None:
        """The proposal, or else what the cards give if they leave no doubt."""
        if self.proposal is not None or not self.hand.can_settle or self._unseen():
            return self.proposal
        return settle(self.hand, rank_by_cards(self.hand, self.shown, self.board)).results

    def _contested(self) -> list[tuple[int, ...]]:
        return [pot.seats for pot in self.hand.pots() if len(pot.seats) > 1]

    def _unseen(self) -> list[int]:
        return sorted({seat for seats in self._contested() for seat in seats} - self.shown.keys())

    def _result_of(self, command: Command) -> dict[int, int]:
        if command.kind is Step.BARE_RESULT:
            return self._bare_result(command.chips)
        if command.kind is Step.PROPOSE and command.seats:
            return self._named_result(command.seats)
        if (known := self.result()) is not None:
            return known
        if not self.hand.can_settle:
            raise Illegal("hand_not_finished", "the hand has not reached its end")
        seats = ", ".join(map(str, self._unseen()))
        raise Illegal("cards_missing", f"enter the cards or the muck of seats {seats}", seats=seats)

    def _named_result(self, winners: tuple[int, ...]) -> dict[int, int]:
        results = settle(self.hand, [winners]).results
        if (known := self.result()) is not None:
            if known != results:
                raise Illegal("cards_disagree", "the cards that were entered give another result")
            return known
        if any(set(winners) - set(seats) for seats in self._contested()):
            raise Illegal("side_pots_need_cards", "the pots have different winners: enter the shown cards")
        best_shown, *beaten = rank_by_cards(self.hand, self.shown, self.board) or [[]]
        named_best = set(winners) & set(best_shown)
        if any(seat in winners for seats in beaten for seat in seats) or named_best not in (
            set(),
            set(best_shown),
        ):
            raise Illegal("cards_disagree", "the cards that were entered give another result")
        return results

    def _bare_result(self, chips: tuple[int, ...]) -> dict[int, int]:
        setup = self.hand.setup
        results = dict.fromkeys(setup.stacks, 0) | {seat: won for seat, won in enumerate(chips, 1) if won}
        for seat, won in results.items():
            if seat not in setup.stacks:
                raise Illegal("winner_not_at_table", f"nobody is playing in seat {seat}", seat=seat)
            least, most = result_range(setup, seat)
            if not least <= won <= most or won % setup.smallest_chip:
                message = f"seat {seat}'s result must be from {least:,} to {most:,}, in whole chips"
                raise Illegal("impossible_result", message, seat=seat, least=least, most=most)
        if total := sum(results.values()):
            raise Illegal(
                "chips_do_not_add_up", f"the results add up to {total:,}, not 0", total=total, wanted=0
            )
        return results
