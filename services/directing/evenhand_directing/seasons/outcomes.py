"""Who has which place in a finished event, out of how many, as S2 counts them."""

from collections import Counter
from collections.abc import Collection, Mapping

from evenhand_proto.v1.contest_records_pb2 import ContestOutcome
from evenhand_proto.v1.scoring_pb2 import GetPlacesResponse
from evenhand_proto.v1.season_records_pb2 import Outcome
from evenhand_proto.v1.statistics_pb2 import FormSums
from evenhand_rules.scoring.exact import shared_ranks


def of_duplicate_play(
    placed: GetPlacesResponse, forms: Mapping[str, FormSums], house: Collection[str]
) -> Outcome:
    if teams := {one.team: one.place for one in placed.places if not one.player_id}:
        # The awards list everyone who had a seat. Only those who had a deal have form, and no house player.
        places = {one.player_id: teams[one.team] for one in placed.awards if one.player_id in forms}
        return _outcome(places, teams.values(), forms, by_teams=True)
    people = [one for one in placed.places if one.player_id not in house]
    ranks = shared_ranks([-one.place for one in people])
    return _outcome(dict(zip((one.player_id for one in people), ranks, strict=True)), ranks, forms)


def of_final(final: ContestOutcome) -> Outcome:
    places = {one.player_id: one.place for one in final.places}
    return _outcome(places, places.values(), {})


def _outcome(
    places: Mapping[str, int], field: Collection[int], forms: Mapping[str, FormSums], by_teams: bool = False
) -> Outcome:
    players = sorted({*places, *forms})
    return Outcome(
        entrants=len(field),
        by_teams=by_teams,
        player_ids=players,
        places=[places.get(player_id, 0) for player_id in players],
        forms=[forms.get(player_id, FormSums()) for player_id in players],
        sharing={place: count for place, count in Counter(field).items() if count > 1},
    )
