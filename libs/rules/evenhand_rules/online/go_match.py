"""Go online: the marking of dead stones, and the count (O4)."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from evenhand_rules.games.game import NOBODY, Result
from evenhand_rules.games.go import Go
from evenhand_rules.online.board_match import BoardMatch, opponent_of
from evenhand_rules.online.match import Action, Apply, Check, Kind, Setup, Stage, TimeOut, as_given

LAST_COUNT = 3
# Two who keep changing the marks are never silent. After this many times the silence allowed, play resumes.
LONGEST_MARKING = 3
# Byo-yomi never runs out, so this ends a game that is played only to keep the other waiting.
MOST_MOVES = 1_500


@dataclass(frozen=True, slots=True)
class Marking:
    dead: list[str]
    area: str
    areas: tuple[int, int]
    count: int
    silent_at_ms: list[int]
    changed_by: int


class GoMatch(BoardMatch[Go]):
    negotiable = ("main_seconds", "byo_yomi_seconds", "periods")
    can_be_drawn = False

    def __init__(self, setup: Setup[Go]) -> None:
        super().__init__(setup)
        self.dead: frozenset[str] = frozenset()
        self._counts = self._passes = 0
        self._changed_by = NOBODY
        # Since when each seat has owed a word on the marking. Empty during play.
        self._silent_since_ms: dict[int, int] = {}

    def _handlers(self) -> dict[Kind, tuple[Check, Apply]]:
        handlers = super()._handlers()
        if self.stage is Stage.MARKING:
            handlers[Kind.MARK_DEAD] = handlers[Kind.MARK_ALIVE] = (self._check_mark, self._mark)
            handlers[Kind.ACCEPT] = (self._check_acceptance, self._accept_marking)
            handlers[Kind.RESUME] = (as_given, lambda action: self._resume_play(action.at_ms))
        return handlers

    def _silent_at_ms(self) -> dict[int, int]:
        allowed_ms, owing = self.settings.marking_seconds * 1000, self._silent_since_ms.items()
        return {seat: since_ms + allowed_ms for seat, since_ms in owing if seat not in self.accepted}

    @property
    def deadline_ms(self) -> int:
        if self.stage is not Stage.MARKING:
            return super().deadline_ms
        ends_at_ms = self.turn_started_at_ms + LONGEST_MARKING * self.settings.marking_seconds * 1000
        return min(ends_at_ms, *self._silent_at_ms().values())

    def marking(self) -> Marking | None:
        if not self._silent_since_ms:
            return None
        counted, silent_at_ms = self.game.count(self.dead), {} if self.outcome else self._silent_at_ms()
        return Marking(
            sorted(self.dead),
            counted.area,
            (counted.black, counted.white),
            self._counts,
            [silent_at_ms.get(seat, 0) for seat in self.seats],
            self._changed_by,
        )

    def time_out(self, step: TimeOut, at_ms: int) -> None:
        if self.stage is not Stage.MARKING:
            return super().time_out(step, at_ms)
        match [
            seat for seat, silent_at_ms in self._silent_at_ms().items() if silent_at_ms <= self.deadline_ms
        ]:
            case []:
                return self._resume_play(at_ms)
            case [seat]:
                return self._finish(Result("silent", (opponent_of(seat),)), at_ms)
            case _:
                return self._finish(Result("both_silent", points=(0, 0)), at_ms)

    def _shift(self, later: Callable[[int], int]) -> None:
        super()._shift(later)
        self._silent_since_ms = {seat: later(since_ms) for seat, since_ms in self._silent_since_ms.items()}

    def _move(self, action: Action) -> None:
        super()._move(action)
        self._passes = self._passes + 1 if action.text == "pass" else 0
        is_too_long = len(self.game.moves) >= MOST_MOVES
        if self._passes < 2 and not is_too_long:
            return
        self._counts = LAST_COUNT if is_too_long else self._counts + 1
        self.stage, self.accepted = Stage.MARKING, set(self.setup.house_seats)
        self._silent_since_ms = dict.fromkeys(self.seats, self.turn_started_at_ms)
        if self._counts == LAST_COUNT:
            self._count(action.at_ms)

    def _resume_play(self, at_ms: int) -> None:
        self.dead, self._passes, self._changed_by, self._silent_since_ms = frozenset(), 0, NOBODY, {}
        super()._resume_play(at_ms)

    def _check_mark(self, action: Action) -> Action | None:
        is_so = (self.game.chain_at(action.text) <= self.dead) == (action.kind is Kind.MARK_DEAD)
        return None if is_so else action

    def _mark(self, action: Action) -> None:
        """Whoever had accepted owes a word only from now."""
        self.dead ^= self.game.chain_at(action.text)
        self._changed_by, self.moved_at_ms = action.seat, action.at_ms
        for seat in (action.seat, *self.accepted):
            self._silent_since_ms[seat] = max(action.at_ms, self._silent_since_ms[seat])
        self._withdraw_acceptances()

    def _accept_marking(self, action: Action) -> None:
        self.accepted.add(action.seat)
        if len(self.accepted) == len(self.seats):
            self._count(action.at_ms)

    def _count(self, at_ms: int) -> None:
        counted = self.game.count(self.dead)
        lead_halves = 2 * (counted.black - counted.white) - self.settings.komi_halves
        self._finish(Result("count", (1 if lead_halves > 0 else 2,)), at_ms)
        assert self.outcome
        self.outcome = replace(self.outcome, black_lead_halves=lead_halves)
