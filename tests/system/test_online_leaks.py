"""Until an online card game ends, nobody learns another's cards, the kitty, or the secret of its shuffles.

Runs differ only in those. All that the other players, the director and the public can ask or are sent must
come out the same, as must an export, a kit, the logs and the metrics. See `online_runs.py`.
"""

import pytest

from evenhand_playing.games import views
from evenhand_rules.games.dou_dizhu import DouDizhu
from evenhand_rules.games.game import EVERYBODY
from evenhand_rules.refusals import Illegal
from evenhand_runtime.logs import log
from tests.system.observing import assert_only, differences
from tests.system.online_runs import Run, observe, prepare

pytestmark = pytest.mark.slow

# Only seat 1's cards are as they were.
FOR_SEAT_1 = Run(
    secret="b2" * 32,
    hands=(Run.hands[0], "888899TTJJKKA22BR", "77799TTJQQQQKKAA2"),
    kitty="JA2",
    hole_cards=(Run.hole_cards[0], ("9d", "9h"), ("Kc", "Kd")),
    turn_and_river=("Ac", "Ad"),
)
# Only seat 2's are, and the kitty that it takes.
FOR_SEAT_2 = Run(
    secret="c3" * 32,
    hands=("33334455667JKKAA2", Run.hands[1], "445566JQQQQKKAA22"),
    hole_cards=(("9d", "9h"), Run.hole_cards[1], ("Kc", "Kd")),
)
# On a slow machine a game may be asked for before it has started, and the client then asks again.
RETRIES = ("'status': 503", "'status': '503'", "'status': 'UNAVAILABLE'")


def seats(*numbers):
    return {f"{room} {seat}" for room in ("dou_dizhu", "holdem") for seat in numbers}


@pytest.fixture(scope="module")
async def start(tmp_path_factory):
    return await prepare(tmp_path_factory.mktemp("start"))


@pytest.fixture(scope="module")
async def told(start, tmp_path_factory):
    return await observe(start, tmp_path_factory.mktemp("ordinary") / "data", Run())


def test_the_export_is_made_in_mid_game_and_so_is_searched(told):
    assert any("journals/playing/lobby.jsonl" in line for line in told["director"])


@pytest.mark.parametrize(
    ("run", "entitled"), [(FOR_SEAT_1, (2, 3)), (FOR_SEAT_2, (1, 3))], ids=["farmer", "landlord"]
)
async def test_hidden_cards_and_the_secret_change_nothing_for_anyone_else(
    start, told, tmp_path, run, entitled
):
    assert_only(seats(*entitled), differences(told, await observe(start, tmp_path / "data", run), RETRIES))


async def test_planted_leaks_are_found(start, tmp_path, monkeypatch):
    """Whoever has no seat is shown every card, a hand is logged, and a refusal names the kitty."""
    honest_view, honest_check = views._position, DouDizhu.check

    def peeking(state, game, seat):
        return honest_view(state, game, seat or EVERYBODY)

    def telling(game, move):
        log.debug("checked", hand=game.deal.hands[2])
        if move == "7RR":
            raise Illegal("not_a_play", f"the kitty is {game.deal.kitty}")
        return honest_check(game, move)

    monkeypatch.setattr(views, "_position", peeking)
    monkeypatch.setattr(DouDizhu, "check", telling)
    found = differences(
        await observe(start, tmp_path / "first", Run()),
        await observe(start, tmp_path / "other", FOR_SEAT_1),
        RETRIES,
    )
    assert set(found) == {*seats(2, 3), "dou_dizhu 1", "director", "logs"}
