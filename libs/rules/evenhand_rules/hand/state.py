"""A hand in play: whose turn it is, and where the chips are."""

from collections.abc import Iterable
from functools import cache

from evenhand_rules.hand.actions import CALL, CHECK, DEAL, FOLD, Action, Kind, Legal, Phase, Played, Street
from evenhand_rules.hand.legality import IN_TURN, check_action, legal_actions
from evenhand_rules.hand.pots import Pot, build_pots
from evenhand_rules.hand.setup import Setup, post_forced_bets

_STREETS = tuple(Street)
_FOLDS = frozenset({FOLD, Kind.TIME_CALLED})
# Entries without an amount are few, and cheaper to share than to make.
_played = cache(Played)


class Hand:
    """Read the attributes freely, and change them only through `apply`. Chips are keyed by seat."""

    def __init__(self, setup: Setup, actions: Iterable[Action] = ()) -> None:
        forced = post_forced_bets(setup)
        last_blind_seat, price = (
            setup.straddles[-1] if setup.straddles else (setup.big_blind_seat, setup.big_blind)
        )
        self.setup = setup
        self.phase = Phase.BETTING
        self.street = Street.PREFLOP
        self.actor: int | None = None
        # The felt's three zones: the stack, this round's bet, and earlier bets with the ante.
        self.stacks = forced.stacks
        self.bets = forced.bets
        self.paid = forced.antes
        # Blinds of empty seats (D4) and the chips of exposed hands (D6).
        self.house_money = forced.house_money
        self.big_blind_ante = forced.big_blind_ante
        # The bet to match, and the least that a raise adds to it.
        self.price = price
        self.full_raise = price if setup.straddles else setup.min_bet or price
        # Clockwise from the left of the button.
        self.live = setup.seats_after(setup.button)
        self.shown: list[int] = []
        self.mucked: list[int] = []
        self.exposed: list[int] = []
        self.acted: set[int] = set()
        self.last_raiser: int | None = None
        # H2: the only player with chips, whose turn in the round just ended was passed over, and what
        # that turn would have allowed.
        self.excused: Legal | None = None
        self.log: list[Played] = []
        self._waiting = [
            seat for seat in setup.seats_after(last_blind_seat) if self.stacks[seat] or seat in setup.absent
        ]
        self._pass_turn()
        for action in actions:
            self.apply(action)

    @property
    def pot(self) -> int:
        """Everything that has left the stacks, this round's bets and house money included."""
        return sum(self.paid.values()) + sum(self.bets.values()) + self.house_money + self.big_blind_ante

    @property
    def betting_is_over(self) -> bool:
        """For the rest of the hand, so that cards may be shown, even with streets still to deal."""
        if self.phase is Phase.DEALING:
            return len(self._with_chips()) < 2
        return self.phase is not Phase.BETTING

    @property
    def can_settle(self) -> bool:
        return self.phase is Phase.SHOWDOWN or self.phase is Phase.UNCONTESTED

    @property
    def to_show(self) -> tuple[int, ...]:
        """Who has yet to show or muck: the last round's last raiser first. Any order is accepted."""
        if not self.betting_is_over or self.phase is Phase.UNCONTESTED:
            return ()
        order = self.setup.seats_after(self.last_raiser - 1) if self.last_raiser else self.live
        return tuple(seat for seat in order if seat in self.live and seat not in self.shown)

    def pots(self) -> list[Pot]:
        """The main pot and side pots of the finished rounds. Bets still in front of players are in none."""
        return build_pots(self.paid, self.house_money + self.big_blind_ante, self.live, self.mucked)

    def legal(self) -> Legal | None:
        """None when it is nobody's turn to bet."""
        return None if self.actor is None else legal_actions(self, self.actor)

    def check(self, action: Action) -> None:
        """Raises Malformed or Illegal exactly where `apply` would, and changes nothing."""
        check_action(self, action)

    def copy(self) -> "Hand":
        twin = object.__new__(Hand)
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if isinstance(value, dict | list | set) else value)
        return twin

    def apply(self, action: Action) -> None:
        check_action(self, action)
        kind, seat, _ = action
        if kind in _FOLDS:
            self.log.append(_played(kind, seat, self.street))
            self.live.remove(seat)
            del self._waiting[0]
            self._pass_turn()
        elif kind is CHECK:
            self.log.append(_played(kind, seat, self.street))
            self.acted.add(seat)
            del self._waiting[0]
            self._pass_turn()
        elif kind in IN_TURN:
            self._put_in(action)
        elif kind is DEAL:
            self._open_street()
        else:
            self._show_or_kill(kind, seat)

    def _put_in(self, action: Action) -> None:
        kind, seat, amount = action
        all_in_to = self.bets[seat] + self.stacks[seat]
        total = all_in_to if kind is Kind.ALL_IN else amount or min(self.price, all_in_to)
        self.stacks[seat] = all_in_to - total
        self.bets[seat] = total
        self.acted.add(seat)
        if total > self.price:
            kind = Kind.RAISE if self.price else Kind.BET
            self.full_raise = max(self.full_raise, total - self.price)
            self.price = total
            self.last_raiser = seat
            self._waiting = self._others_in_turn(seat)
        else:
            kind = CALL
            del self._waiting[0]
        self.log.append(Played(kind, seat, self.street, total, total == all_in_to))
        self._pass_turn()

    def _others_in_turn(self, seat: int) -> list[int]:
        place = self.live.index(seat)
        others = self.live[place + 1 :] + self.live[:place]
        return [other for other in others if self.stacks[other] or other in self.setup.absent]

    def _show_or_kill(self, kind: Kind, seat: int) -> None:
        self.log.append(Played(kind, seat, self.street))
        if kind is Kind.SHOW:
            self.shown.append(seat)
            return
        if kind is Kind.MUCK:
            self.mucked.append(seat)
        elif kind is Kind.EXPOSED:
            self.exposed.append(seat)
            self.house_money += self.paid[seat] + self.bets[seat]
            self.paid[seat] = self.bets[seat] = 0
            if seat == self.setup.big_blind_seat:
                self.house_money += self.big_blind_ante
                self.big_blind_ante = 0
        if seat in self.live:
            self._drop(seat)

    def _drop(self, seat: int) -> None:
        self.live.remove(seat)
        if seat in self._waiting:
            self._waiting.remove(seat)
        if self.phase is Phase.BETTING:
            self._pass_turn()
        elif len(self.live) == 1:
            self.phase = Phase.UNCONTESTED

    def _open_street(self) -> None:
        self.street = _STREETS[self.street + 1]
        self.log.append(_played(DEAL, 0, self.street))
        self.excused = None
        able = self._with_chips()
        if len(able) < 2:
            self._close_round()
            return
        self.phase = Phase.BETTING
        self.last_raiser = None
        self._waiting = able
        self.actor = able[0]

    def _pass_turn(self) -> None:
        waiting = self._waiting
        # The usual case: two more players have chips and a turn to come, so the first has a choice to make.
        if len(waiting) > 1 and not self.setup.absent:
            self.actor = waiting[0]
            return
        while waiting and len(self.live) > 1:
            seat = waiting[0]
            if seat in self.setup.absent:
                self.log.append(Played(FOLD, seat, self.street, automatic=True))
                self.live.remove(seat)
            elif self._has_nothing_to_decide(seat):
                self.excused = legal_actions(self, seat)
            else:
                self.actor = seat
                return
            del waiting[0]
        self._close_round()

    def _has_nothing_to_decide(self, seat: int) -> bool:
        for other in self.live:
            if other != seat and (self.stacks[other] or self.bets[other] > self.bets[seat]):
                return False
        return True

    def _with_chips(self) -> list[int]:
        return [seat for seat in self.live if self.stacks[seat]]

    def _close_round(self) -> None:
        called, highest = sorted(self.bets.values())[-2:]
        for seat, bet in self.bets.items():
            if bet:
                uncalled = highest - called if bet == highest else 0
                self.stacks[seat] += uncalled
                self.paid[seat] += bet - uncalled
                self.bets[seat] = 0
        self.actor = None
        self.price = 0
        self.full_raise = self.setup.min_bet or self.setup.big_blind
        self.acted.clear()
        self._waiting = []
        if len(self.live) == 1:
            self.phase = Phase.UNCONTESTED
        else:
            self.phase = Phase.SHOWDOWN if self.street is Street.RIVER else Phase.DEALING
