"""What the public site shows of seasons and careers, and what it holds back."""

import io

import pytest
from python_calamine import CalamineWorkbook

from evenhand_directing.seasons import yearbook
from evenhand_runtime.clock import now_ms
from tests.display.test_previews import Head, pasted
from tests.display.viewing import publish
from tests.support.seasons import NAMES, League
from tests.support.waiting import eventually


def pages_of(league, season_id, name="Ann"):
    """The season's address and a member's, and the API's paths for them."""
    federation = f"/federations/{league.federation_id}"
    pages = f"{federation}/seasons/{season_id}", f"{federation}/members/{league.ids[name]}"
    return *pages, *(f"/api/v1{page}" for page in pages)


def leader_is(name, points):
    def is_so(page):
        return [(row["member"]["name"], row["standing"]["points"]) for row in page["rows"][:1]] == [
            (name, points)
        ]

    return is_so


async def everything_said(public, league, season_id, name):
    page, career_page, season, career = pages_of(league, season_id, name)
    paths = [season, f"{season}/pages/1", f"{season}/search/north/pages/1", f"{season}/ranking.csv"]
    said = [str(await public.fetch(path)) for path in (*paths, career, page, f"{page}/events")]
    said.append(str(Head((await public.fetch(career_page))[1]).tags.get("og:description")))
    book = CalamineWorkbook.from_filelike(io.BytesIO((await public.fetch(f"{season}/ranking.xlsx"))[1]))
    return " ".join([*said, *(str(book.get_sheet_by_name(one).to_python()) for one in book.sheet_names)])


@pytest.mark.parametrize("choice", [{"private": True}, {"hide_scoreboard": True}, {"delay_minutes": 30}])
async def test_an_event_that_is_held_back_counts_only_for_staff(league, public, monkeypatch, choice):
    secret = await league.cup(NAMES[::-1], title="Secret Cup", **choice)
    season_id = await league.season(await league.cup(), secret, weights=[1, 3])
    *_, season, career = pages_of(league, season_id, "Flo")
    await league.ranks(season_id, [(1, "Flo", 83.48)], limit=1)
    await public.until(f"{season}/pages/1", leader_is("Ann", 24.49))
    said = await everything_said(public, league, season_id, "Flo")
    assert "Test Cup" in said and not any(
        one in said for one in ("Secret", secret.event_id, "83.48", "73.48")
    )
    assert len((await public.until(career))["career"]["results"]) == 1

    if "delay_minutes" in choice:
        monkeypatch.setattr(yearbook, "now_ms", lambda: now_ms() + 30 * 60_000)
    else:
        await publish(secret)
    await public.until(f"{season}/pages/1", leader_is("Flo", 83.48))


async def test_an_open_page_follows_a_correction_and_a_scoreboard_that_is_hidden(league, public):
    cup = await league.cup()
    *_, season, _ = pages_of(league, await league.season(cup))
    await public.until(f"{season}/pages/1", leader_is("Ann", 24.49))
    stream = await public.stream(f"{season}/pages/1")
    await cup.rule(2, "ADJUST_TOTAL", player_id="p2", amount=500)
    await eventually(lambda: stream.document and leader_is("Bo", 24.49)(stream.document))
    await publish(cup, hide_scoreboard=True)
    await eventually(lambda: "gone" in stream.kinds)
    assert (await public.fetch(f"{season}/ranking.csv"))[0] == 404


async def test_a_hidden_member_keeps_a_rank_and_nothing_else(owner, public):
    names = ["Quillon", *NAMES[1:]]
    league = await League.with_members(owner, names)
    season_id, member_id = await league.season(await league.cup(names)), league.ids["Quillon"]
    page, _, season, career = pages_of(league, season_id, "Quillon")
    await public.until(f"{season}/pages/1", leader_is("Quillon", 24.49))
    assert "Quillon" in await everything_said(public, league, season_id, "Quillon")

    await league("UpdateMember", member_id=member_id, hidden=True)
    await public.until(f"{season}/pages/1", leader_is("", 24.49))
    said = await everything_said(public, league, season_id, "Quillon")
    assert "Quillon" not in said and member_id not in said
    assert (await public.until(f"{season}/search/quillon/pages/1"))["found"] == 0
    assert await public.fetch(career) == await public.fetch(career.replace(member_id, "nobody"))
    assert "1. 匿名选手 24.49" in (await pasted(public, f"{page}?lang=zh"))[0]["og:description"]
    assert await league.ranking(season_id, query="quillon") == [(1, "Quillon", 24.49)]


async def test_links_have_previews(league, public):
    page, career_page, season, _ = pages_of(league, await league.season(await league.cup()), "Bo")
    await public.until(f"{season}/pages/1", leader_is("Ann", 24.49))
    tags, _ = await pasted(public, page)
    assert tags["og:title"] == "League · Another"
    assert tags["og:description"] == "Ranking · 1 of 1 counted · 1. Ann 24.49 · 2. Bo 17.32 · 3. Cy 14.14"
    tags, _ = await pasted(public, career_page)
    assert (tags["og:title"], tags["og:description"]) == ("Bo · Another", "League · Rank 2 · Points 17.32")


async def test_a_season_is_at_no_other_federations_address(owner, league, public):
    season_id, other = await league.season(await league.cup()), await League.with_members(owner)
    await other.cup()
    await public.until(f"/api/v1/federations/{other.federation_id}/seasons")
    for path in pages_of(league, season_id)[2:]:
        await public.until(path)
        assert (await public.fetch(path.replace(league.federation_id, other.federation_id)))[0] == 404
