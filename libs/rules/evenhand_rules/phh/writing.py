"""Writes recorded hands as PHH. Each replays to the stacks that it states."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from evenhand_rules.cards import Card, require_distinct
from evenhand_rules.hand import (
    Action,
    Betting,
    Hand,
    Kind,
    Ranking,
    RuleError,
    Settlement,
    Setup,
    Street,
    rank_by_cards,
    settle,
)
from evenhand_rules.hand.legality import IN_TURN
from evenhand_rules.phh.transcript import Transcript


@dataclass(frozen=True, slots=True)
class RecordedHand:
    """A hand that was played to its end."""

    setup: Setup
    actions: Sequence[Action]
    # By seat. Cards of empty seats are left out of the history, and missing ones are written as unknown.
    hole_cards: Mapping[int, Sequence[Card]]
    # It may run past the streets that were dealt.
    board: Sequence[Card]
    # Names by seat.
    players: Mapping[int, str] = field(default_factory=dict)
    deal: int | None = None
    table: int | None = None
    # The winners as the recorder marked them, where those stood in place of the cards.
    ranking: Ranking | None = None
    # Further fields, such as PHH's `event`: text, whole numbers, booleans, and lists and tables of them.
    notes: Mapping[str, object] = field(default_factory=dict)
    # By seat, for those who have one.
    member_numbers: Mapping[int, str] = field(default_factory=dict)


def write_histories(hands: Iterable[RecordedHand]) -> str:
    """The text of a .phhs file."""
    return "\n".join(f"[{number}]\n{write_history(hand)}" for number, hand in enumerate(hands, 1))


def write_history(recorded: RecordedHand) -> str:
    """The text of a .phh file. Raises RuleError if the hand is not legal, or not finished."""
    return "".join(
        f"{name} = {_toml(value)}\n"
        for name, value in _fields(_without_early_mucks(recorded)).items()
        if value is not None
    )


def with_member_numbers(histories: str, by_seat: Mapping[int, str]) -> str:
    """For the text that `write_histories` gave, of one table whose players kept their seats."""

    def numbered(seats: re.Match[str]) -> str:
        numbers = [by_seat.get(seat, "") for seat in json.loads(seats[1])]
        return f"{seats[0]}\n_member_numbers = {_toml(numbers)}" if any(numbers) else seats[0]

    return re.sub(r"(?m)^seats = (\[[0-9, ]*\])$", numbered, histories)


def _without_early_mucks(recorded: RecordedHand) -> RecordedHand:
    """PokerKit cannot read an all-in that mucks decide before the river, so it is run out and ranked."""
    hand = Hand(recorded.setup, recorded.actions)
    if not hand.mucked or len(hand.live) > 1:
        return recorded
    is_ruled = any(played.kind in (Kind.KILL, Kind.EXPOSED) for played in hand.log)
    if is_ruled or any(played.kind in IN_TURN and played.street is Street.RIVER for played in hand.log):
        return recorded
    actions = [action for action in recorded.actions if action.kind not in (Kind.SHOW, Kind.MUCK)]
    run_out = [Action(Kind.DEAL)] * (Street.RIVER - hand.street)
    return replace(recorded, actions=actions + run_out, ranking=[hand.live])


def _fields(recorded: RecordedHand) -> dict[str, object]:
    setup = recorded.setup
    require_distinct([*recorded.board, *(card for cards in recorded.hole_cards.values() for card in cards)])
    hand = Hand(setup, recorded.actions)
    settlement, overruling = _settle(hand, recorded)
    transcript = Transcript(hand, recorded.hole_cards, recorded.board)
    players = transcript.players
    numbers = [recorded.member_numbers.get(seat, "") for seat in players]
    return {
        "variant": "NT",
        **_forced_bets(setup, list(players)),
        "min_bet": setup.min_bet or setup.big_blind,
        "starting_stacks": [setup.stacks[seat] for seat in players],
        "actions": transcript.actions,
        "hand": recorded.deal,
        "table": recorded.table,
        "seats": list(players),
        "players": [recorded.players.get(seat, "") for seat in players] if recorded.players else None,
        "finishing_stacks": [settlement.stacks[seat] for seat in players],
        "_member_numbers": numbers if any(numbers) else None,
        "_smallest_chip": setup.smallest_chip,
        "_betting": None if setup.betting == Betting.NO_LIMIT else setup.betting,
        "_button": None if setup.button in players else setup.button,
        "_house_small_blind": _house_blind(setup, setup.small_blind_seat, setup.small_blind),
        "_house_big_blind": _house_blind(setup, setup.big_blind_seat, setup.big_blind),
        "_rulings": transcript.rulings or None,
        "_ruling_ranking": overruling and [[players[seat] for seat in tied] for tied in overruling],
        "_absent": sorted(players[seat] for seat in setup.absent) or None,
        "_time_called": transcript.time_called or None,
        **recorded.notes,
    }


def _settle(hand: Hand, recorded: RecordedHand) -> tuple[Settlement, Ranking | None]:
    """The result, and the marked ranking if the cards alone would not give it."""
    if recorded.ranking is None:
        return settle(hand, rank_by_cards(hand, recorded.hole_cards, recorded.board)), None
    marked = settle(hand, recorded.ranking)
    if len(hand.live) > 1 and any(seat not in recorded.hole_cards for seat in hand.live):
        # Readers differ on what an unknown hand wins at a showdown.
        return marked, recorded.ranking
    try:
        cards_agree = settle(hand, rank_by_cards(hand, recorded.hole_cards, recorded.board)) == marked
    except RuleError:
        cards_agree = False
    return marked, None if cards_agree else recorded.ranking


def _forced_bets(setup: Setup, seats: list[int]) -> dict[str, object]:
    blinds = {setup.small_blind_seat: setup.small_blind, setup.big_blind_seat: setup.big_blind}
    blinds.update(setup.straddles)
    listed = seats[::-1] if len(seats) == 2 else seats
    return {
        "ante_trimming_status": not setup.big_blind_ante,
        "antes": [
            setup.ante + (setup.big_blind_ante if seat == setup.big_blind_seat else 0) for seat in listed
        ],
        "blinds_or_straddles": [blinds.get(seat, 0) for seat in listed],
    }


def _house_blind(setup: Setup, seat: int | None, amount: int) -> dict[str, int] | None:
    return None if seat is None or seat in setup.stacks else {"seat": seat, "amount": amount}


def _toml(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {_toml(item)}' for key, item in value.items())}}}"
    # JSON's strings, integers and booleans are TOML's, except that TOML also wants DEL escaped.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
