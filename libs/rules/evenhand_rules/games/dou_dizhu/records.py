"""`.ddz` records: a JSON object a line, with three `hands`, the `kitty` and the `actions`."""

import json
from collections.abc import Iterator, Sequence
from functools import partial

from evenhand_rules.games.dou_dizhu.cards import SEATS, Deal
from evenhand_rules.games.dou_dizhu.game import DouDizhu
from evenhand_rules.games.game import PlayedGame
from evenhand_rules.games.replaying import Record, Standing
from evenhand_rules.online.settings import OnlineSettings
from evenhand_rules.refusals import Malformed
from evenhand_rules.settings.checks import SettingsError

# Some forty times the longest record that is written.
MOST_LINE_CHARACTERS = 100_000


def read_records(text: str) -> Iterator[Record]:
    if not text.strip():
        raise Malformed("bad_record", "there is no game in it")
    # Not `splitlines`, which would also cut at separators inside a name.
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line.strip():
            try:
                yield _read(line)
            except (Malformed, SettingsError) as error:
                raise Malformed("bad_record", f"line {number}: {error}", line=number) from None


def _read(line: str) -> Record:
    fields = _json_object(line)
    hands, actions, kitty = _texts(fields, "hands"), _texts(fields, "actions"), fields.get("kitty")
    if not isinstance(kitty, str):
        raise Malformed("bad_record", '"kitty" must be three cards in one text, such as "K2B"')
    base_points = fields.get("base_points", OnlineSettings().base_points)
    if type(base_points) is not int:
        raise Malformed("bad_record", '"base_points" must be a whole number')
    deal = Deal(tuple(hands), kitty)
    # A record holds one deal, so nothing can follow three passes.
    game = DouDizhu(lambda _: deal, OnlineSettings(base_points=base_points), most_deals=1)
    return Record(game, actions, partial(_standing, game), tags=fields)


def _json_object(line: str) -> dict[str, object]:
    if len(line) > MOST_LINE_CHARACTERS:
        raise Malformed("bad_record", f"it is longer than {MOST_LINE_CHARACTERS:,} characters")
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise Malformed("bad_record", "a game is one JSON object on one line, with hands, kitty and actions")
    return fields


def _texts(fields: dict[str, object], name: str) -> list[str]:
    texts = fields.get(name)
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Malformed("bad_record", f'"{name}" must be a list of texts')
    return texts


def _standing(game: DouDizhu) -> Standing:
    if not game.result or not game.result.winners:
        return Standing({"points": None}, "all passed" if game.result else "unfinished")
    points = game.result.points
    return Standing({"points": list(points)}, "points " + " ".join(f"{each:+,}" for each in points))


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
