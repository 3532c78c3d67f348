"""Checks a meet's online games: each by the rules, clocks and its secret, and against lobby and ladder."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from evenhand.verification.journals import Journal, read_journal_file
from evenhand.verification.ladders import check_ladder
from evenhand.verification.report import Report, Stop
from evenhand_directing.events.state import EventState
from evenhand_playing.archive import bundles
from evenhand_playing.games.records import recheck
from evenhand_playing.games.state import GameState
from evenhand_playing.lobby.state import LobbyState
from evenhand_proto.v1.archive_files_pb2 import ExportManifest
from evenhand_proto.v1.game_views_pb2 import GameOutcome, GameSummary, Pairing
from evenhand_proto.v1.games_archive_pb2 import GameBundle
from evenhand_proto.v1.playing_records_pb2 import GameRecord, GameRuling, LobbyRecord
from evenhand_runtime.archive.documents import is_bundle, journal_path
from evenhand_runtime.archive.files import MANIFEST, Files

LOBBY = "playing/lobby"


class _Lobby:
    """Its state, and what that forgets."""

    def __init__(self, journal: Journal | None) -> None:
        self.state = bundles.BundledLobby()
        self.pairings: dict[str, Pairing] = {}
        self.rulings = defaultdict[str, list[GameRuling]](list)
        self.outcomes = defaultdict[str, list[GameOutcome]](list)
        if journal:
            with journal.blamed():
                for record in journal.records():
                    self._apply(record, journal)

    def is_as_ruled(self, game_id: str) -> bool:
        outcome = self.state.summary(game_id).outcome
        return GameRuling(number=outcome.rulings, points=outcome.points) in self.rulings[game_id]

    def _apply(self, record: LobbyRecord, journal: Journal) -> None:
        if record.HasField("game_paired"):
            pairing = record.game_paired.pairing
            if self.pairings.setdefault(pairing.game_id, pairing) is not pairing:
                raise Stop(f"{journal.here()}: the game {pairing.game_id[:40]} is paired twice.")
        elif record.HasField("game_ruled"):
            self.rulings[record.game_ruled.game_id].append(record.game_ruled.ruling)
        elif record.HasField("game_ended"):
            self.outcomes[record.game_ended.game_id].append(record.game_ended.outcome)
        self.state.apply(record)


def check_games(
    files: Files, manifest: ExportManifest, journals: Mapping[str, Journal], meet: EventState, report: Report
) -> dict[str, bytes]:
    """Gives the files under the qualifiers' games/ as they should be."""
    lobby, expected = _Lobby(journals.get(LOBBY)), {}
    qualifiers = {event.room: event for event in report.events if event.room}
    listed = {one.name: one for one in manifest.journals if is_bundle(one)}
    for bundle in lobby.state.bundles():
        if not (one := listed.pop(bundles.name_of(bundle), None)):
            report.differences.append(f"{MANIFEST}: it does not list the journal {bundles.name_of(bundle)}.")
        elif journal := read_journal_file(files, one, manifest, report):
            states = _checked_games(journal, bundle, lobby, report)
            file = bundles.record_file(bundle, states, meet.details.name)
            if file and bundle.room in qualifiers:
                expected[qualifiers[bundle.room].folder + file.name] = file.content
    report.differences += [f"{journal_path(one)}: the lobby has no such games." for one in listed.values()]
    for qualifier in qualifiers.values():
        check_ladder(qualifier, lobby.state, lobby.outcomes)
    report.notes += _notes(lobby.state)
    return expected


def _notes(lobby: LobbyState) -> Iterator[str]:
    if lobby.in_play:
        yield f"Online games that were in play, and are not in this export: {len(lobby.in_play):,}."
    if lobby.rulings:
        yield f"Online games that a director decided or made void: {len(lobby.rulings):,}."


def _checked_games(journal: Journal, bundle: GameBundle, lobby: _Lobby, report: Report) -> list[GameState]:
    states, wanted, start = [], {game.id for game in bundle.games}, 0
    for records in bundles.games_in(line.record for line in journal.lines):
        game = Journal(journal.path, journal.kind, journal.lines[start : start + len(records)])
        game_id, start = records[0].game_started.pairing.game_id, start + len(records)
        where = f"{journal.path}, line {game.lines[0].number} (game {game_id[:40]})"
        if game_id not in wanted:
            report.differences.append(f"{where}: it is here twice, or the lobby has no such game here.")
            continue
        wanted.remove(game_id)
        try:
            with game.blamed():
                state = recheck(game.records())
        except Stop as stop:
            report.differences.append(f"{stop} (Game {game_id}.)")
            continue
        faults = _unlike_the_lobby(state, records, lobby, lobby.state.summary(game_id))
        report.differences += [f"{where}: {fault}." for fault in faults]
        states += [] if state.is_in_play else [state]
        report.checked["online games"] += 1
    for game_id in sorted(wanted):
        if lobby.is_as_ruled(game_id):
            report.notes.append(f"Of the online game {game_id[:40]} there is only a director's ruling.")
        else:
            report.differences.append(
                f"{journal.path}: the game {game_id[:40]} is missing. "
                "If it is damaged on the server, a director can rule on it and export again."
            )
    return states


def _unlike_the_lobby(
    state: GameState, records: list[GameRecord], lobby: _Lobby, summary: GameSummary
) -> Iterator[str]:
    game_id = state.pairing.game_id
    if state.pairing != lobby.pairings[game_id]:
        yield "its players or settings are not those that the lobby paired"
    if any(one.game_ruled not in lobby.rulings[game_id] for one in records if one.HasField("game_ruled")):
        yield "it has a ruling that no director made in the lobby"
    if state.is_in_play:
        yield "it does not end"
    elif ((ended := state.ending()).outcome, ended.moves) != (summary.outcome, summary.moves):
        has, should = _told(ended.outcome, ended.moves), _told(summary.outcome, summary.moves)
        yield f"played through, it ends {has}, but the lobby has {should}"


def _told(outcome: GameOutcome, moves: int) -> str:
    reason, points = outcome.reason[:40], list(outcome.points)
    return f"{reason!r} with the points {points} after {moves} moves, at {outcome.ended_at_ms}"
