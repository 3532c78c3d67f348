"""Holds a qualifier's ladder to the online games of its room: each once, with its points."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from evenhand.verification.report import OnLadder, Report
from evenhand_playing.lobby.settling import REPORT_PREFIX, ladder_report
from evenhand_playing.lobby.state import LobbyState
from evenhand_proto.v1 import contest_reports_pb2
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.game_views_pb2 import GameOutcome, GameSummary

PATH = "journals/recording/contest.jsonl"
_ONLINE = re.compile(rf"{REPORT_PREFIX}([0-9a-f]{{18}})")


def online_reports(records: Iterable[ContestRecord]) -> dict[str, OnLadder]:
    """By game. The journal's own rules see to it that none is reported twice."""
    games: dict[str, OnLadder] = {}
    for record in records:
        correction = record.report_corrected
        if made := _ONLINE.fullmatch(record.report_made.id):
            games[made[1]] = OnLadder(record.report_made, record.report_made)
        elif corrected := _ONLINE.fullmatch(correction.report.id):
            game = games[corrected[1]]
            game.latest = correction.report
            game.is_corrected = not correction.request_id.startswith(f"{corrected[0]}/")
    return games


def _result(report: contest_reports_pb2.Report) -> tuple[int, int, list[tuple[str, int]]]:
    game = report.qualifier_game
    return game.started_at_ms, game.ended_at_ms, sorted((one.player_id, one.points) for one in game.scores)


def _told(report: contest_reports_pb2.Report) -> str:
    started_ms, ended_ms, scores = _result(report)
    points = ", ".join(f"{player_id[:40]} {points}" for player_id, points in scores)
    return f"{points} (played from {started_ms} to {ended_ms})" if scores else "nothing"


def check_ladder(qualifier: Report, lobby: LobbyState, outcomes: Mapping[str, Sequence[GameOutcome]]) -> None:
    unclaimed, notes = dict(qualifier.online_reports), Counter[str]()
    for game in map(lobby.summary, lobby.ended[qualifier.room]):
        if game.pairing.unscored:
            continue
        game_id, due = game.pairing.game_id, ladder_report(game)
        found = unclaimed.pop(game_id, None)
        has = found.latest if found else contest_reports_pb2.Report()
        ever = [ladder_report(GameSummary(pairing=game.pairing, outcome=one)) for one in outcomes[game_id]]
        could_have = [_result(one) for one in ever]
        is_behind = not found or _result(has) in could_have
        if found and _result(found.first) not in could_have:
            has = found.first
        elif _result(has) == _result(due):
            qualifier.checked["online results"] += bool(found)
            continue
        elif excuse := _excuse(game, found, is_behind, game_id in lobby.owed):
            notes[excuse] += 1
            continue
        qualifier.differences.append(
            f"{PATH}: of the online game {game_id} it counts {_told(has)}, but the game gives {_told(due)}."
        )
    qualifier.differences += [
        f"{PATH}: it has the online game {game_id}, but the lobby has no such scored game in this room."
        for game_id in unclaimed
    ]
    qualifier.notes += [f"Online games {excuse}: {count:,}." for excuse, count in notes.items()]


def _excuse(game: GameSummary, found: OnLadder | None, is_behind: bool, is_owed: bool) -> str:
    """Why, on the record, the ladder does not have a game as it ended."""
    if found and found.is_corrected:
        return "that a director corrected or struck out on the ladder"
    if is_behind and is_owed:
        return "that were still on their way to the ladder"
    if is_behind and game.ladder.HasField("outside"):
        return f"that the ladder refused ({game.ladder.outside.code[:40]})"
    return ""
