"""Changes to who plays. Each gives the records to add, none on a repeat, or refuses."""

from collections import Counter
from copy import deepcopy

from evenhand_directing import limits
from evenhand_directing.events.entry_lists import checked_entry, repeated_id
from evenhand_directing.events.roster import GONE, PLAYING, RESERVE, Roster, copy_of
from evenhand_directing.events.state import EventState
from evenhand_directing.events.team_withdrawals import require_team_in
from evenhand_directing.meets.entry_lists import next_in_line, require_open_list
from evenhand_directing.meets.new_lists import set_meet_list
from evenhand_directing.nights import attendance, field
from evenhand_directing.running import cuts, plan, reseating
from evenhand_directing.running.draws import cancel_draw
from evenhand_directing.running.reseating import Decision
from evenhand_directing.running.session import DRAWN, IN_PLAY, Session
from evenhand_directing.sign_ups.new_lists import with_signed_up
from evenhand_proto.v1 import rulings_pb2
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.rulings_pb2 import Ruling
from evenhand_runtime.errors import Conflict


def team_size(state: EventState) -> int | None:
    return state.settings.teams.team_size if plan.is_team_cup(state.settings) else None


def _require_no_play(state: EventState, instead: str) -> None:
    require_open_list(state)
    if state.latest_started:
        raise Conflict("play_has_started", f"Play has started. {instead}")


def _require_free_id(roster: Roster, entry: Entry) -> None:
    if entry.id and any(one.id == entry.id and one.player_id != entry.player_id for one in roster.owned()):
        raise repeated_id(entry.id)


def set_list(state: EventState, entries: list[Entry]) -> list[EventRecord]:
    def facts(entry: Entry) -> tuple[object, ...]:
        return entry.name, entry.team, entry.id, entry.status, list(entry.categories)

    if state.is_meet:
        return set_meet_list(state, entries)
    entries = with_signed_up(state.roster, entries, team_size(state))
    if list(map(facts, entries)) == [facts(one) for one in state.roster.entries.values() if not one.house]:
        return []
    _require_no_play(state, "Correct, withdraw or substitute single entries instead.")
    record = EventRecord(entries_set=EventRecord.EntryList(entries=entries))
    for position, entry in enumerate(record.entries_set.entries):
        entry.player_id = entry.player_id or state.roster.next_id(position)
    record.entries_set.entries.extend(one for one in state.roster.entries.values() if one.house)
    return [*cancel_draw(state), record]


def add(state: EventState, given: Entry, request_id: str) -> list[EventRecord]:
    if request_id in state.roster.added:
        return []
    entry = checked_entry(given, needs_team=team_size(state) is not None)
    entry.player_id = state.roster.next_id()
    _require_free_id(state.roster, entry)
    return add_all(state, [entry], request_id)


def add_all(state: EventState, entries: list[Entry], request_id: str = "") -> list[EventRecord]:
    """Each is checked, and has its `player_id`. Only a single latecomer takes an empty seat of the draw."""
    roster, size = state.roster, team_size(state)
    limits.require_room(len(roster.entries) + len(entries) - 1, limits.ENTRIES_AN_EVENT, "entries")
    if field.is_night(state):
        return attendance.admit(state, entries, request_id)
    team_mates = Counter({team: len(players) for team, players in roster.teams().items()})
    for entry in entries:
        require_team_in(state, entry.team)
        if size and (team_mates[entry.team] >= size or (team_mates[entry.team] and state.latest_started)):
            entry.status = RESERVE
        team_mates[entry.team] += entry.status == PLAYING
    added = [
        EventRecord(entry_added=EventRecord.Addition(entry=one, request_id=request_id)) for one in entries
    ]
    playing = [entry.player_id for entry in entries if entry.status != RESERVE]
    if not playing:
        return added
    _require_no_play(state, "Only a reserve can be added now.")
    session = state.latest if len(playing) == 1 and not size else None
    seat = reseating.seat_latecomer(state, session, playing[0]) if session else []
    return [*added, *(seat or cancel_draw(state))]


def correct(
    state: EventState,
    player_id: str,
    name: str | None,
    own_id: str | None,
    reason: str,
    categories: list[str] | None = None,
) -> list[EventRecord]:
    entry = copy_of(state.roster.entry(player_id))
    if categories is not None:
        entry.categories[:] = categories
    entry.name = entry.name if name is None else name
    entry.id = entry.id if own_id is None else own_id
    _require_free_id(state.roster, entry)
    return (
        []
        if entry == state.roster.entries[player_id]
        else [EventRecord(entry_corrected=entry, reason=reason)]
    )


def left_out_after(state: EventState, withdrawal: EventRecord.Withdrawal) -> list[str]:
    """The players, or teams, that will not play on once this player has gone."""
    state.roster.entry(withdrawal.player_id)
    roster = deepcopy(state.roster)
    roster.apply(EventRecord(entry_withdrawn=withdrawal))
    return cuts.unavailable(roster, plan.is_team_cup(state.settings))


def _leaver(state: EventState, withdrawal: EventRecord.Withdrawal) -> str:
    """The player; or in a team cup the team, if this is its last player, and else nobody."""
    entry = state.roster.entry(withdrawal.player_id)
    if not plan.is_team_cup(state.settings):
        return entry.player_id
    return entry.team if entry.team in left_out_after(state, withdrawal) else ""


def cut_to_refill(state: EventState, withdrawal: EventRecord.Withdrawal) -> Session | None:
    """The closed session whose cut this withdrawal leaves a place free in (C12)."""
    return cuts.to_refill(state, _leaver(state, withdrawal))


def withdraw(
    state: EventState, withdrawal: EventRecord.Withdrawal, reason: str, fresh_cut: EventRecord.Cut | None
) -> Decision:
    if field.is_night(state):
        return attendance.leave(state, withdrawal.player_id, reason, withdrawal.no_show), None
    if state.roster.entry(withdrawal.player_id).status in GONE and not withdrawal.disowned:
        return [], None
    require_open_list(state)
    session, leaver = reseating.settled_session(state), _leaver(state, withdrawal)
    records = [EventRecord(entry_withdrawn=withdrawal, reason=reason, session=len(state.sessions))]
    records += next_in_line(state, withdrawal.player_id, reason)
    if session and session.phase in IN_PLAY and session.places_of(withdrawal.player_id):
        return records, Ruling(
            kind=rulings_pb2.RULING_KIND_WITHDRAW, player_id=withdrawal.player_id, reason=reason
        )
    if closed := cuts.to_refill(state, leaver):
        refilling, incoming = cuts.refill_records(closed, fresh_cut, leaver)
        records += refilling
        if incoming and session and session.phase == DRAWN:
            records += reseating.hand_over(session, leaver, incoming)
    return [*records, *(cancel_draw(state) if leaver and plan.is_team_cup(state.settings) else [])], None


def reinstate(state: EventState, player_id: str, reason: str) -> Decision:
    if field.is_night(state):
        return attendance.come_back(state, player_id, reason), None
    entry = state.roster.entry(player_id)
    if entry.status not in GONE:
        return [], None
    require_open_list(state)
    require_team_in(state, entry.team)
    session = reseating.settled_session(state)
    records = [EventRecord(entry_reinstated=player_id, reason=reason, session=len(state.sessions))]
    if state.is_meet and player_id not in state.roster.line_up:  # It has a place for everyone.
        records.append(EventRecord(entry_corrected=entry, reason=reason))
        records[-1].entry_corrected.status = PLAYING
    if not session or player_id not in state.roster.line_up:
        return records, None
    places = session.places_of(player_id)
    if places and session.phase in IN_PLAY:
        if player_id not in session.absent:
            return records, Ruling(kind=rulings_pb2.RULING_KIND_REINSTATE, player_id=player_id, reason=reason)
        ruling = Ruling(
            kind=rulings_pb2.RULING_KIND_SUBSTITUTE, player=plan.seated(state, places[0]), reason=reason
        )
        return [*records, *reseating.hand_over(session, player_id, player_id)], ruling
    if not _is_in_next_field(state, entry):
        message = (
            f"{entry.name}'s place has gone. Until the next session opens, reopening the last gives it back."
        )
        raise Conflict("place_lost", message, name=entry.name)
    return [*records, *([] if places else cancel_draw(state))], None


def _is_in_next_field(state: EventState, entry: Entry) -> bool:
    before = state.latest_started
    if not before:
        return True
    if not before.cut:
        return bool(team_size(state)) and entry.team in state.roster.teams()
    return entry.player_id in before.cut.player_ids or entry.team in before.cut.teams


def substitute(state: EventState, player_id: str, incoming_id: str, reason: str) -> Decision:
    roster = state.roster
    leaving, incoming = roster.entry(player_id), roster.entry(incoming_id)
    if roster.last_substitution == (player_id, incoming_id):
        return [], None
    session = reseating.settled_session(state)
    _check_substitution(state, leaving, incoming)
    substitution = EventRecord.Substitution(player_id=player_id, incoming_id=incoming_id)
    records = [EventRecord(entry_substituted=substitution, reason=reason, session=len(state.sessions))]
    if not session or session.phase not in (DRAWN, *IN_PLAY) or not session.places_of(player_id):
        return records, None
    records += reseating.hand_over(session, player_id, incoming_id)
    if session.phase == DRAWN:
        return records, None
    player = plan.seated(state, records[-1].seats_changed.places[0])
    return records, Ruling(kind=rulings_pb2.RULING_KIND_SUBSTITUTE, player=player, reason=reason)


def _check_substitution(state: EventState, leaving: Entry, incoming: Entry) -> None:
    attendance.require_person(leaving)
    attendance.require_person(incoming)
    if not team_size(state):
        _require_no_play(state, "Only a team's players can be substituted now.")
    elif leaving.team != incoming.team:
        raise Conflict(
            "not_team_mates", f"{incoming.name} is not of the team {leaving.team}.", name=incoming.name
        )
    if leaving.player_id not in state.roster.line_up:
        raise Conflict("not_playing", f"{leaving.name} has no place to give up.", name=leaving.name)
    if leaving is incoming or not (incoming.status == RESERVE or _sits_out(state, incoming)):
        raise Conflict("not_a_reserve", f"{incoming.name} is not a reserve.", name=incoming.name)


def _sits_out(state: EventState, entry: Entry) -> bool:
    """With few teams there are fewer seats than a line-up has players."""
    if not team_size(state) or entry.status != PLAYING:
        return False
    if state.latest:
        return not state.latest.places_of(entry.player_id)
    seats = next((one.rules.seats for one in plan.planned_sessions(state)), 0)
    return seats > 0 and entry.player_id in state.roster.teams().get(entry.team, [])[seats:]
