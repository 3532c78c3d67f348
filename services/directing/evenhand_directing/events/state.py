"""An event, as folded from its journal."""

from collections import Counter
from copy import deepcopy

from google.protobuf.message import Message

from evenhand_directing.captains.state import CaptainsState
from evenhand_directing.events.roster import Roster
from evenhand_directing.meets.entry_versions import EntryVersions
from evenhand_directing.meets.state import ContestLife
from evenhand_directing.nights.state import NightState
from evenhand_directing.running.session import Session
from evenhand_proto.v1 import events_pb2 as pb
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.players_pb2 import Announcement
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT, EventSettings
from evenhand_proto.v1.sign_up_settings_pb2 import SignUpSettings
from evenhand_rules.meet.formats import MEET
from evenhand_runtime.errors import NotFound

JOURNAL = "event"
DUPLICATE = "duplicate"
# The formats whose entrants have links, and pages of their own.
WITH_PAGES = (DUPLICATE, MEET)
DIRECTOR, CARD_ROOM = "director", "card_room"


def event_not_found() -> NotFound:
    return NotFound("event_not_found", "There is no such event.")


def roles_held(grants: list[EventRecord.RoleChange], is_admin: bool) -> set[str]:
    """An administrator directs every event of the federation, except one whose card room they were in before
    their promotion: holding both roles takes a record of its own."""
    roles = {grant.role for grant in grants}
    prepares_only = any(grant.role == CARD_ROOM and not grant.holds_both for grant in grants)
    return roles | {DIRECTOR} if is_admin and not prepares_only else roles


class EventState:
    def __init__(self) -> None:
        self.version = 0
        self.federation_id = ""
        self.meet_id = ""
        self.creation = EventRecord.Creation()
        self.created_at_ms = 0
        self.details = pb.EventDetails()
        self.settings = EventSettings()
        self.publication = pb.Publication()
        # When each field of the details and the publication last changed.
        self.changed_at_ms: Counter[str] = Counter()
        self.former_names: set[str] = set()
        self.former_venues: set[str] = set()
        self.expected_entries = 0
        self.conditions: pb.Conditions | None = None
        self.sign_up: SignUpSettings | None = None
        # By an account's id and a role.
        self.staff: dict[tuple[str, str], EventRecord.RoleChange] = {}
        # The accounts that are in the card room, or have been.
        self.saw_cards: set[str] = set()
        # The entry of each account that directs and plays (E2).
        self.playing_directors: dict[str, str] = {}
        # How often each player has left by their own word, and those whom a director took out last.
        self.own_departures: Counter[str] = Counter()
        self.sent_home: set[str] = set()
        # None for one that was removed.
        self.announcements: dict[str, Announcement | None] = {}
        self.roster = Roster()
        self.captains = CaptainsState()
        # By player, as the federation's register has them.
        self.members: dict[str, EventRecord.LinkedMember] = {}
        self.is_imported = False
        # The entries that came with an import, whose IDs may be another federation's.
        self.imported_ids: set[str] = set()
        # Those that have been drawn.
        self.sessions: dict[int, Session] = {}
        # As in the latest draw, even a cancelled one: the next does likewise unless told.
        self.clubs_apart = False
        # Of a qualifier or final of a meet.
        self.contest: ContestLife | None = None
        self.meet_status = pb.EVENT_STATUS_PREPARING
        self.entry_versions = EntryVersions()
        self.night = NightState()

    def apply(self, record: EventRecord) -> None:
        self.version += 1
        self._apply_choice(record)
        self._apply_people(record)
        self.captains.apply(record, self.roster)
        self._apply_members(record)
        self.roster.apply(record)
        if self.settings.kind == EVENT_KIND_CLUB_NIGHT:
            self.night.apply(record, self.version)
        if self.is_meet:
            self.entry_versions.apply(record, self.version)
        self.meet_status = record.meet_status_set or self.meet_status
        if self.contest:
            self.contest.apply(record)
        elif record.HasField("contest_settings_set"):
            self.contest = ContestLife(record.contest_settings_set, self.roster)
        if record.HasField("seats_drawn"):
            self.sessions[record.session] = Session(record.session)
            self.clubs_apart = record.seats_drawn.clubs_apart
        if record.HasField("draw_cancelled"):
            del self.sessions[record.session]
        elif record.session in self.sessions:
            self.sessions[record.session].apply(record)

    def _apply_choice(self, record: EventRecord) -> None:
        match record.WhichOneof("kind"):
            case "event_owned":
                self.federation_id, self.meet_id = (
                    record.event_owned.federation_id,
                    record.event_owned.meet_id,
                )
            case "event_created":
                self.creation, self.created_at_ms = record.event_created, record.stamp.at_ms
            case "details_set":
                if self.details.name:
                    self.former_names.add(self.details.name)
                    self.former_venues.add(self.details.venue)
                self._note_changes(self.details, record.details_set, record.stamp.at_ms)
                self.details = record.details_set
            case "settings_set":
                self.settings = record.settings_set
            case "publication_set":
                self._note_changes(self.publication, record.publication_set, record.stamp.at_ms)
                self.publication = record.publication_set
            case "expected_entries_set":
                self.expected_entries = record.expected_entries_set
            case "conditions_approved":
                self.conditions = record.conditions_approved
            case "sign_up_set":
                self.sign_up = record.sign_up_set

    def _apply_people(self, record: EventRecord) -> None:
        match record.WhichOneof("kind"):
            case "role_granted":
                self.staff[record.role_granted.account_id, record.role_granted.role] = record.role_granted
                if record.role_granted.role == CARD_ROOM:
                    self.saw_cards.add(record.role_granted.account_id)
            case "role_removed":
                del self.staff[record.role_removed.account_id, record.role_removed.role]
            case "director_plays":
                self.playing_directors[record.director_plays.account_id] = record.director_plays.player_id
            case "entry_withdrawn" if record.stamp.role == "player":
                self.own_departures[record.entry_withdrawn.player_id] += 1
            case "entry_withdrawn":
                self.sent_home.add(record.entry_withdrawn.player_id)
            case "entry_reinstated":
                self.sent_home.discard(record.entry_reinstated)
            case "announcement_posted":
                self.announcements[record.announcement_posted.announcement_id] = record.announcement_posted
            case "announcement_removed":
                self.announcements[record.announcement_removed] = None

    def _apply_members(self, record: EventRecord) -> None:
        if record.HasField("event_owned") and self.created_at_ms:
            self.is_imported, self.imported_ids = True, set(self.roster.entries)
            # The numbers stay in the results, and whoever was hidden stays so.
            self.members = {key: deepcopy(member) for key, member in self.members.items()}
            for member in self.members.values():
                member.member_id = ""
        for member in record.members_linked.members:
            if member.number:
                self.members[member.player_id] = member
            else:
                self.members.pop(member.player_id, None)

    def number_of(self, player_id: str) -> str:
        """The member number that results carry: the linked member's, or else the entry's own ID."""
        member = self.members.get(player_id)
        return member.number if member else self.roster.entries[player_id].id

    def public_member(self, player_id: str) -> pb.PublicMember:
        """Empty for one who is not linked here, as a number that came with an import may be private."""
        member = self.members.get(player_id, EventRecord.LinkedMember())
        if member.hidden or not member.member_id:
            return pb.PublicMember(hidden=member.hidden)
        return pb.PublicMember(member_id=member.member_id, number=member.number)

    def categories_of(self, player_id: str) -> list[str]:
        member = self.members.get(player_id, EventRecord.LinkedMember())
        return list(dict.fromkeys([*self.roster.entries[player_id].categories, *member.categories]))

    def _note_changes(self, old: Message, new: Message, at_ms: int) -> None:
        for field in old.DESCRIPTOR.fields:
            if getattr(old, field.name) != getattr(new, field.name):
                self.changed_at_ms[field.name] = at_ms

    @property
    def is_meet(self) -> bool:
        return self.creation.format == MEET

    @property
    def published_at_ms(self) -> int:
        return max(self.changed_at_ms[field.name] for field in self.publication.DESCRIPTOR.fields)

    @property
    def zoned_at_ms(self) -> int:
        return self.changed_at_ms["time_zone"]

    @property
    def latest(self) -> Session | None:
        return self.sessions.get(len(self.sessions))

    @property
    def latest_started(self) -> Session | None:
        return next((session for session in reversed(self.sessions.values()) if session.opening), None)

    def roles_of(self, account_id: str, is_admin: bool) -> set[str]:
        grants = (self.staff.get((account_id, role)) for role in (DIRECTOR, CARD_ROOM))
        return roles_held([grant for grant in grants if grant], is_admin)
