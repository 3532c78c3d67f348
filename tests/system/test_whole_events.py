"""`evenhand simulate` plays whole events, and their standings are worked out again without our scoring."""

import csv
import json
import tomllib
from collections import defaultdict
from decimal import ROUND_HALF_UP, Decimal

import pytest

from tests.archive.events import differences, exported
from tests.directing import cups
from tests.support.command import evenhand, evenhand_json

SLOW = [pytest.mark.slow, pytest.mark.timeout(1800)]


def played_results(folder, session):
    """By deal, table and seat, from the hand histories."""
    results = {}
    for hand in tomllib.loads((folder / f"session-{session}.phhs").read_text("utf-8")).values():
        exposed = {ruling["player"] for ruling in hand.get("_rulings", []) if ruling["kind"] == "exposed"}
        stacks = zip(hand["seats"], hand["starting_stacks"], hand["finishing_stacks"], strict=True)
        for player, (seat, before, after) in enumerate(stacks, 1):
            if player not in exposed:
                results[hand["hand"], hand["table"], seat] = after - before
    return results


def points_from_hands(folder, session, published, deals):
    results = played_results(folder, session)
    in_seat = defaultdict(list)
    for (deal, _, seat), chips in results.items():
        in_seat[deal, seat].append(chips)

    def result(deal, table, seat):
        others = in_seat[deal, seat] or [0]
        average = int((Decimal(sum(others)) / len(others)).quantize(1, ROUND_HALF_UP))
        return results.get((deal, table, seat), average)

    return [
        sum(result(deal, row["table"], row["seat"]) for deal in range(1, (row["out_after"] or deals) + 1))
        for row in published
    ]


def check_seat_groups(folder, session, plan, advance):
    published = json.loads((folder / f"session-{session}.json").read_text("utf-8"))
    assert len(published) == plan["players"]
    assert [row["points"] for row in published] == points_from_hands(
        folder, session, published, plan["deals"]
    )
    for row in published:
        assert row["rank"] == 1 + sum(
            o["seat"] == row["seat"] and o["total"] > row["total"] for o in published
        )
    check_rescored(
        folder, session, "--session", session, *(["--advance", advance] if advance is not None else [])
    )
    return published


def check_rescored(folder, session, *flags):
    rescored = evenhand_json("score", folder / f"session-{session}.csv", *flags)
    published = json.loads((folder / f"session-{session}.json").read_text("utf-8"))
    assert sorted(rescored, key=str) == sorted(published, key=str)


def names_on_sheet(folder, session):
    with (folder / f"session-{session}.csv").open(encoding="utf-8", newline="") as sheet:
        return {row["player"] for row in csv.DictReader(sheet)}


# 265 players have the whole ladder of 270, and empty seats too.
@pytest.mark.parametrize(
    ("players", "flags"),
    [(11, []), (11, ["--sessions", 1]), pytest.param(265, ["--distributed"], marks=SLOW)],
)
def test_a_championships_standings_follow_from_its_hands(tmp_path, players, flags):
    evenhand("simulate", "--players", players, "--seed", 7, "--out", tmp_path, *flags)
    folder, plans = tmp_path / "cup-1", evenhand_json("plan", "--players", players)["sessions"]
    played = 1 if "--sessions" in flags else len(plans)
    for session, (plan, following) in enumerate(zip(plans[:played], [*plans[1:], None], strict=False), 1):
        if plan["seats"] == 2:
            check_rescored(folder, session, "--final")
            continue
        has_cut = following and following["players"] < plan["players"]
        advance = -(-following["players"] // plan["seats"]) if has_cut else None
        published = check_seat_groups(folder, session, plan, advance)
        if session < played:
            going_on = {row["player"] for row in published if row["advances"]}
            assert going_on <= names_on_sheet(folder, session + 1)
    evenhand("verify", folder)


@pytest.mark.slow
@pytest.mark.parametrize("field", [121, 270])
async def test_other_fields_climb_their_planned_ladder_and_verify(owner, field):
    """With the deals skipped: the seats, cuts and draws are what differs from the event above."""

    def full_length(settings):
        settings.ladder.deals = 27

    cup = await cups.Cup.create(owner, cups.players(field), kind="championship", change=full_length)
    going_on = None
    for session, plan in enumerate(evenhand_json("plan", "--players", field)["sessions"], 1):
        await cup.open(session)
        seats = await cup.seats_in_play(session)
        assert len(seats) == plan["players"]
        assert len({table for table, _ in seats.values()}) == plan["tables"]
        assert going_on is None or set(going_on) == set(seats)
        going_on = await cup.close(session)
    assert len((await cup("GetPlaces")).places) == field
    assert differences(await exported(cup)) == ""


@pytest.mark.slow
@pytest.mark.parametrize(("teams", "flags"), [(2, []), pytest.param(8, ["--distributed"], marks=SLOW)])
def test_a_team_cups_table_follows_from_its_sheets(tmp_path, teams, flags):
    evenhand("simulate", "--teams", teams, "--seed", 7, "--out", tmp_path, *flags)
    folder = tmp_path / "cup-1"
    for session in (1, 2):
        check_rescored(folder, session, "--teams")
        table = json.loads((folder / f"session-{session}.json").read_text("utf-8"))
        assert sum(team["match_points"] for team in table) == 30 * teams * (teams + 1) / 2
    evenhand("verify", folder)
