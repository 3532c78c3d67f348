"""Who gets a certificate, when, and what it says."""

import pytest

from evenhand.simulation.meet_finals import play_knockout
from evenhand_dealing.printing.certificates import certificates, ordinal
from evenhand_dealing.printing.press import Heading
from evenhand_proto.v1.printing_pb2 import Certificate, DrawCertificatesRequest
from tests.archive.events import cup_of
from tests.dealing.pdfs import page_texts, scanned_codes
from tests.directing.cups import Cup, refused, teams
from tests.display.viewing import path_of, publish, spectator
from tests.meet.meets import started_final
from tests.support.members import Federation
from tests.support.players import links_of, open_link
from tests.support.prizes import ranked_cup
from tests.support.waiting import eventually


async def pages(cup, rpc_name="PrintCertificates", **asked):
    return [" ".join(page.split()) for page in page_texts((await cup(rpc_name, **asked)).file.content)]


async def test_each_player_has_one_once_the_event_is_over_and_it_follows_a_correction(visitor, owner):
    night = await ranked_cup(owner, finished=False)
    phone = await open_link(visitor, night, (await links_of(night))[3].code)
    for early in (night("PrintCertificates"), phone("PrintOwnCertificate")):
        with refused("not_finished"):
            await early
    late = await night.add("Came too late")
    await night("EndNight", at_once=True)

    everyone = await pages(night)
    assert len(everyone) == 6
    for place, page in enumerate(everyone, 1):
        assert f"Player {place} No. NF{place} {ordinal(place)} place of 6 in" in page
    assert "Junior: 2nd place Women: 1st place" in everyone[3]
    assert await pages(night, winners_only=True) == everyone[:4]
    assert await pages(phone, "PrintOwnCertificate") == [everyone[3]]
    assert "第 4 名" in (await pages(phone, "PrintOwnCertificate", language="zh"))[0]
    with refused("no_certificate"):
        await night("PrintCertificates", player_id=late)

    await night.rule(1, "ADJUST_TOTAL", player_id="p4", amount=3_000)
    assert "Equal 1st place" in (await pages(phone, "PrintOwnCertificate"))[0]


async def test_a_team_cups_players_have_their_teams_place(owner):
    cup = await Cup.create(owner, teams(2, 2), kind="team_cup")
    await cup.play(*range(1, len((await cup.event()).sessions) + 1))
    printed = await pages(cup)
    assert len(printed) == 4
    assert "T1 P1 Team 1 Equal 1st place of 2 teams in" in printed[0]
    assert "Individual award: 1st place" in printed[0]


async def test_the_public_gets_one_with_the_places_but_no_private_number_or_hidden_member(platform, owner):
    federation = await Federation.create(owner)
    member_id = await federation.add("Player 1", "NF1")
    night = await ranked_cup(federation.admin, finished=False)
    first, second = (path_of(night, f"/players/{key}/certificate-en.pdf") for key in ("p1", "p2"))
    async with spectator(platform.addresses.public_url) as public:

        async def answers(path, wanted):
            async def is_so():
                return (await public.fetch(path))[0] == wanted

            await eventually(is_so)

        await answers(first, 404)
        await night("EndNight", at_once=True)
        await answers(first, 200)
        content = (await public.fetch(first))[1]
        assert "No. NF1" in page_texts(content)[0]
        assert [code.endswith(f"/events/{night.event_id}") for code in scanned_codes(content)] == [True]
        (page,) = page_texts((await public.fetch(second))[1])
        assert ("Player 2" in page, "NF2" in page) == (True, False)

        await federation("UpdateMember", member_id=member_id, hidden=True)
        await answers(first, 404)
        await publish(night, hide_scoreboard=True)
        await answers(second, 404)


@pytest.mark.parametrize(
    "name", ["Maria del Carmen Fernández-Villaverde de la Santísima Trinidad", "欧阳" * 15]
)
def test_a_long_name_and_every_award_are_printed_whole(name):
    awards = [Certificate.Award(category=f"Class {number}", place=1) for number in range(10)]
    request = DrawCertificatesRequest(
        date="2027-01-31", field=9, certificates=[Certificate(name=name, place=2, awards=awards)]
    )
    (page,) = page_texts(certificates(Heading("Cup", False, "en"), request))
    lines = page.splitlines()
    assert sorted("".join(one for one in lines if one.strip() in name).replace(" ", "")) == sorted(
        name.replace(" ", "")
    )
    assert "31 January 2027" in page
    assert "Class 9: 1st place" in page


def test_ordinals():
    assert (
        " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 21, 113, 1002)))
        == "1st 2nd 3rd 4th 11th 12th 21st 113th 1,002nd"
    )


async def test_a_meets_final_has_them_too(owner):
    _, final = await started_final(owner, "gomoku", 8)
    await play_knockout(final)
    await final.step("finish")
    printed = await pages(cup_of(final))
    names = {entry.player_id: entry.name for entry in (await cup_of(final)("ListEntries")).entries}
    champion = names[(await final.view()).places[0].player_id]
    assert (len(printed), champion in printed[0], "1st place of 8 in" in printed[0]) == (8, True, True)
