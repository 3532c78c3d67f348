"""Records of kinds that only a later release knows, in every journal that a service keeps."""

import pytest
from google.protobuf.unknown_fields import UnknownFieldSet

from evenhand_dealing import archive as dealing
from evenhand_directing.archive import kinds as directing
from evenhand_proto.v1.archive_files_pb2 import ExportManifest
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.dealing_records_pb2 import CustodyRecord, DealingRecord
from evenhand_proto.v1.recording_records_pb2 import PlayRecord, SessionListRecord
from evenhand_recording import archive as recording
from evenhand_recording.state import Play
from evenhand_runtime import envelope
from evenhand_runtime.archive import documents
from evenhand_runtime.archive.files import Unreadable
from evenhand_runtime.archive.journals import pack
from evenhand_runtime.errors import Invalid, LaterRelease
from evenhand_runtime.integrity.incidents import Incidents
from evenhand_runtime.integrity.monitor import StoreMonitor
from evenhand_runtime.integrity.witness import MemoryWitness
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.record_kinds import require_known
from evenhand_runtime.store import FORMAT_VERSION
from evenhand_runtime.store.sqlite import SqliteStore
from tests.recording.hall import Hall

# Field 999, an empty message.
NEW_FIELD = b"\xba\x3e\x00"
OF_DIRECTING = ("Directory", "Pass", "Copy", "Move", "Event")
TYPES = [PlayRecord, SessionListRecord, ContestRecord, DealingRecord]
TYPES += [documents.record_class(f"evenhand.v1.{name}Record") for name in OF_DIRECTING]


def with_new_report():
    record = ContestRecord()
    record.report_made.MergeFromString(NEW_FIELD)
    return record


LATER = [
    *((kind.FromString(NEW_FIELD), f"{kind.__name__}.* 999") for kind in TYPES),
    (PlayRecord(command={"kind": 99}), "CommandKind 99"),
    (PlayRecord(set_aside={"command": {"kind": 99}}), "CommandKind 99"),
    (PlayRecord(ruling={"kind": 99}), "RulingKind 99"),
    (PlayRecord(phase=99), "PlayPhase 99"),
    (CustodyRecord(entry={"step": 99}), "CustodyStep 99"),
    (with_new_report(), "Report.kind 999"),
]


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path / "store", "recording")
    await store.open()
    yield store
    await store.close()


async def add(store, shard, record):
    stored = await store.read(shard, "play")
    wrapped = envelope.wrap([record.SerializeToString()], b"".join(stored[-1:])[: envelope.HEADER_BYTES])
    assert await store.append(shard, "play", len(stored), wrapped)


class Applied(list):
    apply = list.append


@pytest.mark.parametrize(("later", "named"), LATER)
async def test_it_is_refused_by_name_as_something_to_try_again_and_is_no_damage(store, later, named):
    monitor = StoreMonitor("recording", store, MemoryWitness(), report=None)
    ledger, known = Ledger(store, type(later), Applied), Change([type(later)()])
    held = await ledger.commit("cup", "play", lambda _: known)
    await add(store, "cup", later)
    for call in (
        ledger.load("cup", "play"),
        ledger.commit("cup", "play", lambda _: known),
        ledger.records("cup", "play"),
        ledger.watch("cup", "play", bool, 30),
        ledger.commit("other", "play", lambda _: Change([later])),
    ):
        with pytest.raises(LaterRelease, match=f"later release.*{named}") as refusal:
            await call
        assert refusal.value.http_status == 503
    assert len(held) == len(await ledger.commit("other", "play", lambda _: known)) == 1
    await monitor.inspect()
    assert await Incidents(store).all() == []


async def test_so_is_a_setting_that_the_fold_does_not_know_and_a_later_format(store):
    opened = PlayRecord.FromString(Hall().journal[0].SerializeToString())
    opened.opened.rules.betting = 99
    await add(store, "cup", opened)
    (stored,) = envelope.wrap([b""])
    await store.append("next", "play", 0, [bytes([FORMAT_VERSION + 1]) + stored[1:]])
    for shard, named in (("cup", "Betting 99"), ("next", "a format after")):
        with pytest.raises(LaterRelease, match=named):
            await Ledger(store, PlayRecord, Play).load(shard, "play")


def test_a_new_field_of_a_known_kind_passes():
    record = PlayRecord(released=1)
    record.MergeFromString(NEW_FIELD)
    assert UnknownFieldSet(record)
    require_known(record)


@pytest.mark.parametrize(
    ("shelf", "name"), [(recording.SHELF, "session-1"), (dealing.SHELF, "deals"), (directing.SHELF, "event")]
)
def test_a_kit_s_journal_says_to_upgrade(shelf, name):
    journal = shelf.pack(name, [shelf.kind_of(name).record_type.FromString(NEW_FIELD)])
    with pytest.raises(Invalid, match=r"a later release wrote it .* upgrade"):
        shelf.check([journal])


def test_an_export_s_line_says_to_upgrade_unless_it_was_changed():
    """To a list of sessions, a record of play is of an unknown kind."""
    journal = pack("recording", "sessions", PlayRecord, [PlayRecord(released=1)])
    (line,) = documents.journal_lines(journal, ExportManifest.Journal())
    with pytest.raises(Unreadable, match=r"no field 'released'.*later release"):
        documents.read_journal(line, SessionListRecord)
    with pytest.raises(Unreadable) as refusal:
        documents.read_journal(line.replace(b"released", b"forged"), SessionListRecord)
    assert "later release" not in str(refusal.value)
