"""O8 against RLCard, which knows the plays and the order of turns, but no bidding and no stakes."""

import json
from collections import defaultdict
from itertools import product
from random import Random

from rlcard.games.base import Card
from rlcard.games.doudizhu import Dealer, Game, Judger
from rlcard.games.doudizhu.player import DoudizhuPlayer
from rlcard.games.doudizhu.utils import CARD_TYPE, get_gt_cards

from evenhand_rules.games.dou_dizhu import DouDizhu, write_records
from evenhand_rules.games.dou_dizhu.cards import NEW_DECK, RANKS, Deal, holds, in_order
from evenhand_rules.games.dou_dizhu.plays import plays_from, read_play
from evenhand_rules.games.game import PlayedGame
from evenhand_rules.online.settings import OnlineSettings

# Each play's readings: its kind with its length, and its place among those.
THEIR_PLAYS = CARD_TYPE[0]


def their_cards(cards):
    return [Card(f"{card}J", "") if card in "BR" else Card("S", card) for card in in_order(cards)]


def their_player(hand="", played=None):
    player = DoudizhuPlayer(0, None)
    player.set_current_hand(their_cards(hand))
    player.played_cards = played
    return player


def seeded_deck(dice, is_stacked):
    """A stacked one is barely shuffled, so its hands are full of trios, runs of trios and bombs."""
    spread = dice.choice([8, 16, 32]) if is_stacked else 10_000
    return "".join(
        card for _, card in sorted((n + spread * dice.random(), card) for n, card in enumerate(NEW_DECK))
    )


def seeded_hand(dice):
    size = dice.randint(1, 20)
    start = dice.randint(0, len(NEW_DECK) - size)
    return in_order(seeded_deck(dice, dice.random() < 0.5)[start : start + size])


def test_the_plays_are_rlcards_27471_each_with_one_reading_and_in_the_same_order():
    plays = plays_from(NEW_DECK)
    assert sorted(play.cards for play in plays) == sorted(THEIR_PLAYS)
    assert len(plays) == 27_471

    kinds = defaultdict(set)
    for play in plays:
        assert read_play(play.cards) == play
        [(kind, place)] = THEIR_PLAYS[play.cards]
        kinds[kind].add((play.kind, len(play.cards), play.rank - int(place)))
    # Each of their kinds is one of ours, and no two are the same one.
    assert all(len(ours) == 1 for ours in kinds.values())
    assert len({ours.pop()[:2] for ours in kinds.values()}) == len(kinds)


def test_a_play_with_one_card_changed_is_a_play_only_if_it_is_one_of_rlcards():
    dice = Random(1)
    for cards, rank in product(dice.sample(sorted(THEIR_PLAYS), 300), RANKS):
        changed = in_order(cards.replace(dice.choice(cards), "", dice.randint(0, 1)) + rank)
        if holds(NEW_DECK, changed):
            assert bool(read_play(changed)) == (changed in THEIR_PLAYS), changed


def test_seeded_hands_have_the_same_leads_and_the_same_answers():
    dice, by_kind, answered = Random(2), defaultdict(list), set()
    for cards, [(kind, _)] in THEIR_PLAYS.items():
        by_kind[kind].append(cards)
    # RLCard tries every higher play of the kind, so those with thousands come up less often.
    weights = [min(1, 200 / len(plays)) for plays in by_kind.values()]
    for alike in dice.choices(list(by_kind.values()), weights, k=3_000):
        hand, last = seeded_hand(dice), dice.choice(alike)
        assert sorted(play.cards for play in plays_from(hand)) == sorted(
            Judger.playable_cards_from_hand(hand)
        )
        answers = plays_from(hand, read_play(last))
        theirs = get_gt_cards(their_player(hand), their_player(played=last))
        assert sorted(["pass", *(play.cards for play in answers)]) == sorted(theirs), (hand, last)
        answered |= {play.kind for play in answers}
    assert len(answered) == 14


def random_game(dice):
    deck = seeded_deck(dice, dice.random() < 0.3)
    game = DouDizhu(lambda _: Deal((deck[:17], deck[17:34], deck[34:51]), deck[51:]), OnlineSettings())
    game.play(dice.choice(["bid 1", "bid 2"]))
    turns = []
    while not game.result:
        legal = game.legal_moves()
        if game.view(0).phase == "playing":
            turns.append((game.to_move, sorted(legal)))
        game.play(dice.choice(legal))
    return game, turns


def test_rlcard_plays_our_records_with_the_same_choices_and_winner(monkeypatch):
    dice = Random(3)
    for _ in range(60):
        game, turns = random_game(dice)
        record = json.loads(write_records([PlayedGame(game, "", "", "", (), (), game.result)]))
        # Their landlord is always the first player, and takes the deck's last three cards.
        seats = [(turns[0][0] + step - 1) % 3 + 1 for step in range(3)]
        piles = [*(record["hands"][seat - 1] for seat in seats), record["kitty"]]
        deck = [card for pile in piles for card in their_cards(pile)]
        monkeypatch.setattr(Dealer, "shuffle", lambda dealer, deck=deck: setattr(dealer, "deck", deck))
        theirs = Game()
        state, player = theirs.init_game()
        for turn, action in zip(turns, record["actions"][-len(turns) :], strict=True):
            assert (seats[player], sorted(state["actions"])) == turn
            state, player = theirs.step(action)
        payoffs = Judger.judge_payoffs(0, theirs.winner_id)
        assert theirs.is_over()
        assert (
            sorted(seat for seat, won in zip(seats, payoffs, strict=True) if won)
            == record["result"]["winners"]
        )
