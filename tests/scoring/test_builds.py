"""Standings are built once a version, however many ask."""

import asyncio
from dataclasses import replace

from prometheus_client import REGISTRY

from evenhand_rules.settings import SessionRules
from tests.scoring.feeds import Cup
from tests.scoring.test_service import WITH_EXITS, one_seat


def builds():
    return REGISTRY.get_sample_value("evenhand_scoring_standings_built_total")


async def builds_for_a_crowd(cup, session=1):
    before = builds()
    asks = [
        *(cup.ask("get_standings", session) for _ in range(10)),
        *(cup.ask("get_standings", session, through_deal=99) for _ in range(5)),
        *(cup.ask("get_scorecards", session, player_id=player) for player in ("", "", "a", "b")),
    ]
    answers = await asyncio.gather(*asks)
    assert all(answer == answers[0] for answer in answers[:15])
    assert answers[0].standings.version == cup.feeds[session].state.version
    return builds() - before


async def test_a_crowd_causes_one_build_for_each_change_of_the_scores():
    cup = Cup()
    feed = cup.open(SessionRules(advance=2), one_seat("abc"))
    for change, wanted in [
        (lambda: feed.release(a=100), 1),
        (lambda: None, 0),
        (feed.decide, 0),
        (lambda: feed.correct(1, b=300), 1),
        (lambda: feed.adjust("c", 50), 1),
        (lambda: feed.withdraw("c"), 1),
    ]:
        change()
        assert await builds_for_a_crowd(cup) == wanted


async def test_a_closed_session_is_not_built_again_while_the_next_is_played():
    cup, rules = Cup(), SessionRules(advance=2, deals=1)
    first = cup.open(rules, one_seat("abc"))
    first.release(a=200, b=100)
    first.decide()
    second = cup.open(replace(rules, carry_over_step=1_000), one_seat("ab"))
    assert await builds_for_a_crowd(cup) == 1
    second.release(a=100)
    assert [await builds_for_a_crowd(cup, session) for session in (1, 2)] == [0, 1]
    first.correct(1, b=900)
    assert [await builds_for_a_crowd(cup, session) for session in (1, 2)] == [1, 1]


async def test_readers_who_come_together_share_their_question_to_recording():
    cup = Cup()
    cup.open(SessionRules(), one_seat("ab")).release(a=100)
    await asyncio.gather(*(cup.ask("get_standings") for _ in range(20)))
    assert cup.pulls == 2


async def test_a_verdict_needs_no_question_if_recording_names_the_version_held():
    cup = Cup()
    feed = cup.open(WITH_EXITS, one_seat("abcde"))
    feed.release(a=-90_000)

    async def verdict(fingerprint):
        before = cup.pulls
        answer = await cup.ask("get_verdict", deal=1, version=feed.state.version, fingerprint=fingerprint)
        return answer.out_player_ids, cup.pulls - before

    assert [await verdict(feed.fingerprint) for _ in range(2)] == [(["a"], 1), (["a"], 0)]
    assert await verdict(feed.fingerprint + 1) == (["a"], 1)
    feed.correct(1, a=0)
    assert await verdict(feed.fingerprint) == ([], 1)
