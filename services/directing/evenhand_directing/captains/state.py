"""What an event's journal says of its captains."""

from collections import Counter
from dataclasses import dataclass

from evenhand_directing.events.roster import Roster
from evenhand_proto.v1 import captains_pb2 as pb
from evenhand_proto.v1.captain_records_pb2 import SubstitutionAsked
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.errors import NotFound

CAPTAIN = "captain"
WAITING, APPROVED = pb.SUBSTITUTION_STATUS_WAITING, pb.SUBSTITUTION_STATUS_APPROVED
DECLINED, TAKEN_BACK = pb.SUBSTITUTION_STATUS_DECLINED, pb.SUBSTITUTION_STATUS_TAKEN_BACK
STATUS_AFTER = {
    "substitution_approved": APPROVED,
    "substitution_declined": DECLINED,
    "substitution_taken_back": TAKEN_BACK,
}


@dataclass
class Request:
    asked: SubstitutionAsked
    asked_at_ms: int
    status: pb.SubstitutionStatus = WAITING


def request_not_found() -> NotFound:
    return NotFound("request_not_found", "There is no such request.")


class CaptainsState:
    def __init__(self) -> None:
        self.deadline_ms = 0
        # By a team's present name.
        self.team_ids: dict[str, str] = {}
        self.named_at_ms: dict[str, int] = {}
        self.requests: dict[int, Request] = {}
        # Neither ids nor numbers are used twice.
        self.teams_listed = self.requests_made = 0
        # How many records each link has added.
        self.changes: Counter[str] = Counter()
        # For each new name, the team that its first player came from.
        self._split_from: dict[str, str] = {}

    def apply(self, record: EventRecord, roster: Roster) -> None:
        """`roster` has yet to take the record."""
        if record.stamp.role == CAPTAIN:
            self.changes[record.stamp.actor_id] += 1
        match kind := record.WhichOneof("kind"):
            case "teams_listed":
                self.team_ids |= {team.name: team.team_id for team in record.teams_listed.teams}
                self.teams_listed += len(record.teams_listed.teams)
            case "captains_deadline_set":
                self.deadline_ms = record.captains_deadline_set
            case "line_up_named":
                self.named_at_ms[record.line_up_named.team_id] = record.stamp.at_ms
            case "substitution_asked":
                self.requests_made = record.substitution_asked.number
                self.requests[self.requests_made] = Request(record.substitution_asked, record.stamp.at_ms)
            case "substitution_approved" | "substitution_declined" | "substitution_taken_back":
                self.requests[getattr(record, kind)].status = STATUS_AFTER[kind]
            case "entries_set":
                self.named_at_ms, self.requests, self._split_from = {}, {}, {}
            case "entry_corrected" if self.team_ids:
                self._follow_move(roster, record.entry_corrected.player_id, record.entry_corrected.team)

    def team_with(self, team_id: str) -> str | None:
        return next((name for name, its_id in self.team_ids.items() if its_id == team_id), None)

    def request(self, number: int) -> Request:
        if number not in self.requests:
            raise request_not_found()
        return self.requests[number]

    def _follow_move(self, roster: Roster, player_id: str, new: str) -> None:
        """A team is renamed player by player. One that joins another team does not take that one over."""
        old = roster.entries[player_id].team
        if old == new:
            return
        sizes = Counter(entry.team for entry in roster.entries.values())
        if not sizes[new]:
            self._split_from[new] = old
            self.team_ids.pop(new, None)
        if sizes[old] == 1 and (team_id := self.team_ids.pop(old, "")) and self._split_from.get(new) == old:
            self.team_ids.setdefault(new, team_id)
