"""One session's life, from its draw on."""

from dataclasses import dataclass, field, replace

from evenhand_proto.v1 import events_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.running_pb2 import Protest

PLANNED, DRAWN, OPENING = pb.SESSION_PHASE_PLANNED, pb.SESSION_PHASE_DRAWN, pb.SESSION_PHASE_OPENING
OPEN, PAUSED, PROVISIONAL = pb.SESSION_PHASE_OPEN, pb.SESSION_PHASE_PAUSED, pb.SESSION_PHASE_PROVISIONAL
CLOSING, CLOSED, REOPENING = pb.SESSION_PHASE_CLOSING, pb.SESSION_PHASE_CLOSED, pb.SESSION_PHASE_REOPENING
IN_PLAY = (OPEN, PAUSED, PROVISIONAL)
UNDER_WAY = (OPENING, CLOSING, REOPENING)

PHASE_AFTER = {
    "seats_drawn": DRAWN,
    "session_opening": OPENING,
    "opening_abandoned": DRAWN,
    "session_opened": OPEN,
    "session_paused": PAUSED,
    "session_resumed": OPEN,
    "results_announced": PROVISIONAL,
    "session_closing": CLOSING,
    "closing_abandoned": PROVISIONAL,
    "session_closed": CLOSED,
    "session_reopening": REOPENING,
    "session_reopened": PROVISIONAL,
}
PHASE_BEFORE = {OPENING: DRAWN, CLOSING: PROVISIONAL, REOPENING: CLOSED}


@dataclass
class Session:
    number: int
    phase: pb.SessionPhase = DRAWN
    # Counts the changes of phase. Work begun in one turn must not be recorded in another.
    turn: int = 0
    moved_by: Stamp = field(default_factory=Stamp)
    seed: str = ""
    entrants: int = 0
    places: list[EventRecord.Place] = field(default_factory=list)
    # The last place of each who has been replaced during play. The hands played there are still theirs.
    former_places: dict[str, EventRecord.Place] = field(default_factory=dict)
    reseatings: int = 0
    opening: EventRecord.Opening | None = None
    absent: set[str] = field(default_factory=set)
    withdrawn_in_play: set[str] = field(default_factory=set)
    cut: EventRecord.Cut | None = None
    # Who took each place that was left free after the cut.
    refilled: dict[str, str] = field(default_factory=dict)
    protests: dict[str, Protest] = field(default_factory=dict)
    opened_at_ms: int = 0
    paused_at_ms: int = 0
    restart_at_ms: int = 0
    paused_ms: int = 0
    provisional_until_ms: int = 0
    closed_at_ms: int = 0
    # The session as its latest reopening found it.
    when_closed: "Session | None" = None
    clubs_apart: bool = False

    def apply(self, record: EventRecord) -> None:
        kind = record.WhichOneof("kind") or ""
        if kind == "session_reopening":
            self.when_closed = replace(self, when_closed=None)
        if kind == "step_cancelled":
            self._go_back(record.stamp)
        if kind in PHASE_AFTER:
            self.phase, self.moved_by = PHASE_AFTER[kind], record.stamp
            self.turn += 1
            self._keep_time(kind, record)
        self._keep_seats(kind, record)
        match kind:
            case "protest_lodged" | "protest_decided":
                protest: Protest = getattr(record, kind)
                self.protests[protest.protest_id] = protest
            case "cut_recorded":
                self.cut = record.cut_recorded
            case "place_refilled":
                self.refilled[record.place_refilled.player_id] = record.place_refilled.incoming_id
            case "session_reopening":
                self.cut, self.refilled = None, {}

    def unused_tables(self) -> list[int]:
        used = {place.table for place in self.places}
        return [table for table in range(1, max(used, default=0)) if table not in used]

    def _go_back(self, stamp: Stamp) -> None:
        self.phase, self.moved_by = PHASE_BEFORE[self.phase], stamp
        self.turn += 1
        if self.phase == DRAWN:
            self.opening = None
        elif self.phase == PROVISIONAL:
            self.cut, self.refilled = None, {}
        elif closed := self.when_closed:
            self.cut, self.refilled = closed.cut, closed.refilled
            self.closed_at_ms, self.provisional_until_ms = closed.closed_at_ms, closed.provisional_until_ms

    def _keep_seats(self, kind: str, record: EventRecord) -> None:
        match kind:
            case "seats_drawn":
                draw = record.seats_drawn
                self.seed, self.entrants, self.places = draw.seed, draw.entrants, list(draw.places)
                self.clubs_apart = draw.clubs_apart
            case "seats_changed":
                moved = set(record.seats_changed.player_ids)
                if self.opening:
                    played = moved - self.absent
                    self.former_places |= {
                        one.player_id: one for one in self.places if one.player_id in played
                    }
                kept = [place for place in self.places if place.player_id not in moved]
                self.places = [*kept, *record.seats_changed.places]
                self.reseatings += 1
                self.absent -= moved
            case "session_opening":
                self.opening, self.absent = record.session_opening, set(record.session_opening.absent_ids)
            case "opening_abandoned":
                self.opening = None
            case "entry_withdrawn" if self.phase in (*IN_PLAY, CLOSING):
                self.withdrawn_in_play.add(record.entry_withdrawn.player_id)
            case "entry_reinstated":
                self.withdrawn_in_play.discard(record.entry_reinstated)

    def _keep_time(self, kind: str, record: EventRecord) -> None:
        at_ms = record.stamp.at_ms
        if self.paused_at_ms:
            self.paused_ms += at_ms - self.paused_at_ms
        self.paused_at_ms = at_ms if kind == "session_paused" else 0
        self.restart_at_ms = record.session_paused
        self.closed_at_ms = at_ms if kind == "session_closed" else 0
        if kind == "session_opened":
            self.opened_at_ms = at_ms
        if kind in ("results_announced", "session_reopening"):
            self.provisional_until_ms = getattr(record, kind)

    def places_of(self, player_id: str) -> list[EventRecord.Place]:
        return [place for place in self.places if place.player_id == player_id]

    def open_protests(self) -> list[Protest]:
        return [protest for protest in self.protests.values() if not protest.HasField("decided")]
