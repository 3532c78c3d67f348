"""Dou Dizhu and hold'em online: a turn's clock and a bank, and the server playing for the absent (O7, E3)."""

from evenhand_rules.games.game import NOBODY, CardGame, Result
from evenhand_rules.online.match import (
    Action,
    Apply,
    Check,
    Kind,
    Match,
    SeatClock,
    Setup,
    TimeOut,
    as_given,
)

# The server plays for a seat after this part of a turn: soon, but slowly enough to be followed.
PACE = 1 / 40


class CardMatch(Match[CardGame]):
    def __init__(self, setup: Setup[CardGame]) -> None:
        super().__init__(setup)
        self._banks_ms = dict.fromkeys(self.seats, self.settings.bank_seconds * 1000)
        self._time_outs = dict.fromkeys(self.seats, 0)
        self._absent: set[int] = set()

    def _handlers(self) -> dict[Kind, tuple[Check, Apply]]:
        if self.outcome:
            return {}
        return {
            Kind.MOVE: (self._check_move, self._move),
            Kind.RESIGN: (self._check_leaving, self._leave),
            Kind.SIT_OUT: (self._check_presence, self._sit_out),
            Kind.RETURN: (self._check_presence, self._return),
        }

    @property
    def deadline_ms(self) -> int:
        if self.to_move == NOBODY:
            return self.turn_started_at_ms + self.settings.next_hand_seconds * 1000
        return self.turn_started_at_ms + self.settings.turn_seconds * 1000 + self._banks_ms[self.to_move]

    @property
    def due_at_ms(self) -> int:
        if self.to_move in self._absent or self.to_move in self.setup.house_seats:
            return self.turn_started_at_ms + round(self.settings.turn_seconds * 1000 * PACE)
        return self.deadline_ms + (self.settings.forgiven_ms if self.to_move else 0)

    def clocks(self) -> list[SeatClock]:
        return [SeatClock(self._banks_ms[seat], absent=seat in self._absent) for seat in self.seats]

    def server_step(self, at_ms: int) -> Action | TimeOut:
        if self.to_move in self.setup.house_seats:
            return self._house_move(at_ms)
        if self.to_move == NOBODY:
            return TimeOut(self.game.legal_moves()[0])
        is_absent = self.to_move in self._absent
        return TimeOut(self.game.move_when_absent() if is_absent else self.game.move_on_time_out())

    def time_out(self, step: TimeOut, at_ms: int) -> None:
        if (seat := self.to_move) and seat not in self._absent:
            self._banks_ms[seat] = 0
            self._time_outs[seat] += 1
            if self._time_outs[seat] >= self.settings.time_outs:
                self._absent.add(seat)
        self._play(step.move, at_ms)

    def _finish(self, result: Result, at_ms: int) -> None:
        """One that nobody won was never played, as when every deal was thrown in."""
        super()._finish(result if result.winners else Result(result.reason), at_ms)

    def _move(self, action: Action) -> None:
        over_ms = self._spent_ms(action) - self.settings.turn_seconds * 1000
        self._banks_ms[action.seat] = max(0, self._banks_ms[action.seat] - max(0, over_ms))
        self._return(action)
        self._play(action.text, action.at_ms)

    def _check_presence(self, action: Action) -> Action | None:
        is_so = (action.seat in self._absent) == (action.kind is Kind.SIT_OUT)
        return None if is_so else as_given(action)

    def _sit_out(self, action: Action) -> None:
        self._absent.add(action.seat)

    def _return(self, action: Action) -> None:
        self._absent.discard(action.seat)
        self._time_outs[action.seat] = 0

    def _check_leaving(self, action: Action) -> Action | None:
        goes_on = not self.setup.house_seats and not self.game.result_of_leaving(action.seat)
        return None if goes_on and action.seat in self._absent else as_given(action)

    def _leave(self, action: Action) -> None:
        if self.setup.house_seats:
            self.abandon("called_off", action.at_ms, (action.seat,))
        elif result := self.game.result_of_leaving(action.seat):
            self._finish(result, action.at_ms)
        else:
            self._sit_out(action)
