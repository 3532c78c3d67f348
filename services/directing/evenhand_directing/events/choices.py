"""What a director chooses for an event: checked, and changed only as far as play allows."""

from copy import copy
from functools import cache
from zoneinfo import available_timezones

from evenhand_directing import fields, limits
from evenhand_directing.events import views
from evenhand_directing.events.merging import merged_value
from evenhand_directing.events.state import DUPLICATE, EventState, event_not_found
from evenhand_directing.identifiers import new_secret
from evenhand_directing.meets.state import FINISHED
from evenhand_directing.nights import field
from evenhand_directing.nights.settings_changes import make_way_in_night
from evenhand_directing.running import plan
from evenhand_directing.running.draws import cancel_draw
from evenhand_proto.v1 import events_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT, EventSettings
from evenhand_rules.settings import CHAMPIONSHIP, CLUB_EVENT, CLUB_NIGHT, MAX_DEALS, MAX_PLAYERS, TEAM_CUP
from evenhand_runtime.errors import Conflict, Forbidden, Invalid
from evenhand_wire.settings import event_settings_from_wire, event_settings_to_wire

FORMATS = (DUPLICATE,)
PRESETS = {
    name: event_settings_to_wire(settings)
    for name, settings in (
        ("championship", CHAMPIONSHIP),
        ("club", CLUB_EVENT),
        ("team_cup", TEAM_CUP),
        ("club_night", CLUB_NIGHT),
    )
}
# The rules that a draw rests on, and those besides that join a session to the next.
DRAW_RULES = ("stage", "seats", "match_deals", "group_tables")
LADDER_RULES = (*DRAW_RULES, "scoring", "advance", "next_places", "next_carry_over_step", "last")
MOST_SESSIONS = 100

time_zones = cache(available_timezones)


def checked_details(details: pb.EventDetails) -> pb.EventDetails:
    time_zone = details.time_zone.strip() or "UTC"
    if time_zone not in time_zones():
        raise Invalid("unknown_time_zone", 'The time zone must be a name such as "Asia/Shanghai".')
    fields.number(len(details.timetable), "the timetable's length", 0, limits.TIMETABLE_ITEMS)
    timetable = [
        pb.TimetableItem(
            session=fields.number(item.session, "timetable.session", 0, MOST_SESSIONS),
            title=fields.line(item.title, "timetable.title", required=not item.session),
            starts_at_ms=fields.number(item.starts_at_ms, "timetable.starts_at_ms", 1, fields.LATEST_MS),
        )
        for item in details.timetable
    ]
    return pb.EventDetails(
        name=fields.line(details.name, "name"),
        venue=fields.line(details.venue, "venue", required=False),
        time_zone=time_zone,
        timetable=sorted(timetable, key=lambda item: item.starts_at_ms),
        notes=fields.paragraphs(details.notes, "notes", most=limits.NOTES_LETTERS, required=False),
    )


def checked_settings(settings: EventSettings) -> EventSettings:
    with plan.refusing_misfits():
        return event_settings_to_wire(event_settings_from_wire(settings))


def checked_publication(publication: pb.Publication) -> pb.Publication:
    fields.number(publication.delay_minutes, "delay_minutes", 0, 24 * 60)
    fields.number(publication.delay_deals, "delay_deals", 0, MAX_DEALS)
    fields.number(publication.hall_screen, "hall_screen", 0, max(pb.HallScreen.values()))
    checked = pb.Publication.FromString(publication.SerializeToString())
    checked.DiscardUnknownFields()
    checked.hall_screen = publication.hall_screen or pb.HALL_SCREEN_PROGRESS
    return checked


def _checked_expectation(settings: EventSettings, expected_entries: int) -> int:
    if fields.number(expected_entries, "expected_entries", 0, MAX_PLAYERS):
        plan.ladder(settings, expected_entries)
    return expected_entries


def _as_last_time(request: pb.CreateEventRequest, original: EventState) -> pb.CreateEventRequest:
    """What the request leaves out comes from the original. Consent to plain HTTP is given anew each time."""
    filled = copy(request)
    if not (request.HasField("settings") or request.preset):
        filled.settings.CopyFrom(original.settings)
        filled.settings.allow_plain_http = False
        filled.settings.ladder.ClearField("kept_seats")  # It only saved the original's decks.
    if not request.HasField("publication"):
        filled.publication.CopyFrom(original.publication)
    for name in ("name", "venue", "time_zone", "notes"):
        setattr(filled.details, name, getattr(request.details, name) or getattr(original.details, name))
    return filled


def creation(request: pb.CreateEventRequest, original: EventState | None = None) -> list[EventRecord]:
    """`original` is the event that the request's `copy_of` names."""
    if original:
        if original.federation_id != request.federation_id:
            raise event_not_found()
        if original.creation.format != DUPLICATE:
            raise Conflict("no_sessions", "Only a duplicate event can be copied.")
        request = _as_last_time(request, original)
    if request.rehearsal_secret and not request.rehearsal:
        raise Forbidden("rehearsal_only", "Only a rehearsal takes a supplied secret.")
    created = EventRecord.Creation(
        format=fields.one_of(request.format or DUPLICATE, "format", FORMATS),
        rehearsal=request.rehearsal,
        rehearsal_secret=fields.line(request.rehearsal_secret, "rehearsal_secret", required=False),
        draw_secret=new_secret(),
    )
    preset = PRESETS[fields.one_of(request.preset or "championship", "preset", tuple(PRESETS))]
    settings = checked_settings(request.settings) if request.HasField("settings") else preset
    expected = _checked_expectation(settings, request.expected_entries)
    house = original.night.house_players if original and settings.kind == EVENT_KIND_CLUB_NIGHT else 0
    return [
        EventRecord(event_owned=EventRecord.Ownership(federation_id=request.federation_id)),
        EventRecord(event_created=created),
        EventRecord(details_set=checked_details(request.details)),
        *_setting(settings, EventSettings()),
        EventRecord(publication_set=checked_publication(request.publication)),
        *([EventRecord(expected_entries_set=expected)] if expected else []),
        *(field.first_house_players(house) if house else []),
    ]


def update(state: EventState, request: pb.UpdateEventRequest) -> list[EventRecord]:
    records = []
    request = _merged_request(state, _with_unknown_settings_kept(state, request))
    if state.creation.format != DUPLICATE and (request.HasField("settings") or request.expected_entries):
        raise Conflict("no_sessions", "Only a duplicate event has these settings.")
    settings = checked_settings(request.settings) if request.HasField("settings") else state.settings
    if request.HasField("details") and (details := checked_details(request.details)) != state.details:
        if details.time_zone != state.details.time_zone and state.contest and state.contest.phase == FINISHED:
            raise Conflict("contest_finished", "The contest has finished. The director can reopen it.")
        records.append(EventRecord(details_set=details))
    if settings != state.settings:
        records += [*_make_way(state, settings), *_setting(settings, state.settings)]
    if (
        request.HasField("publication")
        and (chosen := checked_publication(request.publication)) != state.publication
    ):
        records.append(EventRecord(publication_set=chosen))
    if request.HasField("expected_entries") and request.expected_entries != state.expected_entries:
        records.append(
            EventRecord(expected_entries_set=_checked_expectation(settings, request.expected_entries))
        )
    for record in records:
        record.reason = fields.reason(request.reason, required=False)
    return records


def _setting(settings: EventSettings, before: EventSettings) -> list[EventRecord]:
    brings_phones = settings.HasField("phones") and not before.HasField("phones")
    return [*([EventRecord(phones_chosen=True)] if brings_phones else []), EventRecord(settings_set=settings)]


def _with_unknown_settings_kept(state: EventState, request: pb.UpdateEventRequest) -> pb.UpdateEventRequest:
    """A program from before these fields drops them from what it read. With a basis, merging keeps them."""
    if not request.HasField("settings") or request.based_on.HasField("settings"):
        return request
    kept = copy(request)
    given, stored = kept.settings, state.settings
    if not (given.HasField("phones") or given.HasField("allow_plain_http") or given.deck_sessions):
        given.MergeFrom(_only(stored, "phones", "deck_sessions", "allow_plain_http"))
    if given.kind == EVENT_KIND_CLUB_NIGHT and not given.HasField("club_night"):
        given.MergeFrom(_only(stored, "club_night"))
    if not given.category_prizes:
        given.MergeFrom(_only(stored, "category_prizes"))
    return kept


def _only(settings: EventSettings, *names: str) -> EventSettings:
    return EventSettings(**{one.name: value for one, value in settings.ListFields() if one.name in names})


def _merged_request(state: EventState, request: pb.UpdateEventRequest) -> pb.UpdateEventRequest:
    if not request.HasField("based_on"):
        return request
    basis, current = request.based_on, copy(request)
    for name in ("details", "settings", "publication"):
        if request.HasField(name) and basis.HasField(name):
            was, wanted, now = (getattr(holder, name) for holder in (basis, request, state))
            getattr(current, name).CopyFrom(merged_value(was, wanted, now, name))
    if request.HasField("expected_entries"):
        current.expected_entries = merged_value(
            basis.expected_entries, request.expected_entries, state.expected_entries, "expected_entries"
        )
    return current


def _make_way(state: EventState, settings: EventSettings) -> list[EventRecord]:
    """Refuses settings that the past contradicts, and cancels a draw that they would not have made."""
    if state.roster.entries and plan.is_team_cup(settings) != plan.is_team_cup(state.settings):
        raise Conflict(
            "entries_of_other_kind", "Empty the entry list before changing between players and teams."
        )
    if EVENT_KIND_CLUB_NIGHT in (settings.kind, state.settings.kind):
        return make_way_in_night(state, settings)
    if not state.sessions:
        return []
    entrants = state.sessions[1].entrants
    before, after = plan.ladder_sessions(state.settings, entrants), plan.ladder_sessions(settings, entrants)
    for number, session in state.sessions.items():
        old, new = before[number - 1], after[min(number, len(after)) - 1]
        fixed = LADDER_RULES if session.opening else DRAW_RULES
        changed = [name for name in fixed if getattr(old.rules, name) != getattr(new.rules, name)]
        if changed or (old.session, old.tables) != (new.session, new.tables):
            if not session.opening:
                return cancel_draw(state)
            rule = (changed or ["tables"])[0]
            message = (
                f"Session {number} has opened, and these settings would change its {rule.replace('_', ' ')}."
            )
            raise Conflict("setting_fixed", message, session=number, rule=rule)
    return []


def approve_conditions(
    state: EventState, approved_by: str, stamp: Stamp, read: pb.Conditions | None = None
) -> list[EventRecord]:
    if read is not None and read != views.draft_conditions(state):
        raise Conflict(
            "conditions_changed", "The conditions have changed since they were shown. Read them again."
        )
    if state.conditions and views.conditions_stand(state) and state.conditions.approved_by == approved_by:
        return []
    conditions = views.draft_conditions(state)
    conditions.approved.CopyFrom(stamp)
    conditions.approved_by = approved_by
    conditions.edition = state.conditions.edition + 1 if state.conditions else 1
    return [EventRecord(conditions_approved=conditions)]
