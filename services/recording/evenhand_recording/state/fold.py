"""The fold itself: one record at a time, each to the function that knows it."""

from collections.abc import Iterable
from dataclasses import replace

from evenhand_proto.transport import enum_word
from evenhand_proto.v1 import floor_pb2 as flags
from evenhand_proto.v1 import table_pb2 as phases
from evenhand_proto.v1.commands_pb2 import HAND_STATUS_UNPLAYED
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.results_pb2 import EXIT_REASON_THREE_STACKS
from evenhand_proto.v1.reveals_pb2 import SealVerdict
from evenhand_recording.state import clocks, exits, results
from evenhand_recording.state.fold_commands import apply_command
from evenhand_recording.state.fold_rulings import apply_paper, apply_ruling, reseat
from evenhand_recording.state.hand import Ruled
from evenhand_recording.state.roster import stay_of
from evenhand_recording.state.session import Session
from evenhand_recording.state.table import Table
from evenhand_wire.settings import session_rules_from_wire


class Play(Session):
    """A session that can take the next record of its journal."""

    __slots__ = ()

    def apply(self, record: PlayRecord) -> None:
        getattr(self, f"_on_{record.WhichOneof('change')}")(record)
        self.records += 1
        if record.table in self.tables and not record.HasField("ruling"):
            self._note_changed([record.table])
        elif record.HasField("absence"):
            self._note_changed(stay.table for stay in self.roster.stays_of(record.absence.player_id))
        elif not record.pass_barred:
            self._note_changed(self.tables)

    def _note_changed(self, tables: Iterable[int]) -> None:
        for number in tables:
            self.last_changed.pop(number, None)
            self.last_changed[number] = self.records

    def after(self, record: PlayRecord) -> "Play":
        """A copy with the record applied."""
        on_paper = (hand.table for hand in record.paper.summary.hands)
        trial = self.fork({record.table, record.ruling.table, *on_paper})
        trial.apply(record)
        return trial

    def _on_command(self, record: PlayRecord) -> None:
        apply_command(self, self.tables[record.table], record.command, record.stamp)

    def _on_revealed(self, record: PlayRecord) -> None:
        results.apply_cards(self, self.tables[record.table], record.revealed, record.stamp)

    def _on_ruling(self, record: PlayRecord) -> None:
        apply_ruling(self, record.ruling, record.stamp)

    def _on_paper(self, record: PlayRecord) -> None:
        apply_paper(self, record.paper, record.stamp)

    def _on_opened(self, record: PlayRecord) -> None:
        opened = record.opened
        self.number, self.rules = opened.session, session_rules_from_wire(opened.rules)
        self.roster.exits.clear()
        self.cards.clear()
        self.paused_at_ms = 0
        self.feed.adjustments.clear()
        self.feed.settled.clear()
        reseat(self, [stay_of(seating, self.rules.deals) for seating in opened.seatings], record.stamp)
        numbers = range(1, max(self.roster.by_table) + 1)
        self.tables = {number: self.tables.get(number) or Table(number) for number in numbers}
        self.phase, self.played_ms, self.running_since_ms = phases.PLAY_PHASE_OPEN, 0, record.stamp.at_ms

    def _on_phones_chosen(self, record: PlayRecord) -> None:
        """Only there for an earlier release to refuse."""

    def _on_phase(self, record: PlayRecord) -> None:
        self._stop_clock(record.stamp.at_ms)
        self.phase = record.phase
        if self.paused_at_ms:
            clocks.give_time_back(self, self.paused_at_ms, record.stamp.at_ms)
        is_paused = self.rules.phones and self.phase == phases.PLAY_PHASE_PAUSED
        self.paused_at_ms = record.stamp.at_ms if is_paused else 0
        if self.phase == phases.PLAY_PHASE_OPEN and self.released < self.rules.deals:
            self.running_since_ms = record.stamp.at_ms
        self.changes += 1

    def _stop_clock(self, at_ms: int) -> None:
        if self.running_since_ms:
            self.played_ms += at_ms - self.running_since_ms
        self.running_since_ms = 0

    def _on_released(self, record: PlayRecord) -> None:
        deal = self.released = record.released
        for table in self.tables.values():
            if (hand := table.hand(deal)).result is None:
                hand.ruled = Ruled(HAND_STATUS_UNPLAYED, results.all_averaged(self, table, deal))
        self.feed.release(record.stamp.at_ms)
        exits.publish_exits(self)
        if self.rules.three_stack is None:
            self.decided = deal
        if deal == self.rules.deals:
            self._stop_clock(record.stamp.at_ms)
        self.changes += 1

    def _on_decided(self, record: PlayRecord) -> None:
        deal = self.decided = record.decided.deal
        self.feed.advance(record.stamp.at_ms)
        for player_id in record.decided.out_player_ids:
            exits.put_out(self, player_id, EXIT_REASON_THREE_STACKS, deal)
            stay = self.roster.stays_of(player_id)[0]
            self.note(record.stamp, "player_out", stay.table, deal, player_id=player_id, player=stay.name)
        self.changes += 1

    def _on_set_aside(self, record: PlayRecord) -> None:
        table, command = self.tables[record.table], record.set_aside.command
        if not table.set_aside:
            self.note(record.stamp, "commands_set_aside", table.number, command.deal)
        table.set_aside[command.id] = flags.SetAsideCommand(
            command=command, problem=record.set_aside.problem, stamp=record.stamp
        )
        table.raise_flag(
            flags.FLAG_KIND_SET_ASIDE,
            command.deal,
            record.stamp.at_ms,
            per_deal=record.set_aside.flags_its_deal,
        )

    def _on_seal_refused(self, record: PlayRecord) -> None:
        table, refused = self.tables[record.table], record.seal_refused
        verdict = enum_word("SealVerdict", SealVerdict.Name(refused.verdict))
        verdict = verdict if refused.verdict else "not_checked"
        table.raise_flag(flags.FLAG_KIND_SEAL, refused.deal, record.stamp.at_ms, verdict)
        table.changes += 1
        self.note(record.stamp, "seal_refused", table.number, refused.deal, verdict=verdict)

    def _on_resolved(self, record: PlayRecord) -> None:
        self._resolve(record, record.resolved.flag, record.resolved.reason)
        self.tables[record.table].changes += 1

    def _resolve(self, record: PlayRecord, number: int, reason: str) -> None:
        flag = self.tables[record.table].open_flags.pop(number)
        kind = enum_word("FlagKind", flags.FlagKind.Name(flag.kind))
        self.note(record.stamp, "flag_resolved", record.table, flag.deal, reason, flag=kind)

    def _on_inspected(self, record: PlayRecord) -> None:
        if record.inspected.resolves_extra_flag:
            self._resolve(record, record.inspected.resolves_extra_flag, record.inspected.reason)
            return
        kind = "paper_previewed" if record.inspected.by_paper_preview else "table_inspected"
        self.note(record.stamp, kind, record.table, record.inspected.deal, record.inspected.reason)

    def _on_options(self, record: PlayRecord) -> None:
        self.rules = replace(
            self.rules,
            recorder_may_confirm=record.options.recorder_may_confirm,
            players_may_confirm=record.options.players_may_confirm,
            tables_see_results=record.options.tables_see_results,
        )
        self.changes += 1
        self.setup_changes += 1

    def _on_renamed(self, record: PlayRecord) -> None:
        new = record.renamed
        stays = [
            stay._replace(name=new.name, team=new.team if new.HasField("team") else stay.team)
            if stay.player_id == new.player_id
            else stay
            for stay in self.roster.stays
        ]
        reseat(self, stays, record.stamp)

    def _on_absence(self, record: PlayRecord) -> None:
        player_id, absent = record.absence.player_id, record.absence.absent
        clocks.set_absence(self, player_id, absent)
        if record.stamp.role != "player":
            stay, kind = self.roster.stays_of(player_id)[0], "marked_absent" if absent else "marked_present"
            self.note(record.stamp, kind, stay.table, player_id=player_id, player=stay.name)

    def _on_clocks_stood(self, record: PlayRecord) -> None:
        stood = record.clocks_stood
        # What follows a pause's start is given back at its end.
        clocks.give_time_back(self, stood.from_ms, min(stood.until_ms, self.paused_at_ms or stood.until_ms))

    def _on_pass_barred(self, record: PlayRecord) -> None:
        self.barred.add(record.pass_barred)


def replay(records: Iterable[PlayRecord]) -> Play:
    play = Play()
    for record in records:
        play.apply(record)
    return play
