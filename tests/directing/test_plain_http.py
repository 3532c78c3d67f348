"""Dealing on phones without HTTPS needs the director's consent."""

from random import Random

import pytest

from evenhand.client import connect
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1 import events_pb2 as events
from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.seats_pb2 import GetSeatViewRequest
from evenhand_rules.settings import CLUB_NIGHT
from evenhand_runtime.errors import Conflict
from evenhand_runtime.settings import Settings
from evenhand_wire.settings import event_settings_to_wire
from tests.directing.nights import Night
from tests.support.events import preset
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def platform(tmp_path_factory):
    async with start_embedded(tmp_path_factory.mktemp("plain"), staff_url="http://club.test:8080") as running:
        yield running


async def event_on_phones(owner, deck_sessions=()):
    settings = await preset(owner, "club")
    settings.phones.CopyFrom(event_settings_to_wire(CLUB_NIGHT).phones)
    settings.deck_sessions.extend(deck_sessions)
    return await Rehearsal.create(owner, individuals(6, Random(1)), settings=settings)


async def consent(owner, event_id, given=True):
    settings = (await owner.events.get_event(events.GetEventRequest(event_id=event_id))).event.settings
    settings.allow_plain_http = given
    await owner.events.update_event(events.UpdateEventRequest(event_id=event_id, settings=settings))


@pytest.mark.parametrize(
    ("staff_url", "host", "is_plain"),
    [
        ("http://127.0.0.1:8080", "127.0.0.1", False),
        ("http://localhost:8080", "::1", False),
        ("http://[::1]:8080", "localhost", False),
        ("https://192.168.1.5:8080", "0.0.0.0", False),
        ("HTTPS://cups.example.org", "0.0.0.0", False),
        ("http://192.168.1.5:8080", "0.0.0.0", True),
        ("http://cups.example.org", "127.0.0.1", True),
        ("http://localhost.example.org", "127.0.0.1", True),
        ("http://127.0.0.1:8080", "0.0.0.0", True),
        ("http://127.0.0.1:8080", "::", True),
    ],
)
def test_what_counts_as_plain_http(tmp_path, staff_url, host, is_plain):
    assert Settings(keys_dir=tmp_path, staff_url=staff_url, host=host).plain_http == is_plain


async def test_a_session_on_phones_opens_only_with_consent_which_is_on_the_record(owner):
    cup = await event_on_phones(owner)
    assert (await cup.next_step()).needs_plain_http_consent
    with pytest.raises(Conflict) as refused:
        await cup.start_session(1)
    assert refused.value.code == "plain_http"

    await consent(owner, cup.event_id)
    step = await cup.next_step()
    assert (step.step, step.needs_plain_http_consent) == (running.STEP_KIND_OPEN, False)
    await cup.start_session(1)
    assert (await cup.next_step()).step == running.STEP_KIND_PLAY
    trail = await owner.events.get_audit_trail(events.GetAuditTrailRequest(event_id=cup.event_id))
    assert [entry.kind for entry in trail.entries if "allow_plain_http" in entry.details] == ["settings_set"]


async def test_a_session_with_decks_needs_none(owner):
    cup = await event_on_phones(owner, deck_sessions=[1])
    assert not (await cup.next_step()).needs_plain_http_consent
    await cup.start_session(1)
    assert (await cup.next_step()).step == running.STEP_KIND_PLAY


async def test_no_round_of_a_night_opens_without_it_not_even_by_itself(owner):
    night = await Night.of(owner, 4, break_seconds=0)
    with pytest.raises(Conflict) as refused:
        await night.start(1)
    assert refused.value.code == "plain_http"
    await consent(owner, night.event_id)
    await night.start(1)
    await consent(owner, night.event_id, given=False)
    await night.skip_play(1)

    async def is_held_up():
        return (await night.state()).waiting_for.code == "plain_http"

    await eventually(is_held_up)
    await consent(owner, night.event_id)
    await night.reaches(2, events.SESSION_PHASE_OPEN)


async def test_a_server_that_comes_back_without_https_lets_no_phone_in_until_consent(tmp_path):
    async with (
        start_embedded(tmp_path, staff_url="https://club.test") as behind_a_proxy,
        connect(behind_a_proxy.addresses.staff_url) as visitor,
    ):
        cup = await event_on_phones(await set_up_owner(visitor))
        await cup.hand_out_links()
        await cup.start_session(1)
    async with (
        start_embedded(tmp_path, staff_url="http://club.test") as bare,
        connect(bare.addresses.staff_url) as visitor,
    ):
        cup.director = visitor.holding(cup.director.credential)
        phone = visitor.holding(next(iter(cup.phones.values())).client.credential)
        own_seat = GetSeatViewRequest(event_id=cup.event_id)
        with pytest.raises(Conflict) as refused:
            await phone.seats.get_seat_view(own_seat)
        assert refused.value.code == "plain_http" and (await cup.next_step()).needs_plain_http_consent
        await consent(cup.director, cup.event_id)
        assert (await phone.seats.get_seat_view(own_seat)).own.table
