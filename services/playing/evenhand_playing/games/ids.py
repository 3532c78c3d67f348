"""A game's id. It holds the time of the pairing, to tell a game about to start from one that never was."""

import re
import secrets

from evenhand_runtime.errors import NotFound
from evenhand_runtime.store import BULK_PREFIX

# A pairing whose game has no journal by then is abandoned. Its players have gone, or a restore has lost it.
STARTS_WITHIN_MS = 120_000
_GAME_ID = re.compile(r"[0-9a-f]{18}")


def new_game_id(now_ms: int) -> str:
    return f"{now_ms // 1000:08x}{secrets.token_hex(5)}"


def no_such_game() -> NotFound:
    return NotFound("no_such_game", "There is no such game.")


def journal_of(game_id: str) -> str:
    if not _GAME_ID.fullmatch(game_id):
        raise no_such_game()
    return BULK_PREFIX + game_id


def may_yet_start(game_id: str, now_ms: int) -> bool:
    return abs(now_ms - int(game_id[:8], 16) * 1000) < STARTS_WITHIN_MS
