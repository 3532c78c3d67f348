"""Which plays to suggest, and which to make for a player, judged from one seat's own view."""

from functools import lru_cache

from evenhand_rules.games.dou_dizhu.cards import RANKS, SMALL_JOKER, TWO, counts_of, without
from evenhand_rules.games.dou_dizhu.plays import Play, plays_from, runs_in
from evenhand_rules.games.dou_dizhu.position import PASS, Position

MOST_HINTS = 20
# By cards of each rank.
SHORTEST_RUNS = {1: 5, 2: 3, 3: 2}
# An opponent with no more cards than this is stopped at any price.
NEARLY_OUT = 4


@lru_cache(maxsize=4_096)
def hints_for(hand: str, to_beat: Play | None) -> tuple[str, ...]:
    """The best first. Of plays that differ only in what is attached, that with the most spare cards."""
    plays = sorted(plays_from(hand, to_beat), key=lambda play: _spent(hand, play), reverse=True)
    distinct = {(play.kind.name, len(play.cards), play.rank): play for play in plays}

    def cost(play: Play) -> tuple[int, ...]:
        turns = turns_to_go_out(without(hand, play.cards))
        leads_too_high = to_beat is None and play.rank >= TWO and turns > 1
        return (turns > 0, _uses_a_bomb(hand, play.cards), leads_too_high, turns, play.rank, -len(play.cards))

    return tuple(play.cards for play in sorted(distinct.values(), key=cost)[:MOST_HINTS])


def sensible_play(view: Position) -> str:
    """For the seat to move, whose view it is."""
    if not view.hints:
        return PASS
    best, is_landlord = view.hints[0], view.to_move == view.landlord
    if best == view.hand:
        return best
    if view.to_beat and not is_landlord and view.to_beat != view.landlord:
        return PASS
    opponents = [
        seat for number, seat in enumerate(view.seats, 1) if (number == view.landlord) != is_landlord
    ]
    fewest = min(seat.cards_left for seat in opponents)
    if fewest == 1 and not view.to_beat:
        return next((cards for cards in view.hints if len(cards) > 1), view.hand[-1])
    if view.to_beat and fewest > NEARLY_OUT:
        turns = turns_to_go_out(without(view.hand, best))
        if turns > turns_to_go_out(view.hand) + 1 or (turns > 1 and _uses_a_bomb(view.hand, best)):
            return PASS
    return best


def turns_to_go_out(hand: str) -> int:
    """An estimate, were nobody to interrupt."""
    return _turns(counts_of(hand))


@lru_cache(maxsize=4_096)
def _turns(counts: tuple[int, ...]) -> int:
    has_rocket = all(counts[SMALL_JOKER:])
    trios, small = counts.count(3), counts.count(1) + counts.count(2) - has_rocket
    fewest = counts.count(4) + max(trios, small)
    for width, shortest in SHORTEST_RUNS.items():
        # Only the lowest run, taken whole: trying every way to cut a hand up would be too slow.
        runs = list(runs_in(counts, width, shortest))
        ranks = {rank for step, run in enumerate(runs) if run.start == runs[0].start + step for rank in run}
        if ranks:
            rest = tuple(count - width * (rank in ranks) for rank, count in enumerate(counts))
            fewest = min(fewest, 1 + _turns(rest))
    return fewest


def _uses_a_bomb(hand: str, cards: str) -> bool:
    return any(hand.count(card) == 4 or (card in "BR" and hand.endswith("BR")) for card in cards)


def _spent(hand: str, play: Play) -> tuple[int, ...]:
    split_ranks = sum(play.cards.count(card) < hand.count(card) for card in set(play.cards))
    return (_uses_a_bomb(hand, play.cards), split_ranks, *map(RANKS.index, reversed(play.cards)))
