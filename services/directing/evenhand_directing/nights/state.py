"""What a club night keeps beside its entries and sessions, as folded from the event's journal."""

from typing import NamedTuple

from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord


class Move(NamedTuple):
    """A player's leaving or return."""

    version: int
    stamp: Stamp
    reason: str


class NightState:
    def __init__(self) -> None:
        self.house_players = 0
        self.held = False
        self.ended = False
        self.changed_at_ms = 0
        # When a hold or an ending was last taken back, or the settings changed.
        self.resumed_at_ms = 0
        # Of the round that has yet to open.
        self.first_drawn_at_ms = 0
        self.last_drawn_at_ms = 0
        # A round that the director has reopened, or whose closing they took back, is theirs to close.
        self.taken_over = 0
        # The round that is being opened, or 0.
        self.opening = 0
        # By player: what recording has yet to hear of.
        self.untold: dict[str, Move] = {}

    def apply(self, record: EventRecord, version: int) -> None:
        at_ms = self.changed_at_ms = record.stamp.at_ms
        match record.WhichOneof("kind"):
            case "house_players_set":
                self.house_players = record.house_players_set
            case "night_held":
                self.held, self.resumed_at_ms = record.night_held, at_ms
            case "night_ended":
                self.ended, self.resumed_at_ms = record.night_ended, at_ms
            case "settings_set":
                self.resumed_at_ms = at_ms
            case "entry_withdrawn" | "entry_reinstated":
                player_id = record.entry_withdrawn.player_id or record.entry_reinstated
                self.untold[player_id] = Move(version, record.stamp, record.reason)
            case "play_followed":
                self.untold = {}
            case _:
                self._apply_round(record, at_ms)

    def _apply_round(self, record: EventRecord, at_ms: int) -> None:
        match record.WhichOneof("kind"):
            case "seats_drawn":
                self.first_drawn_at_ms, self.last_drawn_at_ms = self.first_drawn_at_ms or at_ms, at_ms
            case "draw_cancelled":
                self.first_drawn_at_ms = 0
            case "session_opening":
                self.held, self.first_drawn_at_ms, self.untold = False, 0, {}
                self.opening = record.session
            case "session_opened":
                self.opening = 0
            case "opening_abandoned" | "step_cancelled" if record.session == self.opening:
                # Or the round would be opened again at once, and refused again, without end.
                self.held = True
            case "session_reopening" | "step_cancelled":
                self.taken_over = record.session
