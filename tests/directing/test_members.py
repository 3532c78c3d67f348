import pytest

from evenhand_directing import limits
from evenhand_directing.members.linking import Linker
from evenhand_directing.sign_ups.contacts import SignUpContacts
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.entries_pb2 import Categories, Entry
from evenhand_proto.v1.members_pb2 import Contact, Member
from evenhand_runtime.errors import Conflict
from tests.directing.cups import Cup, call, refused
from tests.support.members import Federation, numbers_linked
from tests.support.sign_ups import OpenCup
from tests.support.waiting import eventually

LIST = """Member no,Name,Country,Club,Category,E-mail,Mobile
007,Ann Oak,Wales,North,Junior; Women,ann@example.org,0155 501 234
NF2,Bo Elm,Wales,South,,,
"""


@pytest.fixture
async def federation(owner):
    return await Federation.create(owner)


def counts(load):
    return load.added, load.updated, load.unchanged, load.other_name


async def contact_of(federation, member_id):
    return (await federation("GetContact", member_id=member_id)).contact


async def test_a_file_is_previewed_then_loaded_and_loading_it_again_changes_nothing(federation):
    file = File(name="members.csv", content=LIST.encode("utf-16"))
    assert counts(await federation("LoadMembers", file=file, preview=True)) == (2, 0, 0, 0)
    assert not await federation.members()
    assert counts(await federation("LoadMembers", file=file)) == (2, 0, 0, 0)
    assert counts(await federation("LoadMembers", file=file)) == (0, 0, 2, 0)
    ann = (await federation.members())["007"]
    assert (ann.name, ann.club, ann.categories) == ("Ann Oak", "North", ["Junior", "Women"])
    assert await contact_of(federation, ann.member_id) == Contact(
        email="ann@example.org", phone="0155 501 234"
    )
    assert [one.kind for one in (await federation("ListMemberHistory")).entries] == ["members_loaded"]


async def test_a_blank_cell_changes_nothing_and_another_name_needs_a_word(federation):
    await federation("LoadMembers", text=LIST)
    later = 'id,name,club,email\n007,"Oak, Ann",,new@example.org\nnf2,Cy Fir,East,cy@example.org\n'
    load = await federation("LoadMembers", text=later)
    assert counts(load) == (0, 1, 0, 1) and load.other_names[0].before.name == "Bo Elm"
    members = await federation.members()
    assert [(one.name, one.club) for one in members.values()] == [("Ann Oak", "North"), ("Bo Elm", "South")]
    assert await contact_of(federation, members["007"].member_id) == Contact(
        email="new@example.org", phone="0155 501 234"
    )
    assert await contact_of(federation, members["NF2"].member_id) == Contact()
    await federation("LoadMembers", text=later, rename=True)
    assert (await federation.members())["NF2"].name == "Cy Fir"


async def test_rows_without_numbers_get_some_and_namesakes_stay_apart(federation):
    text = "name,club,id\n李娜,北京,\n李娜,上海,\n李娜,上海,\nAnn,,M0002\n"
    assert counts(await federation("LoadMembers", text=text)) == (4, 0, 0, 0)
    assert counts(await federation("LoadMembers", text=text)) == (0, 0, 4, 0)
    assert sorted(await federation.members("李娜")) == ["M0001", "M0003", "M0004"]
    assert len((await federation("ReviewRegister")).namesakes[0].members) == 3


async def test_numbers_that_lost_their_zeros_in_a_spreadsheet_make_no_new_members(federation):
    await federation("LoadMembers", text="id,name\n007,Ann\n008,Bo\n009,Cy\n")
    await federation("LoadMembers", text="id,name,club\n7,Ann,North\n8,Di,\n9,Cy,South\n009,Cy,\n")
    clubs = {number: one.club for number, one in (await federation.members()).items()}
    assert clubs == {"007": "North", "008": "", "8": "", "009": "", "9": "South"}


async def test_a_bad_file_names_its_row_and_loads_nobody(federation):
    with refused("repeated_id") as fault:
        await federation("LoadMembers", text="id,name\nnf1,Ann\nX,Bo\nNF 1,Cy\n")
    assert fault.value.details["row"] == "4" and not await federation.members()
    load = await federation("LoadMembers", text="id,name,email\n1,Ann,none\n")
    assert (load.added, [one.code for one in load.warnings]) == (1, ["contact_skipped"])


async def test_the_download_loads_into_another_register_whole_and_without_contact_details(federation, owner):
    await federation("LoadMembers", text=LIST)
    await federation.add("=1+1", "+5", hidden=True)
    file, other = (await federation("DownloadMembers")).file, await Federation.create(owner)
    assert b"example.org" not in file.content and b",=1+1" not in file.content
    await other("LoadMembers", file=file)
    ours, theirs = [
        [
            (one.number, one.name, one.club, one.categories, one.hidden)
            for one in (await each.members()).values()
        ]
        for each in (federation, other)
    ]
    assert ours == theirs


async def test_a_number_belongs_to_one_member_and_a_retry_adds_nobody(federation):
    first, again = [
        await federation("AddMember", request_id="r", member=Member(name="Ann")) for _ in range(2)
    ]
    assert first == again and first.member.number == "M0001"
    bo = await federation.add("Bo", "B1")
    with refused("number_taken"):
        await federation.add("Cy", "b1")
    with refused("number_taken"):
        await federation("UpdateMember", member_id=bo, number="M0001")
    await federation("UpdateMember", member_id=bo, club="North", categories=Categories(names=["Senior", " "]))
    assert (await federation.members("north"))["B1"].categories == ["Senior"]


async def test_erased_details_stay_erased_through_a_load_and_a_split(federation):
    await federation("LoadMembers", text=LIST)
    ann, bo = (one.member_id for one in (await federation.members()).values())
    await federation("MergeMembers", member_id=bo, duplicate_id=ann)
    assert (await contact_of(federation, bo)).email == "ann@example.org"
    await federation("EraseContact", member_id=bo)
    await federation("SplitMember", member_id=ann)
    assert (await federation("LoadMembers", text=LIST)).erased_contact == 1
    assert await contact_of(federation, ann) == Contact()
    with refused("bad_email"):
        await federation("SetContact", member_id=ann, contact=Contact(email="ann"))
    await federation("SetContact", member_id=ann, contact=Contact(phone="12345"))
    assert await contact_of(federation, ann) == Contact(phone="12345")


async def test_a_script_that_repeats_itself_fills_no_register_and_a_full_one_still_erases(
    federation, monkeypatch
):
    ann, bo = await federation.add("Ann"), await federation.add("Bo")
    for _ in range(2):
        await federation("SetContact", member_id=ann, contact=Contact(phone="12345"))
        await federation("EraseContact", member_id=bo)
    kinds = [one.kind for one in (await federation("ListMemberHistory")).entries]
    assert kinds == ["contact_erased", "contact_set", "member_added", "member_added"]
    monkeypatch.setattr(limits, "CHANGES_A_REGISTER", 4)
    await federation("EraseContact", member_id=ann)
    assert await contact_of(federation, ann) == Contact()


async def test_a_row_with_a_duplicates_number_hides_the_member_and_undoes_no_erasure(federation):
    ann, duplicate = await federation.add("Ann", "A"), await federation.add("Ann", "B")
    await federation("EraseContact", member_id=ann)
    await federation("MergeMembers", member_id=ann, duplicate_id=duplicate)
    text = "id,name,club,hidden,email\nB,Ann,,yes,ann@example.org\nA,Ann,North,,\n"
    assert (await federation("LoadMembers", text=text)).erased_contact == 1
    member = (await federation.members())["A"]
    assert (member.hidden, member.club, await contact_of(federation, ann)) == (True, "North", Contact())
    assert counts(await federation("LoadMembers", text=text)) == (0, 0, 2, 0)


async def cut_short(monkeypatch, owner, method, request):
    """Makes the request, which stops at that method, and then makes it again."""

    async def stop(*_):
        raise Conflict("cut_short", "Nothing after the record is done.")

    with monkeypatch.context() as patch, refused("cut_short"):
        patch.setattr(owner, method, stop)
        await request()
    await request()


async def test_a_load_that_was_cut_short_hides_members_in_their_events_when_repeated(
    platform, federation, monkeypatch
):
    await federation.add("Ann", "A")
    cup = await Cup.create(federation.admin, [Entry(name="Ann", id="A")])
    text = "id,name,hidden\nA,Ann,yes\n"
    await cut_short(monkeypatch, Linker, "revisit", lambda: federation("LoadMembers", text=text))

    async def is_hidden():
        public = await call(platform.hosts["display"].peers, "GetPublicEvent", event_id=cup.event_id)
        return public.members["p1"].hidden

    await eventually(is_hidden)


async def test_a_removal_that_was_cut_short_erases_when_repeated(federation, monkeypatch):
    ann, cup = await federation.add("Ann", "A"), await OpenCup.of(federation.admin)
    signed_up = await cup.sign_up("Ann", member_number="A", contact={"email": "ann@example.org"})
    await cut_short(monkeypatch, SignUpContacts, "keys_of", lambda: federation("RemoveMember", member_id=ann))
    assert not (await signed_up()).has_contact


async def test_a_merge_joins_events_and_a_split_gives_each_back(federation):
    ids = [await federation.add("Ann Oak", number) for number in "ABC"]
    cups = [await Cup.create(federation.admin, [Entry(name="Ann Oak", id=number)]) for number in "ABC"]
    await federation("MergeMembers", member_id=ids[1], duplicate_id=ids[2])
    for _ in range(2):
        merged = await federation("MergeMembers", member_id=ids[0], duplicate_id=ids[1])
    assert merged.member.events == 3 and list(await federation.members("C")) == ["A"]
    cups.append(await Cup.create(federation.admin, [Entry(name="Ann Oak", id="C")]))
    assert [await numbers_linked(cup) for cup in cups] == [["A"]] * 4
    assert (await federation("GetMember", member_id=ids[2])).member.number == "A"
    await federation("SplitMember", member_id=ids[1])
    assert [await numbers_linked(cup) for cup in cups] == [["A"], ["B"], ["B"], ["B"]]
    await federation("SplitMember", member_id=ids[2])
    assert [await numbers_linked(cup) for cup in cups] == [["A"], ["B"], ["C"], ["C"]]


async def test_two_who_are_entered_together_are_not_merged_or_offered_for_it(federation):
    one, other = [await federation.add("Li Wei", number) for number in "AB"]
    assert (await federation("ReviewRegister")).namesakes
    await Cup.create(federation.admin, [Entry(name="Li Wei", id=number) for number in "AB"])
    assert not (await federation("ReviewRegister")).namesakes
    with refused("entered_together"):
        await federation("MergeMembers", member_id=one, duplicate_id=other)
    with refused("member_in_use"):
        await federation("RemoveMember", member_id=one)


async def test_neither_a_merge_nor_a_split_shows_one_who_was_hidden(federation):
    shown, hidden = await federation.add("Ann", "A"), await federation.add("Ann", "B", hidden=True)
    assert (await federation("MergeMembers", member_id=shown, duplicate_id=hidden)).member.hidden
    assert (await federation("SplitMember", member_id=hidden)).member.hidden


async def test_a_member_of_another_federation_does_not_exist(federation, owner):
    theirs, ours = await (await Federation.create(owner)).add("Ann"), await federation.add("Bo")
    for name in ("GetMember", "GetContact", "EraseContact", "UpdateMember", "SplitMember", "RemoveMember"):
        with refused("member_not_found"):
            await federation(name, member_id=theirs)
    for _ in range(2):
        await federation("RemoveMember", member_id=ours)
    assert not await federation.members()
