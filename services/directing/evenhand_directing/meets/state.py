"""The part of an event's state that only a meet's contests have."""

from collections.abc import Iterable, Mapping

from evenhand_directing.events.roster import Roster
from evenhand_proto.v1 import contest_views_pb2 as views
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestDraw, ContestOutcome
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_rules.meet import formats
from evenhand_rules.meet.names import namesake_tags
from evenhand_rules.refusals import Illegal
from evenhand_wire.contests import contest_settings_from_wire

PREPARING, DRAWN = views.CONTEST_PHASE_PREPARING, views.CONTEST_PHASE_DRAWN
LIVE, FINISHED = views.CONTEST_PHASE_LIVE, views.CONTEST_PHASE_FINISHED


def number_of(entry: Entry) -> str:
    return f"#{entry.player_id.removeprefix('p')}"


def tags_of(entries: Mapping[str, Entry]) -> dict[str, str]:
    """By player, what tells namesakes apart. It is published, so never the id, which may be a phone's."""
    people = [(one.name, number_of(one)) for one in entries.values()]
    return dict(zip(entries, namesake_tags(people), strict=True))


class ContestLife:
    def __init__(self, settings: ContestSettings, roster: Roster) -> None:
        self.settings = settings
        self.finalists: ContestOutcome | None = None
        # By player, the qualifier's id of each entry from its ladder. The others are the director's own.
        self.ladder_ids: dict[str, str] = {}
        # The players of a list that the director has loaded, until the finalists are taken.
        self.loaded_ids: set[str] = set()
        self.rules_edition = 0
        self.draws = 0
        self.started_at_ms = 0
        self.outcome: ContestOutcome | None = None
        self.finished_at_ms = 0
        self._roster = roster
        self._draw = ContestDraw()
        self._own_ids: set[str] = set()
        self._taken: Stamp | None = None

    def apply(self, record: EventRecord) -> None:
        follows_taking, self._taken = record.stamp == self._taken, None
        match record.WhichOneof("kind"):
            case "contest_settings_set":
                self.settings = record.contest_settings_set
            case "finalists_taken":
                self.finalists, self._taken = record.finalists_taken, record.stamp
            case "entries_set" if not follows_taking:
                self.finalists = None
                self.loaded_ids = {entry.player_id for entry in record.entries_set.entries}
                self._own_ids |= self.loaded_ids
            case "entries_set" | "reserves_listed":
                self._note_from_ladder((*record.entries_set.entries, *record.reserves_listed.entries))
            case "entry_added":
                self._own_ids.add(record.entry_added.entry.player_id)
            case "contest_drawn":
                self._draw, self.draws = record.contest_drawn, self.draws + 1
            case "entry_substituted":
                incoming = {record.entry_substituted.player_id: record.entry_substituted.incoming_id}
                numbers = [incoming.get(player_id, player_id) for player_id in self._draw.player_ids]
                self._draw = ContestDraw(player_ids=numbers, seed=self._draw.seed)
            case "contest_started":
                self.started_at_ms, self.rules_edition = record.stamp.at_ms, record.rules_edition
            case "contest_finished":
                self.outcome, self.finished_at_ms = record.contest_finished, record.stamp.at_ms
            case "contest_reopened":
                self.outcome = None

    def _note_from_ladder(self, entries: Iterable[Entry]) -> None:
        """A wild card who has qualified on merit is a wild card no longer."""
        qualified = {place.player_id for place in self.finalists.places} if self.finalists else set()
        self.loaded_ids = set()
        for entry in entries:
            if entry.player_id in self._own_ids and (entry.ladder_id or entry.id) not in qualified:
                continue
            self.ladder_ids[entry.player_id] = entry.ladder_id or self.ladder_ids.get(
                entry.player_id, entry.id
            )

    @property
    def rules(self) -> formats.ContestSettings:
        return contest_settings_from_wire(self.settings)

    @property
    def is_final(self) -> bool:
        return formats.FORMATS[self.settings.WhichOneof("format") or ""].is_final

    @property
    def draw(self) -> ContestDraw | None:
        """A draw holds for as long as it is of the players on the list."""
        holds = self._draw.player_ids and set(self._draw.player_ids) == set(self._roster.playing())
        return self._draw if holds else None

    def seats(self, players: int) -> bool:
        try:
            return self.rules.tables(players) > 0
        except Illegal:
            return False

    def tags(self) -> dict[str, str]:
        return tags_of(self._roster.entries)

    @property
    def phase(self) -> views.ContestPhase:
        if self.started_at_ms:
            return LIVE if self.outcome is None else FINISHED
        return DRAWN if self.draw else PREPARING
