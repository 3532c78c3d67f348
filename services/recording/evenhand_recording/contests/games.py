"""A qualifier's games in bulk: each is counted, listed as outside the windows, ignored or refused."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1.common_pb2 import Problem, Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_recording.contests.decisions import by_the_rules, refusal_of, require_id, require_room
from evenhand_recording.contests.state import ContestState
from evenhand_rules.meet.contest import Occasion
from evenhand_rules.meet.logbook import STANDING, Logbook
from evenhand_rules.meet.qualifier import Qualifier, QualifierGame
from evenhand_runtime.errors import Conflict, Refusal
from evenhand_wire.contests import report_to_wire

MOST_REMARKS = 1_000
REPEAT_DIFFERS = Problem(
    code="repeat_differs",
    message="This id came before with another result, which stands until it is corrected.",
)


def qualifier_of(state: ContestState) -> tuple[Qualifier, Logbook]:
    logbook = state.require_exists().logbook
    if not logbook or not isinstance(logbook.contest, Qualifier):
        raise Conflict("not_a_qualifier", "This event is a final, and not a qualifier.")
    return logbook.contest, logbook


def why_outside(qualifier: Qualifier, game: QualifierGame) -> Problem:
    return refusal_of(qualifier.windows.why_not(game.ended_at_ms)).to_problem()


@dataclass
class Sorting:
    """What becomes of some games."""

    records: list[ContestRecord] = field(default_factory=list)
    counted: int = 0
    repeats: int = 0
    refused: int = 0
    faults: list[pb.GameRemark] = field(default_factory=list)
    outside: list[pb.GameRemark] = field(default_factory=list)


def sort_games(state: ContestState, games: Iterable[tuple[str, QualifierGame]], stamp: Stamp) -> Sorting:
    qualifier, logbook = qualifier_of(state)
    sorting, taken, occasion = Sorting(), dict[str, QualifierGame](), Occasion(stamp.at_ms)
    for game_id, game in games:
        line = logbook.lines.get(game_id)
        if first := (line.report if line else taken.get(game_id)):
            sorting.repeats += 1
            if not _is_same(first, game) and (not line or line.status == STANDING):
                sorting.faults.append(pb.GameRemark(game_id=game_id, problem=REPEAT_DIFFERS))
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
        taken[game_id] = game
        sorting.records.append(ContestRecord(stamp=stamp, report_made=report_to_wire(game_id, game)))
        if qualifier.counts(game):
            sorting.counted += 1
        else:
            sorting.outside.append(pb.GameRemark(game_id=game_id, problem=why_outside(qualifier, game)))
    if taken:
        require_room(state.version + len(taken))
    return sorting


def _is_same(first: object, game: QualifierGame) -> bool:
    """A file may give the players in another order than the API did, and the time to the second."""

    def result(one: QualifierGame) -> object:
        return one.ended_at_ms // 1000, {(score.player_id, score.points) for score in one.scores}

    return isinstance(first, QualifierGame) and result(first) == result(game)


def receipt(sortings: list[Sorting]) -> pb.GamesReceipt:
    remarks = [remark for one in sortings for remark in one.faults]
    remarks += (remark for one in sortings for remark in one.outside)
    return pb.GamesReceipt(
        counted=sum(one.counted for one in sortings),
        outside=sum(len(one.outside) for one in sortings),
        repeats=sum(one.repeats for one in sortings),
        refused=sum(one.refused for one in sortings),
        remarks=remarks[:MOST_REMARKS],
    )
