"""Directing's journals of an event, and what is taken out of them for an export and put back on an import."""

from collections.abc import Callable, Iterable, Sequence
from itertools import tee
from typing import Any

from evenhand_directing.archive import copies
from evenhand_directing.events import state as event_journal
from evenhand_directing.events import views
from evenhand_directing.events.audit import own_entries
from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import new_secret
from evenhand_directing.passes import codes
from evenhand_directing.passes import state as pass_journal
from evenhand_directing.passes.state import Passes
from evenhand_directing.running.session import CLOSED
from evenhand_directing.sign_ups import state as sign_up_journal
from evenhand_directing.sign_ups.state import SignUps
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_proto.v1.archive_records_pb2 import CopyRecord
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_runtime.archive.journals import JournalKind, Shelf


def fold_event(records: Iterable[EventRecord]) -> EventState:
    state = EventState()
    for record in records:
        state.apply(record)
    return state


def _read_event(records: Iterable[EventRecord]) -> list[AuditEntry]:
    to_list, to_fold = tee(records)
    entries = own_entries(to_list)
    views.summary("", fold_event(to_fold))
    return entries


def _read_passes(records: Iterable[PassRecord]) -> list[AuditEntry]:
    passes = Passes()
    for record in records:
        passes.apply(_with_new_access(record))
    return passes.audit


def _read_sign_ups(records: Iterable[SignUpRecord]) -> list[AuditEntry]:
    sign_ups = SignUps()
    for record in records:
        sign_ups.apply(record)
    return sign_ups.audit


# The event's own journal comes last: once it is there, the event is.
KINDS = [
    JournalKind(sign_up_journal.JOURNAL, SignUpRecord, _read_sign_ups),
    JournalKind(pass_journal.JOURNAL, PassRecord, _read_passes),
    JournalKind(copies.JOURNAL, CopyRecord, copies.audit_entries),
    JournalKind(event_journal.JOURNAL, EventRecord, _read_event),
]
SHELF = Shelf("directing", KINDS)


def session_in_play(state: EventState) -> int:
    session = state.latest_started
    return session.number if session and session.phase != CLOSED else 0


def format_version(state: EventState) -> int:
    """Of an export or a kit that needs nothing of format 4: the lowest, so that earlier releases take it."""
    opened = (session.opening.rules for session in state.sessions.values() if session.opening)
    on_phones = any(rules.HasField("phones") for rules in (state.settings, *opened))
    return 3 if on_phones or state.settings.kind == EVENT_KIND_CLUB_NIGHT else 2


def without_secrets(journals: Sequence[PackedJournal]) -> list[PackedJournal]:
    """Of sign-ups, an export has only the entries that they became."""
    return _rewritten([one for one in journals if one.name != sign_up_journal.JOURNAL], _public_part)


def with_new_secrets(journals: Sequence[PackedJournal]) -> list[PackedJournal]:
    return _rewritten(journals, _with_new_access)


def _rewritten(journals: Sequence[PackedJournal], change: Callable[[Any], Any]) -> list[PackedJournal]:
    return [SHELF.pack(journal.name, map(change, SHELF.records(journal))) for journal in journals]


def _public_part(record: Any) -> Any:
    match record.WhichOneof("kind"):
        case "event_owned" | "kit_passphrase_set" as kind:
            getattr(record, kind).Clear()
        case "event_created":
            record.event_created.rehearsal_secret = record.event_created.draw_secret = ""
    return _without_access(record)


def _without_access(record: Any) -> Any:
    match record.WhichOneof("kind"):
        case "device_joined":
            record.device_joined.credential_hash = b""
        case "codes_made":
            for made in record.codes_made.codes:
                made.code = ""
        case "salt_set":
            record.salt_set = ""
        case "links_made" | "captain_links_made" as kind:
            for link in getattr(record, kind).links:
                link.code = ""
        case "link_opened":
            opened = record.link_opened
            opened.credential_hash = opened.device_hash = opened.address_hash = b""
            opened.member_link_id = ""
        case "member_link_used":
            record.member_link_used.link_id = ""
            # As in `join_asked`, one who was never admitted has no name in an export.
            if record.member_link_used.at_door:
                record.stamp.actor_name = ""
            record.stamp.actor_id = ""
        case "door_set":
            record.door_set.code = ""
        case "join_asked":
            record.join_asked.link.code = record.join_asked.name = ""
            record.join_asked.request_hash = b""
    return record


def _with_new_access(record: Any) -> Any:
    """An empty join code must never be one that works."""
    for made in record.codes_made.codes if isinstance(record, PassRecord) else ():
        made.code = made.code or codes.new_code()
    if record.WhichOneof("kind") == "event_created":
        record.event_created.draw_secret = new_secret()
    return record
