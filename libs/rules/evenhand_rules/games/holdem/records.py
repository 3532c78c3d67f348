"""Tables as PHH. A hand that a ruling cut short was not played out, so it has no history."""

from collections.abc import Iterator, Sequence
from datetime import date

from evenhand_rules.games.game import PlayedGame
from evenhand_rules.games.holdem.game import Holdem
from evenhand_rules.phh import RecordedHand, write_histories


def write_records(games: Sequence[PlayedGame]) -> str:
    """The text of a .phhs file."""
    return write_histories(hand for played in games for hand in _hands(played))


def _hands(played: PlayedGame) -> Iterator[RecordedHand]:
    assert isinstance(played.game, Holdem)
    day = date.fromisoformat(played.date)
    for dealt in played.game.hands:
        if not dealt.results:
            continue
        setup = dealt.engine.setup
        yield RecordedHand(
            setup,
            dealt.actions,
            dealt.hole_cards,
            dealt.whole_board,
            players=dict(enumerate(played.names, 1)),
            deal=dealt.number,
            notes={
                "event": played.event,
                "year": day.year,
                "month": day.month,
                "day": day.day,
                "_game": played.game_id,
                "_secret": played.secret,
                # In the order of `players`.
                "_ladder_ids": [played.ladder_ids[seat - 1] for seat in setup.seats_after(setup.button)],
            },
        )
