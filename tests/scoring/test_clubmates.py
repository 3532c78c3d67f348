"""C3: draws that keep clubmates apart."""

import random
from collections import Counter
from math import comb

import pytest

from evenhand_rules.competition import draw_players, plan_sessions
from evenhand_rules.competition.club_night import needs_house_player, plan_round
from evenhand_rules.settings import CHAMPIONSHIP, CLUB_NIGHT
from tests.scoring.examples import ids
from tests.scoring.test_draws import meetings, seats


def random_clubs(players, seed):
    chance = random.Random(seed)
    names = ["", *(f"club {number}" for number in range(chance.choice([1, 2, 3, 8, 40])))]
    weights = [chance.paretovariate(1) for _ in names]
    return dict(zip(players, chance.choices(names, weights, k=len(players)), strict=True))


def pairs_at_tables(seating, clubs):
    together = Counter((clubs[one.player_id], one.table) for one in seating if clubs[one.player_id])
    return sum(comb(count, 2) for count in together.values())


def least_pairs(seating, clubs):
    """No seating beats one that deals each club evenly over the tables."""
    tables = len({one.table for one in seating})
    sizes = Counter(clubs[one.player_id] for one in seating if clubs[one.player_id])
    shares = [divmod(size, tables) for size in sizes.values()]
    return sum(over * comb(each + 1, 2) + (tables - over) * comb(each, 2) for each, over in shares)


@pytest.mark.parametrize("seed", range(40))
def test_every_session_has_the_fewest_clubmates_at_a_table_and_the_lot_s_seat_numbers(seed):
    chance = random.Random(seed)
    players = ids(chance.choice([chance.randint(6, 36), chance.randint(37, 150)]))
    clubs, earlier = random_clubs(players, seed), []
    for session in plan_sessions(CHAMPIONSHIP, len(players)):
        if session.rules.match_deals:
            break
        players = chance.sample(players, min(len(players), session.players) - bool(earlier) * (seed % 3))
        by_lot = draw_players(session, players, str(seed), earlier)
        apart = draw_players(session, players, str(seed), earlier, clubs=clubs)
        assert pairs_at_tables(apart, clubs) == least_pairs(apart, clubs)
        assert seats(apart) == seats(by_lot)
        assert Counter(one.table for one in apart) == Counter(one.table for one in by_lot)
        assert len({(one.table, one.seat) for one in apart}) == len(players)
        earlier.append(apart)


@pytest.mark.parametrize(
    "count", [count for count in range(4, 61, 5) if not needs_house_player(CLUB_NIGHT, count)]
)
def test_so_has_every_round_of_a_club_night(count):
    clubs, earlier = random_clubs(ids(count), count), []
    for number in range(1, 4):
        earlier.append(
            draw_players(plan_round(CLUB_NIGHT, number, count), ids(count), "s", earlier, clubs=clubs)
        )
        assert pairs_at_tables(earlier[-1], clubs) == least_pairs(earlier[-1], clubs)


def test_earlier_opponents_are_still_avoided():
    first, second, *_ = plan_sessions(CHAMPIONSHIP, 270)
    clubs = {player: f"club {number % 12}" for number, player in enumerate(ids(270))}
    before = draw_players(first, ids(270), "seed", clubs=clubs)
    after = draw_players(second, ids(270), "seed", [before], clubs=clubs)
    heedless = draw_players(second, ids(270), "seed", [before], avoid_repeats=False, clubs=clubs)
    assert pairs_at_tables(after, clubs) == 0
    assert 4 * len(meetings(before) & meetings(after)) < len(meetings(before) & meetings(heedless))


def test_the_seed_alone_decides_and_a_club_is_the_same_however_it_is_typed():
    first = plan_sessions(CHAMPIONSHIP, 45)[0]
    clubs = {player: f"Club {number % 9}" for number, player in enumerate(ids(45))}
    typed = {
        player: club.upper() + " " if player < "p3" else club for player, club in reversed(clubs.items())
    }
    drawn = draw_players(first, ids(45), "one", clubs=clubs)
    assert drawn == draw_players(first, ids(45)[::-1], "one", clubs=typed)
    assert drawn != draw_players(first, ids(45), "two", clubs=clubs)
    # Exports are verified by drawing again, so this must never change.
    assert " ".join(one.player_id for one in drawn if one.table == 1) == "p3 p41 p36 p15 p8 p38 p25 p31 p37"


def test_without_clubmates_the_draw_is_the_plain_one():
    first = plan_sessions(CHAMPIONSHIP, 45)[0]
    alone = {player: player for player in ids(45)}
    assert draw_players(first, ids(45), "one", clubs=alone) == draw_players(first, ids(45), "one")
