"""A board game online (O1 to O3): terms, clocks, resigning, draws, take-backs and chat."""

from dataclasses import dataclass, fields, replace
from typing import ClassVar

from evenhand_rules.games.game import NOBODY, Result
from evenhand_rules.online.clock import Clock
from evenhand_rules.online.match import (
    Action,
    Apply,
    Check,
    GameT,
    Kind,
    Match,
    SeatClock,
    Setup,
    Stage,
    TimeOut,
    as_given,
)
from evenhand_rules.online.settings import Terms
from evenhand_rules.refusals import Illegal, Malformed

HOUSE_PAUSE_MS = 400
LONGEST_LINE, MOST_LINES = 200, 50


@dataclass(frozen=True, slots=True)
class ChatLine:
    seat: int
    text: str
    at_ms: int


def opponent_of(seat: int) -> int:
    return 3 - seat


class BoardMatch(Match[GameT]):
    # The terms that the players agree on. With none, the game starts at once.
    negotiable: ClassVar[tuple[str, ...]] = ()
    can_be_drawn: ClassVar[bool] = True

    def __init__(self, setup: Setup[GameT]) -> None:
        super().__init__(setup)
        self.stage = Stage.TERMS if self.negotiable else Stage.PLAY
        self.accepted = set(setup.house_seats) if self.negotiable else set()
        self.draw_offered_by = self.take_back_asked_by = NOBODY
        self.chat: list[ChatLine] = []
        self._is_agreed, self._both_have_moved = not self.negotiable, False
        # The step at which each seat last made an offer or a request.
        self._asked_at: dict[tuple[int, Kind], int] = {}
        self._set_terms(self.settings.terms)

    def _set_terms(self, terms: Terms) -> None:
        self.terms = terms
        self._clocks = dict.fromkeys(self.seats, Clock.of(terms))
        self.take_backs_left = dict.fromkeys(self.seats, terms.take_backs)

    def _handlers(self) -> dict[Kind, tuple[Check, Apply]]:
        handlers: dict[Kind, tuple[Check, Apply]] = {}
        if self.stage is Stage.TERMS:
            handlers[Kind.PROPOSE] = (self._check_proposal, self._propose)
            handlers[Kind.ACCEPT] = (self._check_acceptance, self._accept_terms)
        elif self.terms.chat and self._is_agreed:
            handlers[Kind.SAY] = (self._check_line, self._say)
        if self.stage is Stage.PLAY:
            handlers[Kind.MOVE] = (self._check_move, self._move)
            handlers[Kind.DECLINE] = (self._check_declining, self._decline)
        if self.stage is Stage.PLAY and self.can_be_drawn and self._both_have_moved:
            handlers[Kind.OFFER_DRAW] = (self._check_asking, self._offer_draw)
            handlers[Kind.ACCEPT_DRAW] = (self._check_granting, self._offer_draw)
        if self.stage is Stage.PLAY and self.terms.take_backs:
            handlers[Kind.ASK_TAKE_BACK] = (self._check_take_back, self._ask_take_back)
            handlers[Kind.GRANT_TAKE_BACK] = (self._check_granting, self._take_back)
        if not self.outcome:
            handlers[Kind.RESIGN] = (as_given, self._resign)
        return handlers

    @property
    def deadline_ms(self) -> int:
        if self.stage is Stage.TERMS:
            return self.turn_started_at_ms + self.settings.terms_seconds * 1000
        allowance_ms = self._clocks[self.to_move].allowance_ms
        if not self._both_have_moved:
            allowance_ms = min(allowance_ms, self.settings.first_move_seconds * 1000)
        return self.turn_started_at_ms + allowance_ms

    @property
    def due_at_ms(self) -> int:
        if self._asker_of_house() or self.to_move in self.setup.house_seats:
            return self.moved_at_ms + HOUSE_PAUSE_MS
        return self.deadline_ms + self.settings.forgiven_ms

    def clocks(self) -> list[SeatClock]:
        return [SeatClock(clock.main_ms, clock.periods) for clock in self._clocks.values()]

    def server_step(self, at_ms: int) -> Action | TimeOut:
        if asker := self._asker_of_house():
            answer = Kind.GRANT_TAKE_BACK if self.take_back_asked_by else Kind.DECLINE
            return Action(opponent_of(asker), answer, at_ms)
        return self._house_move(at_ms) if self.to_move in self.setup.house_seats else TimeOut()

    def _asker_of_house(self) -> int:
        is_asked = self.setup.house_seats and self.stage is Stage.PLAY
        return (self.take_back_asked_by or self.draw_offered_by) if is_asked else NOBODY

    def time_out(self, step: TimeOut, at_ms: int) -> None:
        if self.stage is Stage.TERMS:
            self.abandon("no_terms", at_ms, tuple(seat for seat in self.seats if seat not in self.accepted))
        elif not self._both_have_moved:
            self.abandon("no_first_move", at_ms, (self.to_move,))
        else:
            # So that no time is left showing, even where it was the limit on a move that ran out.
            self._clocks[self.to_move] = Clock(0)
            self._finish(Result("time", (opponent_of(self.to_move),)), at_ms)

    def _finish(self, result: Result, at_ms: int) -> None:
        lost = 0 if result.winners else self.settings.draw_points
        points = tuple(self.settings.win_points if seat in result.winners else lost for seat in self.seats)
        super()._finish(replace(result, points=result.points or points), at_ms)

    def _check_proposal(self, action: Action) -> Action | None:
        if action.terms is None:
            raise Malformed("terms_missing", "a proposal needs its terms")
        for name in (field.name for field in fields(Terms) if field.name not in self.negotiable):
            if getattr(action.terms, name) != getattr(self.terms, name):
                raise Malformed("term_fixed", f"{name} cannot be changed in this game", term=name)
        is_so = action.terms == self.terms and action.seat in self.accepted
        return None if is_so else as_given(action)

    def _propose(self, action: Action) -> None:
        if action.terms and action.terms != self.terms:
            self._set_terms(action.terms)
            self._withdraw_acceptances()
        self._accept_terms(action)

    def _withdraw_acceptances(self) -> None:
        self.step += 1
        self.accepted = set(self.setup.house_seats)

    def _check_acceptance(self, action: Action) -> Action | None:
        return None if action.seat in self.accepted else as_given(action)

    def _accept_terms(self, action: Action) -> None:
        self.accepted.add(action.seat)
        if len(self.accepted) == len(self.seats):
            self._resume_play(action.at_ms)

    def _resume_play(self, at_ms: int) -> None:
        self.stage, self.accepted, self._is_agreed = Stage.PLAY, set(), True
        self._begin_turn(at_ms)

    def _move(self, action: Action) -> None:
        self._charge(action)
        self.take_back_asked_by = NOBODY
        if self.draw_offered_by != action.seat:
            self.draw_offered_by = NOBODY
        self._both_have_moved |= bool(self.game.moves)
        self._play(action.text, action.at_ms)

    def _charge(self, action: Action) -> None:
        clock = self._clocks[self.to_move]
        self._clocks[self.to_move] = clock.after(min(self._spent_ms(action), clock.allowance_ms))

    def _resign(self, action: Action) -> None:
        if self._both_have_moved:
            self._finish(Result("resigned", (opponent_of(action.seat),)), action.at_ms)
        else:
            self.abandon("called_off", action.at_ms, (action.seat,))

    def _check_asking(self, action: Action) -> Action | None:
        if action.seat == (
            self.draw_offered_by if action.kind is Kind.OFFER_DRAW else self.take_back_asked_by
        ):
            return None
        if self._asked_at.get((action.seat, action.kind)) == self.step:
            raise Illegal("asked_already", "your opponent has just declined that; wait for a move")
        return as_given(action)

    def _check_granting(self, action: Action) -> Action:
        asker = self.draw_offered_by if action.kind is Kind.ACCEPT_DRAW else self.take_back_asked_by
        if asker != opponent_of(action.seat):
            raise Illegal("nothing_offered", "your opponent's offer or request no longer stands")
        return as_given(action)

    def _check_declining(self, action: Action) -> Action | None:
        is_asked = opponent_of(action.seat) in (self.draw_offered_by, self.take_back_asked_by)
        return as_given(action) if is_asked else None

    def _decline(self, action: Action) -> None:
        if self.draw_offered_by != action.seat:
            self.draw_offered_by = NOBODY
        if self.take_back_asked_by != action.seat:
            self.take_back_asked_by = NOBODY

    def _offer_draw(self, action: Action) -> None:
        if self.draw_offered_by:
            self._finish(Result("agreed"), action.at_ms)
        else:
            self.draw_offered_by, self._asked_at[action.seat, action.kind] = action.seat, self.step

    def _moves_to_take_back(self, seat: int) -> int:
        return 2 if self.to_move == seat else 1

    def _check_take_back(self, action: Action) -> Action | None:
        if not self.take_backs_left[action.seat]:
            raise Illegal("no_take_backs_left", "you have had all the take-backs that were agreed")
        if len(self.game.moves) < self._moves_to_take_back(action.seat):
            raise Illegal("nothing_to_take_back", "you have made no move yet")
        if self.take_back_asked_by == opponent_of(action.seat):
            raise Illegal("answer_first", "your opponent has asked for a take-back; answer that first")
        return self._check_asking(action)

    def _ask_take_back(self, action: Action) -> None:
        self.take_back_asked_by, self._asked_at[action.seat, action.kind] = action.seat, self.step

    def _take_back(self, action: Action) -> None:
        """The time that was spent stays spent."""
        asker = self.take_back_asked_by
        kept = self.game.moves[: -self._moves_to_take_back(asker)]
        self._charge(action)
        self.game = self.setup.new_game(self.setup.players, self.settings, self.setup.secret)
        for move in kept:
            self.game.play(move)
        self.take_backs_left[asker] -= 1
        self.take_back_asked_by = self.draw_offered_by = NOBODY
        self._begin_turn(action.at_ms)

    def _check_line(self, action: Action) -> Action:
        text = " ".join(action.text.split())
        if not 0 < len(text) <= LONGEST_LINE or min(text) < " ":
            raise Malformed("bad_chat_line", f"a line has 1 to {LONGEST_LINE} characters", most=LONGEST_LINE)
        if sum(line.seat == action.seat for line in self.chat) >= MOST_LINES:
            raise Illegal("chat_full", f"you can write {MOST_LINES} lines in a game", most=MOST_LINES)
        return replace(action, text=text)

    def _say(self, action: Action) -> None:
        self.chat.append(ChatLine(action.seat, action.text, action.at_ms))


class XiangqiMatch(BoardMatch[GameT]):
    negotiable = ("main_seconds", "move_seconds", "take_backs", "chat")
