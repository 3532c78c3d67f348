"""One player's time in a board game (O2, O3)."""

from dataclasses import dataclass

from evenhand_rules.online.settings import Terms


@dataclass(frozen=True, slots=True)
class Clock:
    main_ms: int
    periods: int = 0
    period_ms: int = 0
    # 0 for no limit.
    move_ms: int = 0

    @classmethod
    def of(cls, terms: Terms) -> "Clock":
        return cls(
            terms.main_seconds * 1000, terms.periods, terms.byo_yomi_seconds * 1000, terms.move_seconds * 1000
        )

    @property
    def allowance_ms(self) -> int:
        """The longest that the next move may take."""
        left_ms = self.main_ms + self.periods * self.period_ms
        return min(left_ms, self.move_ms or left_ms)

    def after(self, spent_ms: int) -> "Clock":
        """A period is used up only by a move that outlasts it."""
        over_ms = spent_ms - self.main_ms
        used = (over_ms - 1) // self.period_ms if over_ms > 0 and self.period_ms else 0
        return Clock(max(-over_ms, 0), max(self.periods - used, 0), self.period_ms, self.move_ms)


def forgiven_delay(now_ms: int, claimed_ms: int, most_ms: int) -> int:
    """A client says when its player moved, and is believed within `most_ms`. It may say nothing, with 0."""
    return max(0, min(now_ms - claimed_ms, most_ms)) if claimed_ms else 0
