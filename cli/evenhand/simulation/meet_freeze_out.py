"""A simulated freeze-out: a shuffled deck, a recorder, and a director who moves the clock on."""

from typing import Any

from evenhand.simulation.meet_contest import SimulatedContest
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.contest_reports_pb2 import ChipRace, ClockCommand, FreezeOutCommand
from evenhand_proto.v1.contest_views_pb2 import ContestView
from evenhand_rules.cards import DECK
from evenhand_rules.hand import BOARD_SIZE, Action, Hand, Kind, Phase, Setup
from evenhand_rules.house.strategy import Style, choose_action, random_style
from evenhand_wire.contests import contest_settings_from_wire
from evenhand_wire.hands import COMMAND_KINDS

# About what a live dealer manages in ten minutes.
HANDS_A_LEVEL = 6
UNDO_CHANCE = 0.01


async def play_freeze_out(contest: SimulatedContest, hands: int | None = None) -> None:
    """From between two hands of a started final: to its end, or for so many hands."""
    view = await contest.view()
    styles = {seat.seat: random_style(contest.rng) for seat in view.freeze_out.seats}
    last_hand = view.freeze_out.hand_number + hands - 1 if hands else None
    while not view.decided and (not last_hand or view.freeze_out.hand_number <= last_hand):
        passed, into_level = divmod(view.freeze_out.hand_number - 1, HANDS_A_LEVEL)
        if passed and not into_level and passed < len(contest.settings.freeze_out.levels):
            view = await contest.report(clock=ClockCommand(action="set", level=passed + 1))
            if 0 < view.freeze_out.next_race.level <= passed + 1:
                view = await contest.report(1, race=ChipRace())
        view = await _Table(contest, view).play_hand(styles)


class _Table:
    def __init__(self, contest: SimulatedContest, view: ContestView) -> None:
        self._contest = contest
        self._view = view

    async def play_hand(self, styles: dict[int, Style]) -> ContestView:
        await self._enter(commands.COMMAND_KIND_OPEN)
        rng, hand = self._contest.rng, Hand(self._setup())
        deck = rng.sample(DECK, len(DECK))
        hole_cards = {seat: (deck.pop(), deck.pop()) for seat in hand.setup.stacks}
        while hand.to_show or not hand.can_settle:
            board, cards = deck[: BOARD_SIZE[hand.street]], list[str]()
            if hand.actor:
                action = choose_action(styles[hand.actor], hole_cards[hand.actor], board, hand, rng)
                await self._slip(hand.actor)
            elif hand.phase is Phase.DEALING and not hand.to_show:
                action, cards = Action(Kind.DEAL), deck[len(board) : BOARD_SIZE[hand.street + 1]]
            else:
                action, cards = Action(Kind.SHOW, hand.to_show[0]), list(hole_cards[hand.to_show[0]])
            hand.apply(action)
            await self._enter(COMMAND_KINDS[action.kind], seat=action.seat, amount=action.amount, cards=cards)
        await self._enter(commands.COMMAND_KIND_CONFIRM)
        return self._view

    async def _slip(self, seat: int) -> None:
        if self._contest.rng.random() < UNDO_CHANCE:
            await self._enter(commands.COMMAND_KIND_FOLD, seat=seat)
            await self._enter(commands.COMMAND_KIND_UNDO)

    async def _enter(self, kind: commands.CommandKind, **more: Any) -> None:
        table = self._view.freeze_out
        command = FreezeOutCommand(kind=kind, hand=table.hand_number, step=table.step, **more)
        self._view = await self._contest.report(1, command=command)

    def _setup(self) -> Setup:
        opened, settings = (
            self._view.freeze_out.hand,
            contest_settings_from_wire(self._view.setup.settings).freeze_out,
        )
        assert settings
        stacks, positions = {seat.seat: seat.starting_stack for seat in opened.seats}, opened.positions
        return settings.hand_setup(
            opened.level, stacks, positions.button, positions.small_blind_seat, positions.big_blind_seat
        )
