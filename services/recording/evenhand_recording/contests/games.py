"""A qualifier's games in bulk: each is counted, listed as outside the windows, ignored or refused."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1.common_pb2 import Problem, Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_recording.contests.decisions import by_the_rules, refusal_of, require_id, require_room
from evenhand_recording.contests.state import ContestState
from evenhand_rules.meet.contest import Occasion
from evenhand_rules.meet.logbook import STANDING, Line, Logbook
from evenhand_rules.meet.qualifier import Qualifier, QualifierGame
from evenhand_runtime.errors import Conflict, Refusal
from evenhand_wire.contests import report_to_wire

MOST_REMARKS = 1_000
REPEAT_DIFFERS = Problem(
    code="repeat_differs",
    message="This id came before with another time or result, which stands until it is corrected.",
)
REPEAT_CORRECTED = Problem(
    code="repeat_corrected", message="The director has corrected this game, and the correction stands."
)
REPEAT_STRUCK = Problem(
    code="repeat_struck", message="The director has struck this game out. It counts only if it is restored."
)


def qualifier_of(state: ContestState) -> tuple[Qualifier, Logbook]:
    logbook = state.require_exists().logbook
    if not logbook or not isinstance(logbook.contest, Qualifier):
        raise Conflict("not_a_qualifier", "This event is a final, and not a qualifier.")
    return logbook.contest, logbook


def why_outside(qualifier: Qualifier, games: Sequence[QualifierGame]) -> list[Problem | None]:
    """None for a game that counts."""
    return [refusal_of(fault).to_problem() if fault else None for fault in qualifier.faults(games)]


@dataclass(frozen=True)
class Reload:
    """Which of the games that came before are to be taken again."""

    replace: bool = False
    restore: bool = False
    reason: str = ""

    def takes(self, remark: Problem | None) -> bool:
        return (self.replace and remark is REPEAT_DIFFERS) or (self.restore and remark is REPEAT_STRUCK)


NO_RELOAD = Reload()


@dataclass
class Sorting:
    """What becomes of some games."""

    records: list[ContestRecord] = field(default_factory=list)
    counted: int = 0
    repeats: int = 0
    refused: int = 0
    faults: list[pb.GameRemark] = field(default_factory=list)
    outside: list[pb.GameRemark] = field(default_factory=list)
    differing: int = 0
    struck: int = 0
    reloaded: int = 0

    def ignore(self, game_id: str, remark: Problem | None) -> None:
        self.repeats += 1
        self.differing += remark is REPEAT_DIFFERS
        self.struck += remark is REPEAT_STRUCK
        if remark:
            self.faults.append(pb.GameRemark(game_id=game_id, problem=remark))


def sort_games(
    state: ContestState, games: Iterable[tuple[str, QualifierGame]], stamp: Stamp, reload: Reload = NO_RELOAD
) -> Sorting:
    qualifier, logbook = qualifier_of(state)
    sorting, taken, occasion = Sorting(), dict[str, QualifierGame](), Occasion(stamp.at_ms)
    for game_id, game in games:
        if game_id in taken:
            sorting.ignore(game_id, None if _is_same(taken[game_id], game) else REPEAT_DIFFERS)
            continue
        line = logbook.lines.get(game_id)
        if line and not reload.takes(remark := _remark_on_repeat(line, game, game_id in state.reloaded_ids)):
            sorting.ignore(game_id, remark)
            continue
        state.live_logbook()
        try:
            require_id(game_id, "game_id")
            with by_the_rules():
                qualifier.check(game, occasion)
        except Refusal as refusal:
            sorting.refused += 1
            sorting.faults.append(pb.GameRemark(game_id=game_id[:200], problem=refusal.to_problem()))
            continue
        taken[game_id], report = game, report_to_wire(game_id, game)
        if line:
            again = ContestRecord.Correction(report=report, reloaded=True)
            sorting.records.append(ContestRecord(stamp=stamp, reason=reload.reason, report_corrected=again))
            sorting.reloaded += 1
        else:
            sorting.records.append(ContestRecord(stamp=stamp, report_made=report))
    for game_id, problem in zip(taken, why_outside(qualifier, list(taken.values())), strict=True):
        if problem:
            sorting.outside.append(pb.GameRemark(game_id=game_id, problem=problem))
        else:
            sorting.counted += 1
    if taken:
        require_room(state.version + len(taken))
    return sorting


def _remark_on_repeat(line: Line, game: QualifierGame, was_reloaded: bool) -> Problem | None:
    if not isinstance(line.report, QualifierGame):
        return None
    if not line.stands:
        return REPEAT_STRUCK
    if _is_same(line.report, game):
        return None
    return REPEAT_DIFFERS if line.status == STANDING or was_reloaded else REPEAT_CORRECTED


def _is_same(first: QualifierGame, game: QualifierGame) -> bool:
    """A file may give the players in another order than the API did, times to the second, and no start."""

    def result(one: QualifierGame) -> object:
        started = game.started_at_ms and one.started_at_ms // 1000
        return started, one.ended_at_ms // 1000, {(score.player_id, score.points) for score in one.scores}

    return result(first) == result(game)


def receipt(sortings: list[Sorting]) -> pb.GamesReceipt:
    remarks = [remark for one in sortings for remark in one.faults]
    remarks += (remark for one in sortings for remark in one.outside)
    return pb.GamesReceipt(
        counted=sum(one.counted for one in sortings),
        outside=sum(len(one.outside) for one in sortings),
        repeats=sum(one.repeats for one in sortings),
        refused=sum(one.refused for one in sortings),
        differing=sum(one.differing for one in sortings),
        struck=sum(one.struck for one in sortings),
        reloaded=sum(one.reloaded for one in sortings),
        remarks=remarks[:MOST_REMARKS],
    )
