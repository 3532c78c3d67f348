"""What scoring does on hand-completed and deal-released, and that no score depends on either."""

from random import Random

import pytest

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_rules.settings import SessionRules, ThreeStackRule
from evenhand_runtime import subjects
from evenhand_scoring import cache, session
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.consumers import FirstHands, Follower
from tests.scoring.feeds import Cup
from tests.scoring.test_builds import builds
from tests.scoring.test_service import one_seat

PLAYERS = "abcde"


class SecondSession:
    def __init__(self):
        self.cup, self.sent = Cup(), []
        self.first = self.cup.open(SessionRules(), one_seat(PLAYERS))
        self.first.release(a=900, b=500)
        rules = SessionRules(carry_over_step=1_000, three_stack=ThreeStackRule())
        self.feed = self.cup.open(rules, one_seat(PLAYERS))
        self.follower = Follower(self.cup.cache, self._publish)

    async def _publish(self, kind, notice):
        self.sent.append((kind, notice.deal))

    def notice(self, deal, table=0):
        return Notice(event_id="cup", session=2, table=table, deal=deal, version=self.feed.state.version)


@pytest.fixture
def work(monkeypatch):
    """The costly steps that have been taken, by name."""
    done = []

    def note(module, name):
        original = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *arguments: done.append(name) or original(*arguments))

    note(cache, "read_feed")
    note(session, "carry_overs")
    note(session, "ranks_through")
    return done


@pytest.mark.parametrize(
    ("hears_a_hand", "left_to_do"),
    [(True, ["read_feed"]), (False, ["read_feed", "read_feed", "carry_overs", "ranks_through"])],
)
async def test_a_completed_hand_leaves_the_release_only_its_own_deal(work, hears_a_hand, left_to_do):
    play = SecondSession()
    if hears_a_hand:
        await play.follower.on_hand_completed(play.notice(deal=1, table=3))
    work.clear()
    play.feed.release(c=100)
    players = await play.cup.players(2)
    assert work == left_to_do
    assert (players["a"].carry_over, players["c"].previous_rank, players["c"].rank) == (4_000, 3, 3)


async def test_a_completed_hand_builds_and_announces_nothing_that_the_public_could_time():
    play, before = SecondSession(), builds()
    play.feed.release()
    play.feed.decide()
    await play.follower.on_hand_completed(play.notice(deal=2, table=1))
    assert (play.sent, builds()) == ([], before)


async def test_a_completed_hand_asks_for_a_verdict_whose_message_was_lost():
    play = SecondSession()
    play.feed.release()
    await play.follower.on_hand_completed(play.notice(deal=1, table=5))
    assert not play.sent
    await play.follower.on_hand_completed(play.notice(deal=2, table=1))
    assert play.sent == [(subjects.DEAL_DECIDED, 1)]


async def test_a_release_is_announced_and_a_deleted_events_message_is_dropped():
    play = SecondSession()
    play.feed.release()
    await play.follower.on_results_changed(play.notice(deal=1))
    for handler in (play.follower.on_results_changed, play.follower.on_hand_completed):
        await handler(Notice(event_id="cup", session=3, deal=1))
    assert play.sent == [(subjects.DEAL_DECIDED, 1), (subjects.STANDINGS_CHANGED, 1)]


def test_one_hand_of_a_deal_is_passed_on_for_each_version():
    play, hands = SecondSession(), FirstHands()

    def passed(deal):
        return sum(hands.is_first(play.notice(deal, table)) for table in range(1, 31))

    assert [passed(1), passed(1), passed(2)] == [1, 0, 1]
    play.feed.release()
    assert passed(2) == 1


@pytest.mark.parametrize("seed", range(10))
async def test_messages_lost_doubled_or_reordered_change_no_result(seed):
    lot, play, on_their_way = Random(seed), SecondSession(), []
    cup, feed, follower = play.cup, play.feed, play.follower

    async def send(handler, notice):
        on_their_way.extend([(handler, notice)] * lot.choice([0, 1, 1, 2]))
        lot.shuffle(on_their_way)
        while on_their_way and lot.random() < 0.5:
            late_handler, late_notice = on_their_way.pop()
            await late_handler(late_notice)

    async def compare(rpc, **fields):
        unprompted = SessionCache(cup, terms=cup)
        answer = await cup.ask(rpc, 2, **fields)
        assert answer == await cup.ask(rpc, 2, cache=unprompted, **fields)
        return answer

    for deal in range(1, 13):
        for table in range(1, 6):
            await send(follower.on_hand_completed, play.notice(deal, table))
            someone, chance = lot.choice(PLAYERS), lot.random()
            if chance < 0.05:
                play.first.correct(1, **{someone: lot.randint(-900, 900)})
            elif chance < 0.1:
                feed.adjust(someone, 300)
            elif chance < 0.15 and deal > 1:
                feed.correct(lot.randrange(1, deal), **{someone: lot.randint(-900, 900)})
        feed.release(**{player: lot.choice([0, 100, 20_000, -20_000]) for player in PLAYERS})
        await send(follower.on_results_changed, play.notice(deal))
        await compare("get_standings")
        feed.decide((await compare("get_verdict", deal=deal)).out_player_ids)
        await send(follower.on_results_changed, play.notice(deal))
        await compare("get_standings", through_deal=lot.randint(0, deal))
        await compare("get_scorecards")
