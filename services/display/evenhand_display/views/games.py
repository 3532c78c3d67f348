"""A qualifier's online games: the lists, and one game to watch or replay."""

from evenhand_display.fanout.document import Json
from evenhand_display.games_source import PAGE_ROWS, GamesFacts
from evenhand_display.views import event
from evenhand_wire.member_numbers import HIDDEN_NAME

LISTS = {"in_play": "in_play", "finished": "over"}


async def games(facts: GamesFacts, page: int) -> Json:
    content: Json = {"room": facts.room, "hidden": facts.is_hidden, "page_rows": PAGE_ROWS}
    for name, status in LISTS.items():
        listed: Json = {"games": [], "total": 0} if facts.is_hidden else await facts.listed(status, page)
        content[name] = listed | {"games": [_summary(facts, one) for one in listed["games"]]}
    return _page(facts, content)


async def game(facts: GamesFacts, game_id: str) -> Json:
    replay = await facts.replay(game_id)
    view = replay["view"] | {"pairing": _pairing(facts, replay["view"]["pairing"]), "chat": []}
    return _page(facts, {"replay": replay | {"view": view}})


def _page(facts: GamesFacts, content: Json) -> Json:
    return event.page(facts.qualifier) | content | {"delay_minutes": facts.delay_minutes}


def _summary(facts: GamesFacts, summary: Json) -> Json:
    """Without the ladder's answer, which may be later than the delay allows."""
    shown = {name: value for name, value in summary.items() if name != "ladder"}
    return shown | {"pairing": _pairing(facts, summary["pairing"])}


def _pairing(facts: GamesFacts, pairing: Json) -> Json:
    return pairing | {"players": [_player(facts, one) for one in pairing["players"]]}


def _player(facts: GamesFacts, player: Json) -> Json:
    """Without ids, by which a hidden member's games could be told from another's."""
    shown = player | {"player_id": "", "ladder_id": ""}
    if facts.meet.members.is_hidden(player["player_id"]) or facts.qualifier.members.is_hidden(
        player["ladder_id"]
    ):
        return shown | {"name": HIDDEN_NAME, "team": "", "hidden": True}
    return shown
