"""One version of a session's standings as JSON rows, made once for all the views that show them."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass

from evenhand_display.fanout.document import Json
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.scoring_views_pb2 import SessionStandings, TeamStanding
from evenhand_proto.v1.settings_pb2 import SCORING_SEAT_MEANS

# Between slices the loop serves others; on one laptop, those are the tables.
SLICE_PLAYERS = 300


@dataclass(frozen=True)
class StandingsRows:
    through_deal: int
    # By seat, then by player. Finalists, and all the players of a club night, are under 0.
    seats: dict[int, Json]
    mean_totals: dict[int, float]
    teams: Json

    def of_seat(self, seat: int | None) -> Json:
        """None for all seats."""
        shown = [each for each in self.seats if seat is None or each in (seat, 0)]
        players: Json = {}
        for each in shown:
            players |= self.seats[each]
        return {
            "through_deal": self.through_deal,
            "players": players,
            "mean_totals": {str(each): self.mean_totals[each] for each in shown},
            "teams": self.teams,
        }


async def standings_rows(standings: SessionStandings) -> StandingsRows:
    seats: dict[int, Json] = defaultdict(dict)
    totals = defaultdict(list)
    is_one_ranking = standings.rules.scoring == SCORING_SEAT_MEANS
    for count, player in enumerate(standings.players, 1):
        row = to_json(player)
        del row["margin"]  # It moves for everyone on every deal, and is the total less the mean total.
        seat = 0 if is_one_ranking else row["seat"]
        seats[seat][row["player_id"]] = row
        totals[seat].append(row["total"])
        if count % SLICE_PLAYERS == 0:
            await asyncio.sleep(0)
    means = {seat: round(sum(each) / len(each), 2) for seat, each in totals.items()}
    teams = {}
    for team in standings.teams:
        teams[team.team] = _team(team)
        await asyncio.sleep(0)
    return StandingsRows(standings.through_deal, dict(seats), means, teams)


def _team(team: TeamStanding) -> Json:
    whole = to_json(team)
    return {**whole, "deals": {str(deal["deal"]): deal for deal in whole["deals"]}}
