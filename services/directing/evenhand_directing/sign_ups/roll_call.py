"""The draw of those who came: who stays out, who comes in, and the event as it then is."""

from collections import Counter
from dataclasses import dataclass

from evenhand_directing.events.entry_changes import team_size
from evenhand_directing.events.roster import PLAYING, copy_of
from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import digest
from evenhand_directing.meets.entry_lists import require_open_list
from evenhand_directing.members.register import Register
from evenhand_directing.running import draws, plan
from evenhand_directing.sign_ups import entering
from evenhand_directing.sign_ups.places import Places, has_started
from evenhand_directing.sign_ups.state import IN, RESERVE, records_of
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_runtime.errors import Conflict


@dataclass(frozen=True)
class RollCall:
    absent: list[str]
    # Reserves, and then those from the waiting list.
    promoted: list[str]
    # Sign-ups that are there, and get an entry.
    newcomers: list[str]

    @property
    def is_empty(self) -> bool:
        return not (self.absent or self.promoted or self.newcomers)

    @property
    def fingerprint(self) -> str:
        return digest(f"{self.absent} {self.promoted} {self.newcomers}").hex()[:16]


def call_roll(places: Places) -> RollCall:
    state, came = places.state, places.sign_ups.checked_in_at_ms
    require_open_list(state)
    if state.is_meet:
        raise Conflict("meet_has_no_draw", "A meet has no draw. Each of its finals has its own.")
    if has_started(state):
        raise Conflict("play_has_started", "Play has started. Withdraw those who are missing instead.")
    if came.keys().isdisjoint(places.statuses):
        raise Conflict("nobody_checked_in", "Nobody has been checked in yet.")
    absent = [key for key in places.having(IN) if key not in came]
    reserves = [key for key in places.having(RESERVE) if key in came]
    # A team's reserves hold places already, and come in only for their team.
    reserves = [] if plan.is_team_cup(state.settings) else reserves[: len(absent)]
    waiting = places.first_served([key for key in places.queue if key in came], len(absent) - len(reserves))
    newcomers = [*(key for key in places.not_entered() if key in came), *waiting]
    return RollCall(absent, [*reserves, *waiting], newcomers)


def short_teams(state: EventState) -> dict[str, int]:
    sizes = Counter(state.roster.entries[key].team for key in state.roster.playing())
    return {team: size for team, size in sizes.items() if size < (team_size(state) or 0)}


def sign_up_records(places: Places, roll: RollCall) -> list[SignUpRecord]:
    entries = places.state.roster.entries
    missing = [key for key in roll.absent if key not in entries]
    return records_of("no_show", missing) + records_of(
        "placed", [k for k in roll.promoted if k in places.queue]
    )


def after_roll_call(places: Places, register: Register, roll: RollCall) -> entering.Trial:
    trial, came = entering.Trial(places.state), places.sign_ups.checked_in_at_ms
    entries, promoted = trial.state.roster.entries, set(roll.promoted)
    trial.add(draws.cancel_draw(trial.state))
    trial.add(
        EventRecord(entry_withdrawn=EventRecord.Withdrawal(player_id=key, no_show=True), reason="No-show")
        for key in roll.absent
        if key in entries
    )
    trial.bring_in((came if plan.is_team_cup(trial.state.settings) else promoted).__contains__)
    # A reserve whose place is that of a sign-up has nobody in the line-up to come in for.
    for reserve in [copy_of(entries[key]) for key in roll.promoted if key in entries]:
        if reserve.status != PLAYING:
            reserve.status = PLAYING
            trial.add([EventRecord(entry_corrected=reserve)])
    trial.add(entering.enter(trial.state, entering.entries_for(places, register, roll.newcomers)))
    return trial
