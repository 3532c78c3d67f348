"""Deals played out at many tables by players who all have one style, so that everyone's true form is 0."""

from collections import Counter
from random import Random

from evenhand_rules.cards import DECK
from evenhand_rules.duplicate import deal_setup
from evenhand_rules.hand import BOARD_SIZE, Action, Betting, Hand, Kind, rank_by_cards, settle
from evenhand_rules.house.strategy import choose_action
from evenhand_rules.scoring import Row, Tally
from evenhand_rules.scoring.club import score_deal
from evenhand_rules.statistics.form import FormSums, form

STACK = 20_000
BIG_BLINDS = (200, 400, 600)


def play_deals(style, seats, tables, deals, seed):
    """Each deal's big blind, and its results by table and then seat."""
    rng, played = Random(seed), []
    for deal in range(1, deals + 1):
        cards, big_blind = rng.sample(DECK, 2 * seats + 5), BIG_BLINDS[deal // seats % len(BIG_BLINDS)]
        hole_cards = {seat: cards[2 * seat + 3 : 2 * seat + 5] for seat in range(1, seats + 1)}
        setup = deal_setup(
            deal,
            seats=seats,
            occupied=hole_cards,
            stack=STACK,
            small_blind=big_blind // 2,
            big_blind=big_blind,
            smallest_chip=100,
            betting=Betting.NO_LIMIT,
        )
        played.append((big_blind, [_play(style, setup, hole_cards, cards[:5], rng) for _ in range(tables)]))
    return played


def _play(style, setup, hole_cards, board, rng):
    hand = Hand(setup)
    while not hand.can_settle:
        if hand.actor is None:
            hand.apply(Action(Kind.DEAL))
        else:
            seen = board[: BOARD_SIZE[hand.street]]
            hand.apply(choose_action(style, hole_cards[hand.actor], seen, hand, rng))
    return settle(hand, rank_by_cards(hand, hole_cards, board)).results


def scores_of(played, tables):
    """N3's scores in big blinds, with each deal's tables split into events of that many."""
    scores = []
    for big_blind, results in played:
        for first in range(0, len(results) - tables + 1, tables):
            places = [(table, seat) for table in range(first, first + tables) for seat in results[table]]
            tally = Tally([Row("", table, seat) for table, seat in places])
            tally.add_deal([results[table][seat] for table, seat in places])
            scores += [float(line.score) / big_blind for _, line in score_deal(tally, 1)]
    return scores


def coverage(scores, players, stages, seed):
    """By number of deals: the share of careers, drawn from `scores`, whose interval holds 0; and the share
    for plain 1.96 standard errors.
    """
    rng, held, held_by_plain = Random(seed), Counter(), Counter()
    for _ in range(players):
        sums = FormSums()
        for deals in stages:
            sums += FormSums.of(rng.choices(scores, k=deals - sums.deals))
            low, high = form(sums).interval or (1, 1)
            variance = (sums.squares - sums.scores**2 / deals) / (deals - 1)
            held[deals] += low <= 0 <= high
            held_by_plain[deals] += abs(sums.scores) <= 1.96 * (variance * deals) ** 0.5
    return {deals: (held[deals] / players, held_by_plain[deals] / players) for deals in stages}
