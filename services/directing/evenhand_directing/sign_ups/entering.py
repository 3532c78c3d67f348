"""Sign-ups as entries: the records that put them on the event's list, and take them off it."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from copy import deepcopy

from evenhand_directing.events import entry_changes
from evenhand_directing.events.roster import GONE, PLAYING, RESERVE
from evenhand_directing.events.state import EventState
from evenhand_directing.members.names import number_key
from evenhand_directing.members.register import Register
from evenhand_directing.passes.door import as_read
from evenhand_directing.sign_ups.places import Places, has_started
from evenhand_directing.sign_ups.state import ACTIVE
from evenhand_proto.v1 import sign_ups_pb2 as pb
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_runtime.errors import Conflict


def claim_of(register: Register, form: SignUpRecord.Application) -> pb.MemberClaim:
    if form.member_id:
        return pb.MEMBER_CLAIM_PROVEN
    if not form.member_number:
        return pb.MEMBER_CLAIM_UNSPECIFIED
    if not (holder := register.holder_of(form.member_number)):
        return pb.MEMBER_CLAIM_UNKNOWN
    fits = register.has_name(holder.member_id, form.name)
    return pb.MEMBER_CLAIM_MATCHES if fits else pb.MEMBER_CLAIM_OTHER_NAME


def entries_for(places: Places, register: Register, player_ids: Sequence[str]) -> list[Entry]:
    """A number becomes the entry's ID, and so links it, only where no other sign-up could be that member."""
    state, kept = places.state, places.sign_ups.kept
    forms = {key: kept[key].form for key in (*places.having(*ACTIVE), *player_ids) if key in kept}
    claims = {key: claim_of(register, form) for key, form in forms.items()}
    claimants = Counter(
        number_key(form.member_number)
        for key, form in forms.items()
        if claims[key] != pb.MEMBER_CLAIM_OTHER_NAME
    )
    teams = {as_read(entry.team): entry.team for entry in state.roster.entries.values()}
    entries = []
    for key in player_ids:
        form = forms[key]
        is_sole = claims[key] != pb.MEMBER_CLAIM_OTHER_NAME and claimants[number_key(form.member_number)] == 1
        entry = Entry(player_id=key, name=form.name, categories=form.categories, status=PLAYING)
        entry.id = form.member_number if form.member_id or is_sole else ""
        entry.team = teams.setdefault(as_read(form.team), form.team)
        entries.append(entry)
    return entries


def enter(state: EventState, entries: Iterable[Entry]) -> list[EventRecord]:
    """In a team cup, a newcomer takes the place of a team-mate who has gone."""
    # Until play starts, one who withdrew and has signed up again takes their number along.
    gone = state.roster.disowned if has_started(state) else set(state.roster.gone())
    taken = {
        number_key(number) for key in state.roster.entries.keys() - gone for number in _numbers(state, key)
    }
    new = [deepcopy(entry) for entry in entries if entry.player_id not in state.roster.entries]
    for entry in new:
        entry.id = "" if number_key(entry.id) in taken else entry.id
        taken.add(number_key(entry.id))
    wanted = {number_key(entry.id) for entry in new if entry.id}
    former = [key for key in sorted(gone) if number_key(state.roster.entries[key].id) in wanted]
    records = [record for key in former for record in entry_changes.correct(state, key, None, "", "")]
    records += entry_changes.add_all(state, new) if new else []
    if not entry_changes.team_size(state) or has_started(state) or not records:
        return records
    trial = Trial(state)
    trial.add(records)
    trial.bring_in({entry.player_id for entry in new}.__contains__)
    return trial.records


def _numbers(state: EventState, player_id: str) -> tuple[str, str]:
    return state.roster.entries[player_id].id, state.number_of(player_id)


def take_off(
    state: EventState, player_ids: Iterable[str], reason: str, doubted: Container[str]
) -> list[EventRecord]:
    entries = state.roster.entries
    listed = [key for key in dict.fromkeys(player_ids) if key in entries]
    disowning = {key for key in listed if state.is_meet and key in doubted} - state.roster.disowned
    leaving = [key for key in listed if entries[key].status not in GONE or key in disowning]
    if not leaving:
        return []
    if has_started(state) and not state.is_meet:
        raise Conflict("play_has_started", "Play has started. The director withdraws a player now.")
    trial = Trial(state)
    for player_id in leaving:
        withdrawal = EventRecord.Withdrawal(player_id=player_id, disowned=player_id in disowning)
        trial.add(entry_changes.withdraw(trial.state, withdrawal, reason, None)[0])
    return trial.records


class Trial:
    """Changes that build on each other, made on a copy of an event whose play has not started."""

    def __init__(self, state: EventState) -> None:
        self.state = deepcopy(state)
        self.records: list[EventRecord] = []

    def add(self, records: Iterable[EventRecord]) -> None:
        for record in records:
            self.state.apply(deepcopy(record))
            self.records.append(record)

    def bring_in(self, is_ready: Callable[[str], bool]) -> None:
        """Reserves take the places of those who have gone: in a team cup, their own team's."""
        roster, by_team = self.state.roster, bool(entry_changes.team_size(self.state))
        gone = [roster.entries[key] for key in roster.line_up if roster.entries[key].status in GONE]
        for key, reserve in roster.entries.items():
            if reserve.status != RESERVE or not is_ready(key):
                continue
            if leaver := next((one for one in gone if not by_team or one.team == reserve.team), None):
                gone.remove(leaver)
                self.add(entry_changes.substitute(self.state, leaver.player_id, key, "Substitution")[0])
