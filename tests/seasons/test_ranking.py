"""Rankings and careers, from events that are really run."""

import csv
import io
from collections import Counter

from python_calamine import CalamineWorkbook

from evenhand.simulation.meet_finals import play_knockout
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1 import seasons_pb2 as pb
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_rules.competition.seasons import shared_points
from tests.archive.events import cup_of, exported, import_into
from tests.directing.cups import Cup, players
from tests.directing.nights import Night
from tests.meet.meets import started_final
from tests.support.events import preset
from tests.support.members import match
from tests.support.seasons import NAMES, League
from tests.support.waiting import eventually

# 10 × √(6 ÷ k)
OF_SIX = [24.49, 17.32, 14.14, 12.25, 10.95, 10.0]


def no_three_stack_rule(settings):
    settings.ClearField("three_stack")


async def make_members_of(cup):
    await cup(
        "SetMatches",
        choices=[{"player_id": one.entry.player_id, "new_member": True} for one in await unmatched(cup)],
    )


async def unmatched(cup):
    return [one for one in (await cup("ListMatches")).matches if not one.member.member_id]


async def test_weights_shared_places_and_the_working(league):
    first = await league.cup(leads=(300, 300, 100))
    second = await league.cup(NAMES[::-1])
    season_id = await league.season(first, second, weights=[1, 2])
    assert await league.ranking(season_id) == [
        (1, "Flo", 59.47),
        (2, "Ed", 45.12),
        (3, "Bo", 42.82),
        (4, "Ann", 40.91),
        (5, "Di", 40.53),
        (6, "Cy", 38.63),
    ]
    assert await league.ranking(season_id, query="FLÓ north") == [(1, "Flo", 59.47)]
    assert await league.ranking(season_id, offset=4, limit=1) == [(5, "Di", 40.53)]
    career = await league.career("Ann")
    assert [(one.place, one.sharing, one.event.entrants) for one in career.results] == [(1, 2, 6), (6, 1, 6)]
    (season,) = career.seasons
    assert (season.standing.rank, season.members, list(season.standing.counted)) == (4, 6, [20.91, 20])
    shared = season.earnings[0]
    assert (list(shared.place_points), shared.shared_points, shared.points) == (OF_SIX[:2], 41.81, 20.91)


async def test_links_merges_and_splits_show_at_once(league):
    cup = await league.cup([*NAMES[:2], "A stranger", *NAMES[3:]])
    season_id = await league.season(cup)
    rest = [(rank, name, points) for rank, name, points in zip((3, 4, 5), NAMES[3:], OF_SIX[3:], strict=True)]
    assert await league.ranking(season_id) == [(1, "Ann", 24.49), (2, "Bo", 17.32), *rest]
    (chosen,) = (await league("GetSeason", season_id=season_id)).events
    assert (chosen.event.entrants, chosen.unmatched) == (6, 1)

    await match(cup, "p3", league.ids["Cy"])
    whole = list(zip(range(1, 7), NAMES, OF_SIX, strict=True))
    assert await league.ranking(season_id) == whole

    league.ids["Annie"] = await league.add("Annie", "Annie")
    league.numbers["Annie"] = "Annie"
    season_id = await league.season(cup, await league.cup(["Annie", *"VWXYZ"]))
    apart = [(1, "Ann", 24.49), (1, "Annie", 24.49), (3, "Bo", 17.32)]
    assert await league.ranking(season_id, limit=3) == apart
    merge = {"member_id": league.ids["Ann"], "duplicate_id": league.ids["Annie"]}
    await league("MergeMembers", reason="Twice", **merge)
    assert await league.ranking(season_id, limit=2) == [(1, "Ann", 48.98), (2, "Bo", 17.32)]
    career = await league.career("Annie")
    assert (career.member.name, [one.place for one in career.results]) == ("Ann", [1, 1])
    await league("SplitMember", member_id=league.ids["Annie"], reason="Two people")
    assert await league.ranking(season_id, limit=3) == apart


async def test_a_team_cups_players_earn_their_teams_points(owner):
    league = await League.with_members(owner, ["A1", "A2", "B1", "B2", "Idle"])
    entries = [Entry(name=name, id=name, team=name[0]) for name in ("A1", "A2", "B1", "B2")]
    entries.append(Entry(name="Idle", id="Idle", team="A", status="ENTRY_STATUS_RESERVE"))

    def one_session(settings):
        settings.teams.sessions = 1

    cup = await Cup.create(league.admin, entries, "team_cup", one_session)
    await cup.open(1)
    await cup.rule(1, "ADJUST_TOTAL", player_id="p3", amount=100)
    await cup.close(1)
    ranked = [(1, "B1", 14.14), (1, "B2", 14.14), (3, "A1", 10), (3, "A2", 10)]
    assert await league.ranking(await league.season(cup)) == ranked


async def test_one_who_is_withdrawn_from_a_team_cup_before_any_deal_earns_nothing(owner):
    names = [team + number for team in "ABC" for number in "123"]
    league = await League.with_members(owner, names)

    def one_session(settings):
        settings.teams.sessions = 1

    entries = [Entry(name=name, id=name, team=name[0]) for name in names]
    cup = await Cup.create(league.admin, entries, "team_cup", one_session)
    await cup.open(1)
    await cup.rule(1, "WITHDRAW", player_id="p1")
    await cup.close(1)
    assert [name for _, name, _ in await league.ranking(await league.season(cup))] == names[1:]


async def test_a_nights_house_player_is_not_in_the_field(league):
    night = await Night.of(league.admin, 5, rounds=1)
    await night("SetHousePlayers", count=1)
    await make_members_of(night)
    await night.start(1)
    await night.skip_play(1)
    season_id = await league.season(night)
    # All five share the places 1 to 5: 22.36, 15.81, 12.91, 11.18 and 10.00.
    await league.ranks(season_id, [(1, f"Player {number}", 14.45) for number in range(1, 6)])
    assert any(entry.house for entry in (await night.entries()).values())


async def test_a_meets_final_counts_once_it_has_finished(league):
    _, final = await started_final(league.admin, "go", 8)
    await make_members_of(Cup(league.admin, final.event_id))
    season_id = await league.season(final)
    await play_knockout(final)
    (chosen,) = (await league("GetSeason", season_id=season_id)).events
    assert chosen.status == pb.SEASON_EVENT_STATUS_UNFINISHED
    await final.step("finish")
    ranked = [(rank, points) for rank, _, points in await league.ranking(season_id)]
    assert ranked == [(1, 28.28), (2, 20), (3, 16.33), (4, 14.14), *[(5, 11.22)] * 4]


async def test_a_rehearsal_is_in_a_career_only_once_chosen_and_adds_no_form(league):
    for _ in range(2):
        await league.cup()
    settings = await preset(league.admin, "club")
    settings.ladder.seats, settings.ladder.deals = 3, 2
    rehearsal = await Rehearsal.create(league.admin, league.entries(NAMES), settings=settings)
    await rehearsal.play_event()
    assert len((await league.career("Ann")).results) == 2
    await league.season(cup_of(rehearsal))

    async def with_the_rehearsal():
        career = await league.career("Ann")
        return len(career.results) == 3 and career

    career = await eventually(with_the_rehearsal)
    assert (career.results[2].event.rehearsal, career.results[2].deals) == (True, 0)


async def test_a_spreadsheet_keeps_names_as_text(owner):
    names = ["=1+1", "+44 Bo", *NAMES[2:]]
    league = await League.with_members(owner, names)
    this = {"season_id": await league.season(await league.cup(names, title="@Cup"))}
    await league.ranking(**this)
    content = (await league("DownloadSeasonRanking", **this)).file.content
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert rows[1][:7] == ["1", "'=1+1", "'=1+1", "North", "24.49", "1", "24.49"]
    file = (await league("DownloadSeasonRanking", format="SHEET_FORMAT_XLSX", **this)).file
    book = CalamineWorkbook.from_filelike(io.BytesIO(file.content))
    assert [row[2:5] for row in book.get_sheet_by_name("Ranking").to_python()[1:]] == [
        [name, "North", points] for name, points in zip(names, OF_SIX, strict=True)
    ]
    assert book.get_sheet_by_name("Events").to_python()[1][1:6] == ["@Cup", 1, 6, 0, "counted"]


async def test_the_best_eight_count_and_the_best_one_breaks_a_tie(owner):
    league = await League.with_members(owner, ["Ann", "Bo", "Cy"])
    last = [await league.cup([*"VWXYZ", "Ann"]) for _ in range(9)]
    # In last place, weight w earns 10 × w.
    others = [await league.cup([*"VWXYZ", name]) for name in ("Bo", "Cy")]
    season_id = await league.season(*last, *others, weights=[0.5, 2, *[1] * 7, 9, 9])
    assert await league.ranking(season_id) == [(1, "Bo", 90), (1, "Cy", 90), (3, "Ann", 90)]
    (season,) = (await league.career("Ann")).seasons
    assert [(one.points, one.counts) for one in season.earnings] == [
        (20, True),
        *[(10, True)] * 7,
        (5, False),
    ]
    assert (season.standing.results, season.standing.shared_with, season.standing.tie_broken) == (9, 0, True)
    assert (await league.career("Bo")).seasons[0].standing.shared_with == 1


async def test_everyone_in_a_championship_earns_by_their_final_place(owner):
    league = await League.create(owner)
    cup = await Cup.create(league.admin, players(37), "championship", no_three_stack_rule)
    await make_members_of(cup)
    await cup.play(1, 2, 3, 4, 5)
    places = {one.name: one.place for one in (await cup("GetPlaces")).places}
    sharing = Counter(places.values())
    expected = {name: shared_points(100, 37, place, sharing[place]) / 100 for name, place in places.items()}
    ranked = await league.ranking(await league.season(cup))
    assert {name: points for _, name, points in ranked} == expected and len(expected) == 37


async def test_form_adds_up_over_events_and_follows_a_corrected_hand(league):
    cups = [await league.cup(wins=(300,)), await league.cup(wins=(100,))]
    big_blind = (await cups[0].event()).settings.play.blind_levels[0].big

    async def form_is(*sums):
        results = (await league.career("Ann")).results
        # The other deals are averages, which score 0.
        assert [one.form.mean for one in results] == [
            round(100 * chips / big_blind / one.form.deals, 1)
            for chips, one in zip(sums, results, strict=True)
        ]
        return results

    results = await eventually(lambda: form_is(300, 400))
    assert results[1].form.deals == 2 * results[0].deals and results[1].form.provisional
    assert results[1].form.low < results[1].form.mean < results[1].form.high
    await cups[0].rule(1, "CORRECT_HAND", table=1, deal=1, chips=[-200, 200, 0])
    await eventually(lambda: form_is(-200, -100))


async def test_the_ranking_follows_a_correction_a_deletion_and_an_import(league):
    first, second = await league.cup(), await league.cup(title="Autumn")
    season_id = await league.season(first, second)
    await league.ranks(season_id, [(1, "Ann", 48.98), (2, "Bo", 34.64)], limit=2)
    await second.rule(2, "ADJUST_TOTAL", player_id="p2", amount=500)
    level = [(1, "Ann", 41.81), (1, "Bo", 41.81)]
    await league.ranks(season_id, level, limit=2)

    files = await exported(second)
    await league("DeleteEvent", event=second.event_id, reason="Moved")
    await league.ranks(season_id, [(1, "Ann", 24.49), (2, "Bo", 17.32)], limit=2)
    gone = (await league("GetSeason", season_id=season_id)).events[0]
    assert (gone.event.name, gone.status) == ("Autumn", pb.SEASON_EVENT_STATUS_DELETED)
    assert len((await league.career("Ann")).results) == 1

    await import_into(league.admin, files)
    for number, name in enumerate(NAMES, 1):
        await match(second, f"p{number}", league.ids[name])
    await league.ranks(season_id, level, limit=2)
