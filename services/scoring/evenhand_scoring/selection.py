"""Which deals and players a request asks about."""

import sys

from evenhand_proto.v1.scoring_pb2 import GetScorecardsRequest, GetStandingsRequest
from evenhand_proto.v1.scoring_views_pb2 import PlayerStanding
from evenhand_proto.v1.statistics_pb2 import GetPlayerStatisticsRequest, GetSessionStatisticsRequest
from evenhand_runtime.errors import Invalid, NotFound
from evenhand_scoring.session import ScoredSession

AboutPlayers = GetScorecardsRequest | GetPlayerStatisticsRequest
AboutDeals = AboutPlayers | GetStandingsRequest | GetSessionStatisticsRequest


def through_of(request: AboutDeals, session: ScoredSession) -> int:
    if request.through_deal < 0:
        raise Invalid("bad_deal", "through_deal must be 0 or more.", deal=request.through_deal)
    return (
        min(request.through_deal, session.released) if request.HasField("through_deal") else session.released
    )


def tables_of(request: AboutPlayers) -> range | None:
    if not (request.first_table or request.last_table):
        return None
    return range(request.first_table, (request.last_table or sys.maxsize) + 1)


def is_selected(
    session: ScoredSession, standing: PlayerStanding, player_id: str, tables: range | None
) -> bool:
    """Those who sat a round out are counted with its first table."""
    is_at_tables = tables is None or session.is_final or (standing.table or 1) in tables
    return player_id in ("", standing.player_id) and is_at_tables


def no_such_player(session: int) -> NotFound:
    return NotFound("no_such_player", f"That player is not in session {session}.", session=session)
