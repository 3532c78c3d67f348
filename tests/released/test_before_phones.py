"""Programs and replicas of a release from before phones, beside an event that uses them."""

import gzip

import orjson
import pytest
from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from evenhand.client.http import http_request
from evenhand_directing.journals import Journals
from evenhand_proto.json_codec import from_json, to_json
from evenhand_proto.v1.commands_pb2 import Command
from evenhand_proto.v1.events_pb2 import CreateEventRequest, Event
from evenhand_proto.v1.settings_pb2 import PhoneRules
from evenhand_rules.settings import CLUB_EVENT
from evenhand_runtime.errors import LaterRelease
from evenhand_runtime.record_kinds import require_known
from evenhand_wire.settings import event_settings_to_wire
from tests.directing.cups import RPCS, Cup, players
from tests.directing.nights import Night
from tests.recording.hall import Hall
from tests.recording.phone_hall import PhoneHall
from tests.released.conftest import RELEASES
from tests.released.contracts import CONTRACTS

PHONES = PhoneRules(time_outs_to_absent=2)
OLD = descriptor_pool.DescriptorPool()
for file in FileDescriptorSet.FromString(gzip.decompress((RELEASES[0] / CONTRACTS).read_bytes())).file:
    OLD.Add(file)


def as_it_reads(message):
    kind = message_factory.GetMessageClass(OLD.FindMessageTypeByName(message.DESCRIPTOR.full_name))
    return kind.FromString(message.SerializeToString())


def fold_as_it_would(records):
    for record in records:
        require_known(as_it_reads(record))


def without_new_fields(settings):
    for name in ("phones", "deck_sessions", "allow_plain_http", "club_night"):
        settings.ClearField(name)
    return settings


async def deal_on_phones(cup):
    settings = (await cup.event()).settings
    settings.phones.CopyFrom(PHONES)
    settings.deck_sessions.append(2)
    await cup("UpdateEvent", settings=settings)
    return cup


@pytest.mark.parametrize("has_basis", [False, True])
async def test_settings_that_come_back_without_the_new_fields_keep_them(owner, has_basis):
    for cup in (await deal_on_phones(await Cup.create(owner, players(6))), await Night.of(owner, 4)):
        expected = (await cup.event()).settings
        read = without_new_fields((await cup.event()).settings)
        basis = Event(settings=read) if has_basis else None
        read.prize_unit = expected.prize_unit = "yuan"
        await cup("UpdateEvent", settings=read, based_on=basis)
        assert (await cup.event()).settings == expected


async def test_a_program_that_knows_of_phones_can_turn_them_off(owner):
    night = await Night.of(owner, 4)
    await night.change(lambda settings: settings.ClearField("phones"))
    assert not (await night.event()).settings.HasField("phones")


async def test_its_directing_refuses_an_event_from_when_phones_are_chosen(platform, owner):
    journals = Journals(platform.hosts["directing"].store)
    cup = await Cup.create(owner, players(6))
    fold_as_it_would(await journals.event_records(cup.event_id))
    await deal_on_phones(cup)
    chosen = await Cup.create(owner, change=lambda settings: settings.phones.MergeFrom(PHONES))
    for one in (cup, chosen, await Night.of(owner, 4, decks=True)):
        with pytest.raises(LaterRelease):
            fold_as_it_would(await journals.event_records(one.event_id))


def test_its_recording_refuses_a_session_on_phones_from_its_opening():
    fold_as_it_would(Hall().journal)
    with pytest.raises(LaterRelease):
        fold_as_it_would(PhoneHall().journal)


def test_its_gateway_takes_a_recorder_s_command_with_every_blank_field():
    """As the table's page sends it. One that is refused as malformed is not sent again."""
    command = Command(id="k7", kind="COMMAND_KIND_FOLD")
    assert from_json(to_json(command), type(as_it_reads(command))) == as_it_reads(command)


def test_its_gateway_takes_the_client_s_request_that_uses_nothing_new():
    request = CreateEventRequest(federation_id="f", settings=event_settings_to_wire(CLUB_EVENT))
    body = http_request(RPCS["CreateEvent"], request)[2]
    assert from_json(orjson.loads(body), type(as_it_reads(request))).settings == as_it_reads(request).settings
