"""Each player's statistics as the API gives them. One player's cost the same in any field."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from evenhand_proto.v1 import statistics_pb2 as pb
from evenhand_proto.v1.reveals_pb2 import HoleCards
from evenhand_proto.v1.scoring_views_pb2 import ScorecardLine
from evenhand_rules.statistics.habits import PlayCounts, SeatPlay, add_counts, count_plays
from evenhand_rules.statistics.luck import to_hundredths
from evenhand_rules.statistics.sureness import Sureness, estimate_margin
from evenhand_scoring.scorecards import row_lines, scored_by_deal, scored_lines
from evenhand_scoring.seat_results import SeatResults
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.statistics.deal_luck import DealLuck, SeatLuck
from evenhand_scoring.statistics.deal_play import DealPlay

KEY_DEALS = 3
SURENESS = {
    Sureness.UNKNOWN: pb.SURENESS_UNSPECIFIED,
    Sureness.COULD_BE_CHANCE: pb.SURENESS_COULD_BE_CHANCE,
    Sureness.LEANING: pb.SURENESS_LEANING,
    Sureness.CLEAR: pb.SURENESS_CLEAR,
}


class SessionLines:
    """Looks up the players' scorecard lines, in one version of one session."""

    def __init__(self, session: ScoredSession, through: int) -> None:
        self.number, self._through = session.results.session, through
        self._tally = session.results.tally
        self._by_deal = scored_by_deal(session, through)
        self._indexes: dict[str, list[int]] = defaultdict(list)
        for index, row in enumerate([line.row for line in self._by_deal] or self._tally.rows):
            self._indexes[row.player_id].append(index)
        self.seats = SeatResults(self._tally)

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._indexes

    def of(self, player_id: str) -> Iterator[ScorecardLine]:
        for index in self._indexes.get(player_id, ()):
            if self._by_deal:
                yield from (line for line in scored_lines(self._by_deal[index].deals) if not line.unplayed)
            else:
                yield from row_lines(self._tally, index, range(1, self._through + 1))


class Part(NamedTuple):
    """A session, or one round of a club night. The sequences have an item for each deal."""

    lines: SessionLines
    plays: Sequence[DealPlay]
    # None where luck is withheld.
    luck: Sequence[DealLuck] | None


class _Played(NamedTuple):
    part: Part
    line: ScorecardLine

    @property
    def deal(self) -> DealPlay:
        return self.part.plays[self.line.deal - 1]

    def play_at(self, table: int) -> SeatPlay | None:
        return self.deal.plays.get(table, {}).get(self.line.seat)

    def counts(self) -> tuple[PlayCounts, PlayCounts]:
        """The player's own, and the others' in that seat."""
        play = self.play_at(self.line.table)
        own = count_plays([play] if play else [])
        return own, self.deal.counts.get(self.line.seat, PlayCounts()).without(own)

    def all_in(self) -> list[SeatLuck | None]:
        """Empty if the player was in none, and None in it for one that is not counted."""
        if self.part.luck is None or self.line.is_average:
            return []
        luck, key = self.part.luck[self.line.deal - 1], (self.line.table, self.line.seat)
        return [luck[key]] if key in luck else []


def brief_statistics(parts: Sequence[Part], player_id: str) -> pb.PlayerStatistics:
    return _brief(parts, player_id, _deals_of(parts, player_id))


def full_statistics(parts: Sequence[Part], player_id: str, hides_others: bool = False) -> pb.PlayerStatistics:
    deals = _deals_of(parts, player_id)
    statistics = _brief(parts, player_id, deals)
    statistics.all_ins.extend(_all_in(one, luck) for one in deals for luck in one.all_in() if luck)
    counts = [(own, others) for own, others in map(_Played.counts, deals) if own.hands]
    statistics.counts.CopyFrom(_counts(add_counts(own for own, _ in counts)))
    if hides_others:
        statistics.ClearField("margin")
        return statistics
    statistics.others_counts.CopyFrom(_counts(add_counts(others for _, others in counts)))
    # An average's margin is only its rounding.
    differing = (one for one in deals if one.line.margin and not one.line.is_average)
    largest = sorted(differing, key=lambda one: -abs(one.line.margin))[:KEY_DEALS]
    statistics.key_deals.extend(_key_deal(one, player_id) for one in largest)
    return statistics


def _deals_of(parts: Sequence[Part], player_id: str) -> list[_Played]:
    return [_Played(part, line) for part in parts for line in part.lines.of(player_id)]


def _brief(parts: Sequence[Part], player_id: str, deals: Sequence[_Played]) -> pb.PlayerStatistics:
    margin, low, high, sureness = estimate_margin([one.line.margin for one in deals])
    all_ins = [luck for one in deals for luck in one.all_in()]
    counted = [luck.luck for luck in all_ins if luck]
    luck = pb.Luck(
        chips=to_hundredths(sum(counted, Fraction(0))),
        all_ins=len(counted),
        uncounted=len(all_ins) - len(counted),
    )
    return pb.PlayerStatistics(
        player_id=player_id,
        luck=None if parts[-1].luck is None else luck,
        margin=pb.MarginEstimate(
            deals=len(deals), margin=margin, low=low, high=high, sureness=SURENESS[sureness]
        ),
    )


def _all_in(played: _Played, luck: SeatLuck) -> pb.AllIn:
    return pb.AllIn(
        session=played.part.lines.number,
        deal=played.line.deal,
        table=played.line.table,
        seat=played.line.seat,
        board=luck.showdown.board,
        run_out=luck.run_out,
        hands=[HoleCards(seat=seat, cards=cards) for seat, cards in luck.showdown.hands],
        share=luck.share,
        result=luck.result,
        expected=to_hundredths(luck.expected),
        luck=to_hundredths(luck.luck),
    )


def _key_deal(played: _Played, player_id: str) -> pb.KeyDeal:
    line = played.line
    count, others = played.part.lines.seats.others(player_id, line.deal, line.seat)
    return pb.KeyDeal(
        session=played.part.lines.number,
        deal=line.deal,
        table=line.table,
        seat=line.seat,
        result=line.result,
        seat_mean=line.seat_mean,
        margin=line.margin,
        play=_play(played.play_at(line.table)),
        luck=next((to_hundredths(luck.luck) for luck in played.all_in() if luck), None),
        others=[pb.OtherPlay(result=other, play=_play(played.play_at(other.table))) for other in others],
        others_count=count,
        others_counts=_counts(played.counts()[1]),
    )


def _play(play: SeatPlay | None) -> pb.SeatPlay:
    if play is None:
        return pb.SeatPlay()
    return pb.SeatPlay(
        known=True,
        entered=play.entered,
        raised=play.raised,
        showdown=play.showdown,
        all_in=play.all_in,
        folded_on=play.folded_on,
    )


def _counts(counts: PlayCounts) -> pb.PlayCounts:
    return pb.PlayCounts(**counts._asdict())
