"""Pairs of players whose games a director should look at. None of it is proof.

A large field has so many pairs that some look odd by chance alone. So a pair is listed only if honest play
would seldom produce one as odd in the whole room.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple

# For each room and each test: the chance of listing any pair of an honest field.
FALSE_ALARM = 0.02
# Two who happen to be alone in a room for an evening are paired again and again.
FEWEST_MEETINGS = 6
FEWEST_GIVEN_AWAY = 3
# Over many games the weakest player does lose more stacks to the strongest than to others.
LEAST_SHARE_GIVEN_AWAY = 0.4
# Of both players together. Gomoku cannot be won in fewer than nine.
FEW_MOVES = {"go": 30, "xiangqi": 16, "gomoku": 10}
# A rate is first taken to be the usual one, as though this many games had shown that.
PRIOR_GAMES = 20
USUALLY_GIVEN_AWAY = 0.05

Pair = tuple[str, str]


class ScoredGame(NamedTuple):
    room: str
    # Both by seat.
    player_ids: Sequence[str]
    points: Sequence[int]
    reason: str
    moves: int
    # Hold'em's.
    stack: int = 0


@dataclass(frozen=True, slots=True)
class Suspicion:
    room: str
    # First the one whom their games favoured.
    player_ids: Pair
    games: int
    wins: tuple[int, int]
    expected_games: float
    meets_often: bool
    # By the second to the first. 0 unless it is unusual.
    given_away: int
    shares_device: bool


def suspicious_pairs(games: Iterable[ScoredGame], device_groups: Mapping[str, int]) -> list[Suspicion]:
    """Those with the most reasons first. Players with the same group, other than 0, share a device."""
    rooms: defaultdict[str, _Meetings] = defaultdict(_Meetings)
    for game in games:
        rooms[game.room].add(game)
    found = [one for room, meetings in rooms.items() for one in meetings.suspicions(room, device_groups)]
    return sorted(found, key=_most_urgent_first)


def _most_urgent_first(one: Suspicion) -> tuple[int, int, int, int]:
    reasons = one.meets_often + bool(one.given_away) + one.shares_device
    return -reasons, -one.given_away, one.wins[1] - one.wins[0], -one.games


def _gifts(game: ScoredGame) -> Iterator[Pair]:
    """Who gave the game away, and to whom."""
    is_short = game.moves <= FEW_MOVES.get(game.room, -1) and game.reason != "decided"
    if not (is_short or game.stack or game.reason == "ran_away"):
        return
    for (giver, lost), (taker, won) in permutations(zip(game.player_ids, game.points, strict=True), 2):
        if game.stack:
            is_gift = min(-lost, won) >= game.stack
        elif is_short:
            is_gift = won >= lost
        else:
            is_gift = lost < 0  # Running away gains the others nothing, but spares them a loss.
        if is_gift:
            yield giver, taker


class _Meetings:
    """One room's. A table counts as a meeting of every two who sat at it."""

    def __init__(self) -> None:
        self._of_pair: Counter[Pair] = Counter()
        self._of_player: Counter[str] = Counter()
        self._wins: Counter[Pair] = Counter()
        self._gifts: Counter[Pair] = Counter()
        self._gifts_by: Counter[str] = Counter()
        # The giver's to anybody, in those same games.
        self._gifts_along: Counter[Pair] = Counter()
        self._all = self._all_gifts = 0

    def add(self, game: ScoredGame) -> None:
        seats = sorted(zip(game.player_ids, game.points, strict=True))
        for (one, ones), (other, others) in combinations(seats, 2):
            self._of_pair[one, other] += 1
            if (ones > 0) != (others > 0):
                self._wins[(one, other) if ones > 0 else (other, one)] += 1
        for player_id in game.player_ids:
            self._of_player[player_id] += len(seats) - 1
        self._all += len(seats) * (len(seats) - 1)
        gifts = list(_gifts(game))
        for giver, taker in gifts:
            self._gifts[giver, taker] += 1
            self._gifts_along[giver, taker] += sum(one == giver for one, _ in gifts)
            self._gifts_by[giver] += 1
            self._all_gifts += 1

    def suspicions(self, room: str, device_groups: Mapping[str, int]) -> Iterator[Suspicion]:
        possible_pairs = math.comb(len(self._of_player), 2)
        possible_givers = 2 * sum(games >= FEWEST_GIVEN_AWAY for games in self._of_pair.values())
        for (one, other), games in self._of_pair.items():
            shares_device = device_groups.get(one, 0) == device_groups.get(other, 0) != 0
            if games < FEWEST_GIVEN_AWAY and not shares_device:
                continue
            given_away, _, first, second = max(
                (
                    self._unusual_gifts(giver, taker, games, possible_givers),
                    self._wins[taker, giver],
                    taker,
                    giver,
                )
                for giver, taker in ((one, other), (other, one))
            )
            wins = self._wins[first, second], self._wins[second, first]
            expected = self._expected(one, other)
            meets_often = _is_often(games, expected, wins, possible_pairs)
            if meets_often or given_away or shares_device:
                pair = first, second
                yield Suspicion(room, pair, games, wins, expected, meets_often, given_away, shares_device)

    def _expected(self, one: str, other: str) -> float:
        """If the busier one's opponents were drawn from everybody else, each by how much they play."""
        fewer, more = sorted((self._of_player[one], self._of_player[other]))
        return more * fewer / (self._all - more)

    def _unusual_gifts(self, giver: str, taker: str, games: int, trials: int) -> int:
        """One who gives up early against everybody does nobody a favour."""
        gifts = self._gifts[giver, taker]
        if gifts < max(FEWEST_GIVEN_AWAY, games * LEAST_SHARE_GIVEN_AWAY):
            return 0
        along = self._gifts_along[giver, taker]
        others_gifts = self._all_gifts - along - self._gifts[taker, giver]
        rooms_rate = _rate(others_gifts, self._all - 2 * games, USUALLY_GIVEN_AWAY)
        own_rate = _rate(self._gifts_by[giver] - along, self._of_player[giver] - games, rooms_rate)
        return gifts if _binomial_tail(gifts, games, max(own_rate, rooms_rate)) * trials < FALSE_ALARM else 0


def _is_often(games: int, expected: float, wins: tuple[int, int], trials: int) -> bool:
    """It takes fewer meetings where one of the two always wins."""
    if games < FEWEST_MEETINGS or games < 2 * expected:
        return False
    so_one_sided = min(1.0, 2 * _binomial_tail(max(wins), sum(wins), 0.5))
    return _poisson_tail(games, expected) * so_one_sided * trials < FALSE_ALARM


def _rate(hits: int, tries: int, usual: float) -> float:
    return (hits + usual * PRIOR_GAMES) / (tries + PRIOR_GAMES)


def _poisson_tail(count: int, mean: float) -> float:
    """A close upper bound on the chance of at least `count`, which is above the mean."""
    return math.exp(count * math.log(mean) - mean - math.lgamma(count + 1)) / (1 - mean / (count + 1))


def _binomial_tail(hits: int, tries: int, chance: float) -> float:
    """The chance of at least `hits`. In logarithms, as the terms' factors are too large for a float."""
    return sum(
        math.exp(
            math.lgamma(tries + 1)
            - math.lgamma(count + 1)
            - math.lgamma(tries - count + 1)
            + count * math.log(chance)
            + (tries - count) * math.log1p(-chance)
        )
        for count in range(hits, tries + 1)
    )
