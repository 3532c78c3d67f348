"""`.ddz` records: a JSON object a line, with three `hands`, the `kitty` and the `actions`."""

import json
from collections.abc import Sequence

from evenhand_rules.games.dou_dizhu.cards import SEATS
from evenhand_rules.games.dou_dizhu.game import DouDizhu
from evenhand_rules.games.game import PlayedGame


def write_records(games: Sequence[PlayedGame]) -> str:
    return "".join(json.dumps(_record(played), ensure_ascii=False) + "\n" for played in games)


def _record(played: PlayedGame) -> dict[str, object]:
    game, result = played.game, played.result
    assert isinstance(game, DouDizhu)
    return {
        "hands": game.deal.hands,
        "kitty": game.deal.kitty,
        # Each earlier deal ended with three passes.
        "actions": game.moves[len(SEATS) * (game.deal_number - 1) :],
        "base_points": game.stakes.base_points,
        "id": played.game_id,
        "event": played.event,
        "date": played.date,
        "names": played.names,
        "ladder_ids": played.ladder_ids,
        "result": {"reason": result.reason, "winners": result.winners, "points": result.points},
        "secret": played.secret,
        "shuffle": game.deal_number,
    }
