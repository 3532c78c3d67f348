"""An event's audit trail: directing's records in words, merged with the other services'."""

import asyncio
from collections.abc import Awaitable, Iterable, Iterator
from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from evenhand_directing.archive import copies
from evenhand_directing.captains.audit import captain_details
from evenhand_directing.events.roster import PLAYING, RESERVE
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.nights.field import is_night
from evenhand_directing.peers import Peers
from evenhand_directing.running.session import CLOSING, IN_PLAY
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.deals_pb2 import ListDealingAuditRequest
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.game_review_pb2 import ListRefereeAuditRequest
from evenhand_proto.v1.play_control_pb2 import ListPlayAuditRequest
from evenhand_proto.v1.sign_up_settings_pb2 import SignUpSettings
from evenhand_runtime.errors import NotFound, Unavailable

# Each is followed by the record that says the step was taken.
UNLISTED = {"event_owned", "session_opening", "session_closing", "session_reopened", "meet_status_set"}
# A club night's own upkeep, and a mark for earlier releases.
UNLISTED |= {"play_followed", "phones_chosen"}
# The making of the captains' links is listed instead.
UNLISTED |= {"teams_listed"}
# The register has the record of these, with who made them.
UNLISTED |= {"members_linked"}


async def audit_trail(journals: Journals, peers: Peers, event_id: str) -> tuple[list[AuditEntry], list[str]]:
    """Oldest first, and the services that did not answer."""
    is_meet = (await journals.event(event_id)).is_meet
    entries = await asyncio.to_thread(own_entries, await journals.event_records(event_id))
    entries += (await journals.passes(event_id)).audit
    entries += (await journals.sign_ups(event_id)).audit
    entries += await copies.audit_of(journals.store, event_id)
    asked: dict[str, Awaitable[Any]] = {
        "recording": peers.play.list_play_audit(ListPlayAuditRequest(event_id=event_id)),
        "dealing": peers.deals.list_dealing_audit(ListDealingAuditRequest(event_id=event_id)),
    }
    if is_meet:
        asked["playing"] = peers.games.list_referee_audit(ListRefereeAuditRequest(event_id=event_id))
    answers = await asyncio.gather(*asked.values(), return_exceptions=True)
    missing = []
    for service, answer in zip(asked, answers, strict=True):
        if isinstance(answer, Unavailable):
            missing.append(service)
        elif not isinstance(answer, BaseException):
            entries += answer.entries
        elif not isinstance(answer, NotFound):
            raise answer
    return sorted(entries, key=lambda entry: entry.stamp.at_ms), missing


def own_entries(records: Iterable[EventRecord]) -> list[AuditEntry]:
    state, entries = EventState(), []
    for record in records:
        kind = record.WhichOneof("kind") or ""
        is_first_choice = (
            kind in (*_CHOICES, "contest_settings_set") and record.stamp.at_ms == state.created_at_ms
        )
        is_repeat = _repeats_a_ruling(state, record, kind) or _is_part_of_a_teams(state, record)
        # A club night has no cuts, and its draws and its number of house players say which of them play.
        is_repeat |= record.entry_added.entry.house or _house_player_moves(state, record)
        is_repeat |= kind == "cut_recorded" and is_night(state)
        if kind not in UNLISTED and not is_first_choice and not is_repeat:
            details = (
                _choice(state, record, kind) | _people(state, record, kind) | _session(state, record, kind)
            )
            details |= captain_details(state, record, kind)
            entry = AuditEntry(stamp=record.stamp, kind=kind, session=record.session, reason=record.reason)
            entry.details.update({name: _text(value) for name, value in details.items()})
            if kind.startswith("protest"):
                entry.table, entry.deal = getattr(record, kind).table, getattr(record, kind).deal
            entries.append(entry)
        state.apply(record)
    return entries


def _repeats_a_ruling(state: EventState, record: EventRecord, kind: str) -> bool:
    """During play, a move or a withdrawal is a ruling first, which recording lists with its reason."""
    session = state.sessions.get(record.session)
    if not session or session.phase not in (*IN_PLAY, CLOSING):
        return False
    if kind in ("team_withdrawn", "team_reinstated"):
        return any(map(session.places_of, getattr(record, kind).player_ids))
    is_seated = bool(session.places_of(record.entry_withdrawn.player_id))
    return kind == "seats_changed" or (kind == "entry_withdrawn" and is_seated)


def _is_part_of_a_teams(state: EventState, record: EventRecord) -> bool:
    """A team's withdrawal or return is listed once, not for each of its players."""
    return (record.entry_withdrawn.player_id or record.entry_reinstated) in state.roster.left_with_team


def _house_player_moves(state: EventState, record: EventRecord) -> bool:
    entry = record.entry_corrected
    return entry.house and entry.status != state.roster.entries[entry.player_id].status


_CHOICES = {"details_set": "details", "settings_set": "settings", "publication_set": "publication"}


def _choice(state: EventState, record: EventRecord, kind: str) -> dict[str, object]:
    value = getattr(record, kind)
    if kind in _CHOICES:
        return _changes(getattr(state, _CHOICES[kind]), value)
    match kind:
        case "contest_settings_set" if state.contest:
            return _changes(state.contest.settings, value)
        case "sign_up_set":
            changes = _changes(state.sign_up or SignUpSettings(), value)
            return {f"sign_up.{path}": change for path, change in changes.items()}
        case "event_created":
            return {"format": value.format, "rehearsal": value.rehearsal}
        case "reserves_listed":
            return {"reserves": "; ".join(entry.name for entry in value.entries)}
        case "expected_entries_set":
            return {"entries": value}
        case "house_players_set":
            return {"house_players": value}
        case "night_held" | "night_ended":
            return {"taken_back": not value}
        case "conditions_approved":
            return {"edition": value.edition, "approved_by": value.approved_by}
        case "director_plays":
            return {"name": state.roster.entry(value.player_id).name}
        case "role_granted" | "role_removed":
            return {"name": value.name, "role": value.role, "holds_both": value.holds_both}
    return {}


def _changes(old: Message, new: Message) -> dict[str, object]:
    before, after = dict(_leaves(old)), dict(_leaves(new))
    changed = [path for path in before | after if before.get(path) != after.get(path)]
    return {path: f"{before.get(path, '–')} → {after.get(path, '–')}" for path in changed}


def _people(state: EventState, record: EventRecord, kind: str) -> dict[str, object]:
    value = getattr(record, kind)

    def name(key: str) -> str:
        return state.roster.entries[key].name if key in state.roster.entries else key

    match kind:
        case "entries_set":
            return {"entries": len(value.entries)}
        case "entry_added":
            return {"name": value.entry.name}
        case "entry_corrected":
            old = state.roster.entries[value.player_id]
            return {
                "name": value.name,
                "id": value.id,
                "old_name": old.name,
                "team": f"{old.team or '–'} → {value.team or '–'}" if old.team != value.team else "",
                "comes_in": (old.status, value.status) == (RESERVE, PLAYING),
            }
        case "entry_reinstated":
            return {"name": name(value)}
        case "entry_withdrawn":
            return {"name": name(value.player_id), "no_show": value.no_show}
        case "team_withdrawn" | "team_reinstated":
            return {"team": value.team}
        case "entry_substituted" | "place_refilled":
            return {"name": name(value.player_id), "incoming": name(value.incoming_id)}
        case "contest_drawn":
            return {"seed": value.seed, "numbers": "; ".join(map(name, value.player_ids))}
        case "finalists_taken" | "contest_finished":
            return {"ranking": "; ".join(f"{one.place} {name(one.player_id)}" for one in value.places)}
        case "seats_changed":
            return {
                "places": "; ".join(f"{name(one.player_id)} {one.table}/{one.seat}" for one in value.places)
            }
    return {}


def _session(state: EventState, record: EventRecord, kind: str) -> dict[str, object]:
    value = getattr(record, kind)
    match kind:
        case "seats_drawn":
            apart = {"clubs_apart": True} if value.clubs_apart else {}
            return {"seed": value.seed, "redraw": record.session in state.sessions, **apart}
        case "results_announced" | "session_reopening":
            return {"until_ms": value}
        case "protest_decided":
            return {"upheld": value.upheld}
        case "cut_recorded":
            return {"advancing": len(value.player_ids or value.teams)}
    return {}


def _leaves(message: Message) -> Iterator[tuple[str, str]]:
    def walk(path: str, value: Any) -> Iterator[tuple[str, str]]:
        if isinstance(value, dict | list):
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
                yield from walk(f"{path}.{key}", inner)
        else:
            yield path[1:], _text(value)

    return walk(
        "",
        MessageToDict(message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True),
    )


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
