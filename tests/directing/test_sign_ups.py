"""Sign-up: places, the waiting list, links, and what a stranger can and cannot do."""

import asyncio
import io
import zipfile

from python_calamine import CalamineWorkbook

from evenhand_directing import limits
from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_PLAYING, Entry
from evenhand_runtime.clock import now_ms
from tests.archive.events import PASSPHRASE
from tests.directing.cups import call, own_account, players, refused
from tests.support.players import open_link
from tests.support.public import public_json
from tests.support.sign_ups import Applicant, OpenCup, form, in_words, statuses
from tests.support.waiting import eventually

CONTACT = {"email": "ann@example.org", "phone": "020 7946 0000"}


async def test_a_free_place_goes_to_the_first_who_waits_however_it_came_free(owner):
    cup = await OpenCup.of(owner, players(1), limit=3)
    ann, bo, *others = await cup.sign_up_all(["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"])
    assert await statuses(ann, bo, *others) == ["in", "in", *(f"waiting {n}" for n in range(1, 6))]
    await asyncio.gather(ann("WithdrawOwnSignUp"), ann("WithdrawOwnSignUp"))
    assert await statuses(ann, *others[:2]) == ["withdrawn", "in", "waiting 1"]
    await cup.mark("PAID", bo)
    await cup.mark("DECLINED", bo)
    assert await statuses(bo, *others[1:3]) == ["declined", "in", "waiting 1"]
    await cup("WithdrawEntry", player_id="p1", reason="Ill")
    assert await statuses(*others[2:4]) == ["in", "waiting 1"]
    await cup.set(limit=4)
    assert await statuses(*others[3:]) == ["in", "waiting 1"]
    await cup.set(limit=1)
    assert await statuses(*others) == ["in"] * 4 + ["waiting 1"]


async def test_a_rush_does_not_overfill_and_a_retry_signs_nobody_up_twice(owner):
    cup = await OpenCup.of(owner, limit=5, waiting_list=False)
    forms = [form(f"Player {number}") for number in range(12)]
    answers = await asyncio.gather(*(cup("SignUp", **one) for one in forms * 2), return_exceptions=True)
    assert [one.code for one in answers[:12]] == [one.code for one in answers[12:]]
    assert [one.code for one in answers].count("event_full") == 14
    assert [in_words(one.standing) for one in (await cup.people()).values()] == ["in"] * 5


async def test_approval_keeps_the_order_of_signing_up_and_a_slip_is_put_right(owner):
    cup = await OpenCup.of(owner, limit=1, needs_approval=True)
    ann, bo, cy = await cup.sign_up_all(["Ann", "Bo", "Cy"])
    assert await statuses(ann, bo, cy) == ["awaiting_approval"] * 3
    await cup.mark("DECLINED", ann)
    await cup.mark("APPROVED", cy, bo)
    await cup.mark("APPROVED", ann)
    assert await statuses(ann, bo, cy) == ["waiting 1", "in", "waiting 2"]
    await cup.mark("DECLINED", bo)
    await cup.mark("ENTERED", bo)
    assert await statuses(ann, bo, cy) == ["in", "in", "waiting 1"]
    assert (await cup.entries())[bo.player_id].status == ENTRY_STATUS_PLAYING


async def test_the_form_is_refused_with_its_cause(owner):
    cup = await OpenCup.create(owner, kind="team_cup")
    for event_id in (cup.event_id, "no-such-event"):
        with refused("no_sign_up"):
            await call(owner, "GetSignUpForm", event_id=event_id)
    with refused("conditions_not_approved"):
        await cup.set()
    await cup.opened(opens_at_ms=now_ms() + 3_600_000)
    with refused("sign_up_not_open"):
        await cup.sign_up("Ann", team="North")
    with refused("closes_before_opening"):
        await cup.set(opens_at_ms=2, closes_at_ms=1)
    for closed in ({"closes_at_ms": now_ms()}, {"enabled": False}):
        await cup.set(**closed)
        with refused("sign_up_closed"):
            await cup.sign_up("Ann", team="North")
    await cup.set(categories=["Junior"])
    for code, wrong in [
        ("field_missing", {"team": " \u200b"}),
        ("field_too_long", {"team": "x" * 61}),
        ("field_too_short", {"request_id": "guessable"}),
        ("field_unknown_choice", {"categories": ["Senior"]}),
        ("bad_email", {"contact": {"email": "ann"}}),
        ("consent_missing", {"conditions_edition": 0}),
        ("conditions_changed", {"conditions_edition": 2}),
    ]:
        with refused(code):
            await cup.sign_up("Ann", **{"team": "North", **wrong})
    assert not await cup.people()
    assert not (await cup("GetSignUpForm")).conditions.HasField("approved")


async def test_the_link_becomes_the_players_own_and_ends_when_it_is_replaced(visitor, owner):
    cup = await OpenCup.of(owner, categories=["Junior", "Senior"])
    filled = form("Ann", team="North", categories=["Junior"])
    ann = await cup.sign_up(**filled)
    with refused("not_entered"):
        await open_link(visitor, cup, ann.code)
    await cup.mark("PAID", ann)
    page = await (await open_link(visitor, cup, ann.code))("GetPlayerPage")
    assert (page.entry.name, page.entry.team, page.entry.categories) == ("Ann", "North", ["Junior"])
    assert page.signed_up and (await ann()).standing.paid
    link = (await cup("ReplacePlayerLink", player_id=ann.player_id)).link
    for use in (ann, lambda: ann("WithdrawOwnSignUp"), lambda: cup("SignUp", **filled)):
        with refused("player_link_refused"):
            await use()
    assert await Applicant(visitor, cup.event_id, link.code).status() == "in"


async def test_nobody_voids_a_draw_or_comes_back_to_a_place_that_has_gone(visitor, owner):
    cup = await OpenCup.of(owner, kind="team_cup")
    everyone = [await cup.sign_up(f"{team} {n}", team=team) for team in ("North", "south") for n in (1, 2)]
    await cup.mark("ENTERED", *everyone, await cup.sign_up("South 3", team=" SOUTH"))
    assert {entry.team for entry in (await cup.entries()).values()} == {"North", "south"}
    await cup("DrawSeats", session=1)
    await everyone[0]("WithdrawOwnSignUp")
    with refused("ask_to_withdraw"):  # The team's last player.
        await everyone[1]("WithdrawOwnSignUp")
    with refused("sign_up_closed"):
        await cup.sign_up("Late", team="North")

    night = await OpenCup.of(owner, kind="club_night", limit=1)
    ann, bo = await night.sign_up_all(["Ann", "Bo"])
    await night.mark("CHECKED_IN", ann)
    phone = await open_link(visitor, night, ann.code)
    await phone("SetLeaving", leaving=True)
    with refused("ask_to_return"):
        await phone("SetLeaving", leaving=False)
    assert await statuses(ann, bo) == ["withdrawn", "in"]


async def test_a_new_entry_list_keeps_those_who_signed_up(visitor, owner):
    cup = await OpenCup.of(owner, players(2))
    ann, bo, cy = await cup.sign_up_all(["Ann", "Bo", "Cy"])
    await cup.mark("PAID", ann, bo, "p1")
    listed = [Entry(name="Di"), Entry(name="ANN", team="North", id="7")]
    with refused("would_void") as caught:
        await cup("SetEntries", entries=listed, consent={})
    assert caught.value.details["losses"] == "marks:1"
    for _ in range(2):
        await cup("SetEntries", entries=listed)
    entries = await cup.entries()
    assert [(one.name, one.id) for one in entries.values()] == [("Di", ""), ("ANN", "7"), ("Bo", "")]
    assert list(entries)[1:] == [ann.player_id, bo.player_id]
    assert len(await cup.audit("entries_set")) == 2 and await cy.status() == "in"
    await open_link(visitor, cup, ann.code)


async def test_the_public_learns_counts_and_no_name(platform, owner, federation_id):
    cup = await OpenCup.of(owner, limit=2)
    await cup.sign_up("Secret Ann")

    async def shows(left, waiting):
        event = await public_json(platform, f"events/{cup.event_id}/players")
        listed = (await public_json(platform, f"federations/{federation_id}"))["events"][cup.event_id]
        assert "Secret" not in f"{event} {listed}"
        assert event["event"]["sign_up"] == listed["sign_up"]
        assert listed["sign_up"]["url"].endswith(f"/play/#/{cup.event_id}/sign-up")
        return (listed["sign_up"]["places_left"], listed["sign_up"]["waiting"]) == (left, waiting)

    assert await shows(1, 0)
    await cup.sign_up_all(["Secret Bo", "Secret Cy"])
    await eventually(lambda: shows(0, 1))


async def test_a_flood_reaches_nothing_and_is_cleared_in_one_step(platform, owner, monkeypatch):
    monkeypatch.setattr(limits, "UNKNOWN_SIGN_UPS_AN_ADDRESS", 8)
    cup = await OpenCup.of(owner, limit=4)
    store = platform.hosts["directing"].store
    paid, early = await cup.sign_up_all(["Paid", "Early"])
    await cup.mark("PAID", paid)
    before = await store.journals(cup.event_id)
    junk = await cup.sign_up_all([f"Junk {number}" for number in range(6)], contact=CONTACT)
    await junk[0]("WithdrawOwnSignUp")
    real = await cup.sign_up("Real")
    with refused("too_many_sign_ups"):
        await cup.sign_up("Kept out")
    assert await store.journals(cup.event_id) | {"sign-ups": 0} == before | {"sign-ups": 0}
    with zipfile.ZipFile(io.BytesIO((await cup("ExportEvent")).file.content)) as export:
        text = b"".join(export.read(name) for name in export.namelist())
    assert b"Paid" in text and paid.code.encode() not in text
    assert not any(word.encode() in text for word in ("Junk", junk[1].player_id, CONTACT["email"]))

    flood = (await cup.people())[junk[0].player_id]
    assert not (await cup("ClearSignUps", address_group="elsewhere")).cleared
    chosen = {"since_ms": flood.standing.signed_up_at_ms, "address_group": flood.address_group}
    preview = await cup("ClearSignUps", preview=True, **chosen)
    assert len(preview.cleared) == 7 and await real.status() == "waiting 4"
    await cup.mark("APPROVED", early)
    unseen = await cup.sign_up("After the preview")
    for _ in range(2):
        await cup("ClearSignUps", through=preview.through, spared_ids=[real.player_id], **chosen)
    assert await statuses(paid, early, real, unseen, junk[1]) == ["in"] * 4 + ["cleared"]
    assert not (await junk[1]()).has_contact
    assert await (await cup.sign_up("No longer kept out")).status() == "waiting 1"

    [clearing] = (await cup("ListSignUps")).clearings
    await cup("RestoreSignUps", clearing=clearing.clearing)
    assert await statuses(real, *junk[:3]) == ["in", "withdrawn", "waiting 1", "waiting 2"]
    assert [one.details["sign_ups"] for one in await cup.audit("sign_ups_cleared")] == ["6"]
    assert not (await cup("ListSignUps")).clearings


async def test_no_number_of_floods_shuts_sign_up_once_they_are_cleared(owner, monkeypatch):
    small = {"SIGN_UPS_AN_EVENT": 4, "UNKNOWN_SIGN_UPS": 2, "CLEARED_SIGN_UPS": 4}
    for name, limit in (small | {"UNKNOWN_SIGN_UPS_AFTER_FLOODS": 1}).items():
        monkeypatch.setattr(limits, name, limit)
    cup = await OpenCup.of(owner)
    for room in (2, 2, 1, 1):
        await cup.sign_up_all(["Junk"] * room)
        with refused("too_many_sign_ups"):
            await cup.sign_up("Kept out")
        assert len((await cup("ClearSignUps")).cleared) == room
    assert await (await cup.sign_up("Ann")).status() == "in"


async def test_a_kit_keeps_sign_ups_but_not_contact_details_and_deleting_erases_those(platform, owner):
    cup = await OpenCup.of(owner, limit=1)
    ann, bo = await cup.sign_up_all(["=Ann", "Bo"], contact=CONTACT)
    await cup.mark("CHECKED_IN", ann)
    await bo("EraseSignUpContact")
    assert (await cup("GetSignUpContact", player_id=ann.player_id)).contact.email == CONTACT["email"]
    workbook = CalamineWorkbook.from_filelike(io.BytesIO((await cup("DownloadSignUps")).file.content))
    _, *rows = workbook.get_sheet_by_index(0).to_python()
    assert [(row[0], row[4], row[-2]) for row in rows] == [
        ("=Ann", "in", CONTACT["email"]),
        ("Bo", "waiting", ""),
    ]

    account = await own_account(owner)
    await cup("GrantRole", account_id=account.account_id, role="card_room", hold_both=True, reason="Alone")
    await cup("SetKitPassphrase", passphrase=PASSPHRASE)
    kit, where = (await cup("MakeKit")).file.content, {"federation_id": account.federation_id}
    await call(owner, "DeleteEvent", event=cup.event_id, reason="Moving", without_export=True, **where)
    with refused("player_link_refused"):
        await bo()
    await call(owner, "RestoreKit", content=kit, passphrase=PASSPHRASE, **where)
    own = await ann()
    assert own.standing.checked_in_at_ms and not own.has_contact
    assert await statuses(ann, bo) == ["in", "waiting 1"]
