"""An event's entries."""

import re
from collections.abc import Iterable

from evenhand_proto.v1 import entries_pb2 as pb
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.errors import NotFound

PLAYING, RESERVE = pb.ENTRY_STATUS_PLAYING, pb.ENTRY_STATUS_RESERVE
GONE = (pb.ENTRY_STATUS_WITHDRAWN, pb.ENTRY_STATUS_NO_SHOW)


def copy_of(entry: pb.Entry) -> pb.Entry:
    return pb.Entry.FromString(entry.SerializeToString())


class Roster:
    def __init__(self) -> None:
        self.entries: dict[str, pb.Entry] = {}
        # Who holds a place, in order. One who withdraws stays here until someone comes in for them.
        self.line_up: list[str] = []
        # Ids are never used twice, so that a page that shows an old list cannot withdraw the wrong player.
        self.ids_given = 0
        # The player that each request added.
        self.added: dict[str, str] = {}
        self.last_substitution = ("", "")
        self.reinstatements = 0
        # Those who are out only because their whole team withdrew.
        self.left_with_team: set[str] = set()
        # A meet's sign-ups that have gone, and may have been false.
        self.disowned: set[str] = set()

    def apply(self, record: EventRecord) -> None:
        match record.WhichOneof("kind"):
            case "entries_set":
                self.entries, self.line_up, self.added = {}, [], {}
                self.left_with_team.clear()
                for entry in record.entries_set.entries:
                    self._add(entry)
                self._release_ids(record.entries_set.entries)
            case "reserves_listed":
                self.entries = {key: entry for key, entry in self.entries.items() if entry.status != RESERVE}
                for entry in record.reserves_listed.entries:
                    self._add(entry)
            case "entry_added":
                self._add(record.entry_added.entry)
                self._release_ids([record.entry_added.entry])
                self.added[record.entry_added.request_id] = record.entry_added.entry.player_id
            case "entry_corrected":
                self._correct(record.entry_corrected)
                self._release_ids([record.entry_corrected])
            case "entry_withdrawn":
                self._withdraw(record.entry_withdrawn)
            case "entry_reinstated":
                self.disowned.discard(record.entry_reinstated)
                has_place = record.entry_reinstated in self.line_up
                self.entries[record.entry_reinstated].status = PLAYING if has_place else RESERVE
                self.reinstatements += 1
            case "team_withdrawn":
                self.left_with_team.update(record.team_withdrawn.player_ids)
            case "team_reinstated":
                self.left_with_team.difference_update(record.team_reinstated.player_ids)
            case "entry_substituted":
                self._substitute(record.entry_substituted.player_id, record.entry_substituted.incoming_id)

    def entry(self, player_id: str) -> pb.Entry:
        if player_id not in self.entries:
            raise NotFound("player_not_found", "The event has no such player.")
        return self.entries[player_id]

    def next_id(self, ahead: int = 0) -> str:
        return f"p{self.ids_given + ahead + 1}"

    def playing(self) -> list[str]:
        return [player_id for player_id in self.line_up if self.entries[player_id].status == PLAYING]

    def owned(self) -> list[pb.Entry]:
        """Those whose names and ids are taken to be their own."""
        return [entry for key, entry in self.entries.items() if key not in self.disowned]

    def gone(self) -> list[str]:
        return [entry.player_id for entry in self.entries.values() if entry.status in GONE]

    def teams(self) -> dict[str, list[str]]:
        """Each team's line-up, with those who have gone last, for the teams that still have a player."""
        teams: dict[str, list[str]] = {}
        for player_id in sorted(self.line_up, key=lambda player_id: self.entries[player_id].status in GONE):
            teams.setdefault(self.entries[player_id].team, []).append(player_id)
        present = {entry.team for entry in self.entries.values() if entry.status not in GONE}
        return {team: players for team, players in teams.items() if team in present}

    def withdrawn_teams(self) -> list[str]:
        teams = {self.entries[player_id].team for player_id in self.left_with_team}
        return sorted(teams - self.teams().keys()) if teams else []

    def team_leaving(self, team: str, reason: str, session: int) -> list[EventRecord]:
        """The records of a team's withdrawal."""
        ids = [key for key, entry in self.entries.items() if entry.team == team and entry.status not in GONE]
        records = [EventRecord(team_withdrawn=EventRecord.TeamWithdrawal(team=team, player_ids=ids))]
        records += [EventRecord(entry_withdrawn=EventRecord.Withdrawal(player_id=key)) for key in ids]
        for record in records:
            record.reason, record.session = reason, session
        return records

    def _add(self, entry: pb.Entry) -> None:
        self.entries[entry.player_id] = copy_of(entry)
        # A ruling can seat a player under an id that was not given here.
        number = re.fullmatch(r"p([0-9]{1,9})", entry.player_id)
        self.ids_given = max(self.ids_given, int(number[1]) if number else 0)
        if entry.status == PLAYING:
            self.line_up.append(entry.player_id)

    def _withdraw(self, withdrawal: EventRecord.Withdrawal) -> None:
        self.entries[withdrawal.player_id].status = GONE[withdrawal.no_show]
        if withdrawal.disowned:
            self.disowned.add(withdrawal.player_id)

    def _release_ids(self, takers: Iterable[pb.Entry]) -> None:
        """A disowned entry keeps its id, in case it comes back, only until another wants it."""
        taken = {one.id for one in takers if one.player_id not in self.disowned}
        for key in self.disowned:
            if key in self.entries and self.entries[key].id in taken:
                self.entries[key].id = ""

    def _correct(self, corrected: pb.Entry) -> None:
        """The record holds the whole entry. Its status differs only where a change of team moves a place."""
        entry = self.entries[corrected.player_id]
        if (entry.status, corrected.status) == (PLAYING, RESERVE):
            self.line_up.remove(entry.player_id)
        elif (entry.status, corrected.status) == (RESERVE, PLAYING):
            self.line_up.append(entry.player_id)
        entry.CopyFrom(corrected)

    def _substitute(self, player_id: str, incoming_id: str) -> None:
        self.last_substitution = (player_id, incoming_id)
        # With few teams there are fewer seats than a line-up has players, so both may be in it.
        swapped = {player_id: incoming_id, incoming_id: player_id}
        self.line_up = [swapped.get(held, held) for held in self.line_up]
        self.entries[incoming_id].status = PLAYING
        if self.entries[player_id].status == PLAYING and player_id not in self.line_up:
            self.entries[player_id].status = RESERVE
