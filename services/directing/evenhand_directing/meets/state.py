"""The part of an event's state that only a meet's contests have."""

from evenhand_directing.events.roster import Roster
from evenhand_proto.v1 import contest_views_pb2 as views
from evenhand_proto.v1.contest_records_pb2 import ContestDraw, ContestOutcome
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_rules.meet import formats
from evenhand_wire.contests import contest_settings_from_wire

PREPARING, DRAWN = views.CONTEST_PHASE_PREPARING, views.CONTEST_PHASE_DRAWN
LIVE, FINISHED = views.CONTEST_PHASE_LIVE, views.CONTEST_PHASE_FINISHED


class ContestLife:
    def __init__(self, settings: ContestSettings, roster: Roster) -> None:
        self.settings = settings
        self.finalists: ContestOutcome | None = None
        self.draws = 0
        self.started_at_ms = 0
        self.outcome: ContestOutcome | None = None
        self.finished_at_ms = 0
        self._roster = roster
        self._draw = ContestDraw()

    def apply(self, record: EventRecord) -> None:
        match record.WhichOneof("kind"):
            case "contest_settings_set":
                self.settings = record.contest_settings_set
            case "finalists_taken":
                self.finalists = record.finalists_taken
            case "contest_drawn":
                self._draw, self.draws = record.contest_drawn, self.draws + 1
            case "entry_substituted":
                incoming = {record.entry_substituted.player_id: record.entry_substituted.incoming_id}
                numbers = [incoming.get(player_id, player_id) for player_id in self._draw.player_ids]
                self._draw = ContestDraw(player_ids=numbers, seed=self._draw.seed)
            case "contest_started":
                self.started_at_ms = record.stamp.at_ms
            case "contest_finished":
                self.outcome, self.finished_at_ms = record.contest_finished, record.stamp.at_ms
            case "contest_reopened":
                self.outcome = None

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

    @property
    def phase(self) -> views.ContestPhase:
        if self.started_at_ms:
            return LIVE if self.outcome is None else FINISHED
        return DRAWN if self.draw else PREPARING
