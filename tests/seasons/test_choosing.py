"""An administrator's choice of seasons, and its history."""

import math

import pytest

from evenhand_directing.seasons.decisions import weights_of
from evenhand_proto.v1.seasons_pb2 import SeasonChoice
from tests.directing.cups import Cup, refused
from tests.meet.meets import meet_of
from tests.support.seasons import League


async def test_a_season_is_made_changed_and_removed_on_the_record(league):
    first, second = await Cup.create(league.admin), await Cup.create(league.admin)
    making = {"name": "2027", "request_id": "once", "events": [{"event_id": first.event_id}]}
    season = (await league("CreateSeason", **making)).season
    assert (await league("CreateSeason", **making)).season == season
    this = {"season_id": season.season_id, "based_on_version": season.version}
    change = {"name": "League", "events": [{"event_id": second.event_id, "weight": 1.15}], **this}
    for _ in range(2):
        assert (await league("UpdateSeason", **change)).season.version == 2
    with refused("season_changed"):
        await league("UpdateSeason", name="From an old form", **this)
    (chosen,) = (await league("GetSeason", season_id=season.season_id)).events
    assert (chosen.event.event_id, chosen.weight) == (second.event_id, 1.15)
    for _ in range(2):
        await league("RemoveSeason", season_id=season.season_id)
    with refused("season_not_found"):
        await league("CreateSeason", **making)
    assert not (await league("ListSeasons")).seasons

    removed, changed, created = (await league("ListSeasonHistory")).changes
    assert [one.kind for one in (removed, changed, created)] == ["removed", "changed", "created"]
    assert (changed.former_name, changed.stamp.actor_name) == ("2027", "Ada")
    assert [(one.before, one.after) for one in changed.weightings] == [(0, 1.15), (1, 0)]


async def test_only_the_federations_own_events_with_places_can_be_chosen(owner):
    league = await League.create(owner)
    cup, meet = await Cup.create(league.admin), await meet_of(league.admin, "go")
    for code, events in (
        ("event_not_found", [await Cup.create(owner)]),
        ("event_chosen_twice", [cup, cup]),
        ("event_without_places", [meet]),
        ("event_without_places", [meet.qualifiers["go"]]),
    ):
        with refused(code):
            await league.season(*events)
    for weight in (0, -1, 0.004, 1.234, 100.01):
        with refused("bad_weight"):
            await league.season(cup, weights=[weight])
    assert not (await league("ListSeasonHistory")).changes


@pytest.mark.parametrize("weight", [math.nan, math.inf])
def test_a_weight_is_a_number(weight):
    with refused("bad_weight"):
        weights_of([SeasonChoice(event_id="cup", weight=weight)])


async def test_another_federation_finds_nothing(owner, league):
    season_id, other = await league.season(), await League.create(owner)
    for rpc in ("GetSeason", "GetSeasonRanking", "DownloadSeasonRanking", "RemoveSeason"):
        with refused("season_not_found"):
            await other(rpc, season_id=season_id)
    with refused("member_not_found"):
        await other("GetCareer", member_id=league.ids["Ann"])
