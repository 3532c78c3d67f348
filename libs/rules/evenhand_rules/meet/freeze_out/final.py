"""The course of a freeze-out: hands, races and exits. A player's drawn number is their seat."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from evenhand_rules.hand import MAX_SEATS, Hand, Setup
from evenhand_rules.meet.contest import (
    DIRECTOR,
    Contest,
    Departure,
    Field,
    Occasion,
    Place,
    require_players,
)
from evenhand_rules.meet.freeze_out.button import Positions, next_positions
from evenhand_rules.meet.freeze_out.clock import Clock, ClockCommand, ClockView
from evenhand_rules.meet.freeze_out.hands import Command, PlayedHand, Step
from evenhand_rules.meet.freeze_out.histories import hand_histories
from evenhand_rules.meet.freeze_out.levels import FreezeOutSettings
from evenhand_rules.meet.freeze_out.places import Exit, places_by_seat
from evenhand_rules.meet.freeze_out.race import (
    ChipRace,
    RaceOutcome,
    RacePlan,
    check_race,
    plan_race,
    run_race,
)
from evenhand_rules.meet.freeze_out.views import FreezeOutView, Seat, hand_view
from evenhand_rules.refusals import Illegal


@dataclass(frozen=True, slots=True)
class ChipCount:
    stacks: tuple[int, ...]
    replaces: tuple[int, ...] = ()


Report = Command | ClockCommand | ChipRace | ChipCount | Departure


def _hand_in_play() -> Illegal:
    return Illegal("hand_in_play", "finish the hand in play first, or undo it")


def _by_seat(stacks: tuple[int, ...]) -> dict[int, int]:
    return {seat: stack for seat, stack in enumerate(stacks, 1) if stack}


class FreezeOut(Contest[FreezeOutSettings]):
    reports = (Command, ClockCommand, ChipRace, ChipCount)
    need_a_reason = (Departure, ChipCount)

    def __init__(self, settings: FreezeOutSettings, field: Field) -> None:
        super().__init__(settings, field)
        # Of those who are still in.
        self.stacks = dict.fromkeys(range(1, len(field.player_ids) + 1), settings.stack)
        self.hands: list[PlayedHand] = []
        self.in_play: PlayedHand | None = None
        self.step = 0
        self._moved_at_ms = 0
        self._clock = Clock(settings.levels, keeps_breaks=field.has_m6)
        self._chip = settings.levels[0].smallest_chip
        self._exits: dict[int, Exit] = {}
        self._moments = 0
        self._departed: set[int] = set()
        self._played = set() if field.has_m6 else set(self.stacks)
        self._races: list[RaceOutcome] = []

    @classmethod
    def tables(cls, settings: FreezeOutSettings, players: int) -> int:
        require_players(players, 2, MAX_SEATS)
        return 1

    @classmethod
    def round_minutes(cls, settings: FreezeOutSettings) -> list[int]:
        return [sum(level.minutes + level.break_minutes for level in settings.levels)]

    def check(self, report: Report, occasion: Occasion) -> Report:
        if isinstance(report, ClockCommand):
            return self._clock.check(report)
        if len(self.stacks) < 2 and not isinstance(report, ChipCount):
            raise Illegal("contest_decided", "the freeze-out has its winner")
        if isinstance(report, Command):
            return self._check_command(report, occasion.at_ms)
        if self.in_play:
            raise _hand_in_play()
        if isinstance(report, Departure):
            return self.check_departure(report, (self.field.player_ids[seat - 1] for seat in self.stacks))
        if isinstance(report, ChipCount):
            return self._check_count(report)
        if plan := self._race_due(self._clock.level_at(occasion.at_ms)):
            return check_race(report, plan, occasion.seed)
        raise Illegal("no_race_due", "no chips are to be raced off at this level")

    def _check_command(self, command: Command, at_ms: int) -> Command:
        if (command.hand, command.step) != (number := len(self.hands) + 1, self.step):
            message = f"the table has moved on: it is at step {self.step} of hand {number}"
            raise Illegal("table_moved_on", message, hand=number, step=self.step)
        if self.in_play and command.kind is Step.OPEN:
            raise _hand_in_play()
        if not self.in_play and command.kind is not Step.OPEN:
            raise Illegal(
                "hand_not_open", "no hand is in play; only the director can correct a confirmed one"
            )
        if self.in_play:
            return command if command.kind is Step.UNDO else self.in_play.check(command)
        return self._check_opening(command, self._clock.level_at(at_ms))

    def _check_opening(self, command: Command, reached: int) -> Command:
        # The device's stacks are not kept, so that a corrected result does not void every later hand.
        opening = replace(command, level=command.level or reached, seats=tuple(self.stacks), chips=())
        dealt_from = _by_seat(command.chips)
        if dealt_from and dealt_from != self.stacks:
            message = f"hand {command.hand} was opened from other stacks than the server has"
            raise Illegal("other_stacks", message, hand=command.hand)
        if command.seats and sorted(command.seats) != list(self.stacks):
            raise Illegal("other_players", "those are not the seats that are still in")
        lowest = min(reached, self.hands[-1].commands[0].level if self.hands else 1)
        if not lowest <= opening.level <= reached:
            raise Illegal("wrong_level", f"the clock is at level {reached}", level=reached)
        if plan := self._race_due(opening.level):
            message = f"race off the chips below {plan.new_chip:,} before this level's first hand"
            raise Illegal("race_due", message, chip=plan.new_chip)
        Hand(self._setup(opening))
        return opening

    def _race_due(self, level: int) -> RacePlan | None:
        plan = plan_race(self.stacks, self.settings.levels)
        return plan if plan and plan.level <= level else None

    def _check_count(self, count: ChipCount) -> ChipCount:
        if count.replaces and _by_seat(count.replaces) != self.stacks:
            raise Illegal("stacks_changed", "the stacks have changed since this count was begun; count again")
        for seat, stack in enumerate(count.stacks, 1):
            if stack and (seat > len(self.field.player_ids) or seat in self._departed):
                raise Illegal("winner_not_at_table", f"nobody is playing in seat {seat}", seat=seat)
            if stack < 0 or stack % self._chip:
                message = f"seat {seat}'s stack must be made of chips of {self._chip:,}"
                raise Illegal("impossible_stack", message, seat=seat, chip=self._chip)
        if (total := sum(count.stacks)) != (wanted := sum(self.stacks.values())):
            message = f"the stacks add up to {total:,}, but {wanted:,} are in play"
            raise Illegal("chips_do_not_add_up", message, total=total, wanted=wanted)
        # As with an opening, the earlier stacks are not kept: correcting a hand must not void the count.
        return ChipCount(count.stacks)

    def _positions(self) -> Positions:
        return next_positions(self.stacks, self.hands[-1].positions if self.hands else None)

    def _setup(self, opening: Command) -> Setup:
        at = self._positions()
        setup = self.settings.hand_setup(
            opening.level, self.stacks, at.button, at.small_blind_seat, at.big_blind_seat
        )
        return replace(setup, absent=frozenset(opening.absent_seats))

    def apply(self, report: Report, occasion: Occasion) -> None:
        if isinstance(report, ClockCommand):
            self._clock.apply(report, occasion.at_ms)
            return
        if isinstance(report, Command):
            self._apply_command(report, occasion.at_ms)
        elif isinstance(report, Departure):
            self._departed.add(self.field.player_ids.index(report.player_id) + 1)
            self._set_stacks(
                {seat: chips for seat, chips in self.stacks.items() if seat not in self._departed}
            )
        elif isinstance(report, ChipCount):
            if not self.hands and _by_seat(report.stacks) != self.stacks:
                self._played.update(self.stacks)  # It stands for hands that were not recorded.
            self._set_stacks(_by_seat(report.stacks))
        elif plan := plan_race(self.stacks, self.settings.levels):
            self._races.append(run_race(report, plan, self.stacks, len(self.hands)))
            self._chip = plan.new_chip
        if len(self.stacks) < 2:
            self._clock.apply(ClockCommand("pause"), occasion.at_ms)

    def _apply_command(self, command: Command, at_ms: int) -> None:
        if not self.in_play:
            self.in_play = PlayedHand(command, self._setup(command), self._positions())
            if not self._clock.started:
                self._clock.apply(ClockCommand("run"), at_ms)
        elif command.kind is Step.UNDO:
            self.in_play = self.in_play.undone()
        else:
            self.in_play.apply(command)
        if (played := self.in_play) and played.is_confirmed and played.proposal:
            self.hands.append(played)
            self._played |= self.stacks.keys() - played.hand.setup.absent
            self.in_play, self._chip = None, played.hand.setup.smallest_chip
            self._set_stacks({seat: stack + played.proposal[seat] for seat, stack in self.stacks.items()})
        self.step = self.step + 1 if self.in_play else 0
        self._moved_at_ms = at_ms

    def _set_stacks(self, stacks: Mapping[int, int]) -> None:
        self._moments += 1
        exits = {seat: Exit(self._moments, stack, len(self.hands)) for seat, stack in self.stacks.items()}
        self.stacks = {seat: stack for seat, stack in stacks.items() if stack}
        self._exits = {seat: exit for seat, exit in (self._exits | exits).items() if seat not in self.stacks}

    def table_of(self, report: Report) -> int:
        return DIRECTOR if isinstance(report, ChipCount | Departure) else 1

    def _places_by_seat(self) -> dict[int, int]:
        return places_by_seat(self.stacks, self._exits, self._played)

    def places(self) -> list[Place]:
        return [
            Place(self.field.player_ids[seat - 1], place) for seat, place in self._places_by_seat().items()
        ]

    def clock(self) -> ClockView:
        return self._clock.view()

    def files(self, names: Mapping[str, str]) -> dict[str, str]:
        by_seat = {seat: names[player_id] for seat, player_id in enumerate(self.field.player_ids, 1)}
        histories = hand_histories(self.hands, by_seat)
        return {"hands.phhs": histories} if histories else {}

    def view(self) -> FreezeOutView:
        places, count, is_on = self._places_by_seat(), len(self.field.player_ids), len(self.stacks) > 1
        out_on = {seat: exit.hand for seat, exit in self._exits.items()}
        return FreezeOutView(
            seats=[
                Seat(seat, player_id, self.stacks.get(seat, 0), places.get(seat, 0), out_on.get(seat, 0))
                for seat, player_id in enumerate(self.field.player_ids, 1)
            ],
            hand_number=len(self.hands) + 1,
            step=self.step,
            hand=hand_view(self.in_play, count) if self.in_play else None,
            last_hand=hand_view(self.hands[-1], count) if self.hands else None,
            positions=self._positions() if is_on else None,
            smallest_chip=self.in_play.hand.setup.smallest_chip if self.in_play else self._chip,
            next_race=plan_race(self.stacks, self.settings.levels) if is_on else None,
            races=self._races,
            moved_at_ms=self._moved_at_ms if self.in_play else None,
        )
