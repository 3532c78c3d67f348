"""How much playing through of finished games one caller may ask for. It competes with everyone's moves."""

from evenhand_runtime.caller import Caller
from evenhand_runtime.limits import RateLimiter

MOVES_A_SECOND, MOVES_AT_ONCE = 100, 20_000


class ReplayAllowance:
    def __init__(self) -> None:
        self._limiter = RateLimiter(MOVES_A_SECOND, MOVES_AT_ONCE, "replays and downloads")

    def spend(self, caller: Caller, moves: int) -> None:
        """Any one request is allowed, and the next waits until it has been paid for."""
        if "player" in caller.roles:
            key = f"{caller.event_id}/{caller.player_id}"
            self._limiter.check(key)
            self._limiter.charge(key, moves)
