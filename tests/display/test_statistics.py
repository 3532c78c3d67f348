"""The public's skill and luck are the director's, as far as the public may see."""

import asyncio
from dataclasses import replace

from evenhand.simulation.rehearsal import play_tables
from evenhand.simulation.script import NO_MISHAPS
from evenhand_dealing.printing.words import signed
from evenhand_display.facts import EventFacts
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.statistics_client import StatisticsClient
from evenhand_proto.v1.statistics_pb2 import GetPlayerStatisticsRequest
from tests.dealing.pdfs import page_texts
from tests.display.viewing import path_of, publish, session_is
from tests.support.events import club_event
from tests.support.waiting import eventually

WILD = replace(NO_MISHAPS, wild_players=0.5)


async def directors(owner, cup, **asked):
    request = GetPlayerStatisticsRequest(event_id=cup.event_id, session=1, **asked)
    answer = await StatisticsClient(owner).get_player_statistics(request)
    return {each.player_id: to_json(each) for each in answer.players}


async def test_they_wait_for_the_delay_the_hole_cards_and_the_scoreboard(owner, public):
    cup = await club_event(owner, 9, 3, 9, mishaps=WILD)
    await publish(cup, delay_deals=2)
    tables = await cup.open_session(1)
    await play_tables(tables, last_deal=8)
    known = await directors(owner, cup, through_deal=6)
    lucky = max(
        known, key=lambda player_id: min(len(known[player_id][part]) for part in ("all_ins", "key_deals"))
    )
    assert known[lucky]["all_ins"]
    assert known != await directors(owner, cup)
    own_path = path_of(cup, f"/sessions/1/players/{lucky}/statistics")
    await public.until(path_of(cup), session_is(1, released=8, shown=6))
    listing, own = await public.stream(path_of(cup, "/statistics")), await public.stream(own_path)
    await eventually(lambda: listing.document and own.document)

    assert listing.document["statistics"]["luck_withheld"]
    rows = listing.document["statistics"]["players"]
    assert {key: row["margin"] for key, row in rows.items()} == {
        key: each["margin"] for key, each in known.items()
    }
    assert own.document["statistics"]["counts"] == known[lucky]["counts"]
    assert own.document["statistics"]["key_deals"]
    assert not any(word in str([listing.frames, own.frames]) for word in ("'luck'", "'cards'", "'expected'"))

    await publish(cup, delay_deals=2, broadcast_hole_cards=True)
    await eventually(lambda: own.document["statistics"] == known[lucky])
    await eventually(
        lambda: listing.document["statistics"]["players"][lucky].get("luck") == known[lucky]["luck"]
    )

    await publish(cup, hide_scoreboard=True, broadcast_hole_cards=True)
    await eventually(lambda: "statistics" not in listing.document and "statistics" not in own.document)

    await publish(cup)
    await play_tables(tables)
    await cup.close_session(1)
    final = (await directors(owner, cup))[lucky]
    await eventually(lambda: own.document.get("statistics") == final)
    seat = (await public.until(path_of(cup, "/sessions/1/seats/2/statistics")))["statistics"]["players"]
    assert [row["seat"] for row in seat.values()] == [2, 2, 2]

    (page,) = page_texts((await public.fetch(own_path.replace("statistics", "scorecard-en.pdf")))[1])
    assert f"All-in luck {signed(final['luck']['chips'])}:" in page
    assert f"Margin from play {signed(final['margin']['margin'])}:" in page
    assert not [row["name"] for key, row in rows.items() if key != lucky and row["name"] in page]


async def test_the_standings_do_not_wait_for_them(owner, public, monkeypatch):
    cup, counted = await club_event(owner), asyncio.Event()
    tables = await cup.open_session(1)
    await public.until(path_of(cup, "/standings"), lambda page: "standings" in page)
    paths = ("/statistics", "/sessions/1/players/p1/statistics", "/standings", "/players/p1")
    *slow, standings, player = [await public.stream(path_of(cup, path)) for path in paths]

    def held(method):
        async def once_counted(*arguments):
            await counted.wait()
            return await method(*arguments)

        return once_counted

    def shows_the_deal(stream):
        return stream.document and session_is(1, shown=1)(stream.document)

    for name in ("statistics", "player_statistics"):
        monkeypatch.setattr(EventFacts, name, held(getattr(EventFacts, name)))
    await play_tables(tables, last_deal=1)
    await eventually(lambda: shows_the_deal(standings) and shows_the_deal(player))
    assert not any(map(shows_the_deal, slow))
    counted.set()
    await eventually(lambda: all(map(shows_the_deal, slow)))
