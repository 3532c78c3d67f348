"""What a ruling would do to the standings."""

from typing import NamedTuple

from evenhand_proto.v1.results_pb2 import RankChange, ResultsFeed
from evenhand_scoring.results import read_feed
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.standings import player_standings
from evenhand_scoring.team_standings import team_standings


class _Position(NamedTuple):
    name: str = ""
    seat: int = 0
    rank: int = 0
    total: int = 0
    advances: bool = False


def is_whole(feed: ResultsFeed) -> bool:
    has_every_deal = sorted(deal.deal for deal in feed.deals) == list(range(1, len(feed.deals) + 1))
    has_every_cell = all(len(deal.kinds) == len(deal.chips) == len(feed.seatings) for deal in feed.deals)
    return (
        feed.HasField("rules")
        and has_every_deal
        and has_every_cell
        and len(feed.deals) == feed.released_through
    )


def rank_changes(session: ScoredSession, would_be: ResultsFeed) -> list[RankChange]:
    """Teams first. Someone who is only on one side of the change has rank 0 on the other."""
    before = _positions(session)
    after = _positions(ScoredSession(read_feed(would_be), session.previous, session.following))
    changes = []
    for key, shown in (before | after).items():
        old, new = before.get(key, _Position()), after.get(key, _Position())
        if old != new:
            changes.append(
                RankChange(
                    player_id=key[0],
                    name=shown.name,
                    seat=shown.seat,
                    rank_before=old.rank,
                    rank_after=new.rank,
                    total_before=old.total,
                    total_after=new.total,
                    advances_before=old.advances,
                    advances_after=new.advances,
                )
            )
    return changes


def _positions(session: ScoredSession) -> dict[tuple[str, str], _Position]:
    teams = {
        ("", line.team): _Position(line.team, 0, line.rank, line.chips, line.advances)
        for line in team_standings(session, session.released)
    }
    return teams | {
        (line.player_id, ""): _Position(line.name, line.seat, line.rank, line.total, line.advances)
        for _, line in player_standings(session, session.released)
    }
