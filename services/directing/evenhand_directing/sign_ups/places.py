"""Who has a place and who waits, which follows from the event's entries and its sign-ups together."""

from collections import Counter
from functools import lru_cache

from evenhand_directing.events import roster
from evenhand_directing.events.state import EventState
from evenhand_directing.nights import field
from evenhand_directing.running import plan
from evenhand_directing.sign_ups.state import (
    CLEARED,
    DECLINED,
    IN,
    NO_SHOW,
    RESERVE,
    WAITING,
    WITHDRAWN,
    SignUps,
    records_of,
)
from evenhand_proto.v1 import entries_pb2
from evenhand_proto.v1 import sign_ups_pb2 as pb
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED, EVENT_STATUS_PREPARING
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_proto.v1.sign_up_settings_pb2 import SignUpSummary
from evenhand_rules.competition.club_night import MAX_NIGHT_PLAYERS
from evenhand_runtime.errors import NotFound

_OF_ENTRY = {
    roster.PLAYING: IN,
    roster.RESERVE: RESERVE,
    entries_pb2.ENTRY_STATUS_WITHDRAWN: WITHDRAWN,
    entries_pb2.ENTRY_STATUS_NO_SHOW: NO_SHOW,
}


def has_started(state: EventState) -> bool:
    return plan.event_status(state) != EVENT_STATUS_PREPARING


def is_drawn(state: EventState) -> bool:
    """A meet has no draw, and takes latecomers until it has finished."""
    if state.is_meet:
        return plan.event_status(state) == EVENT_STATUS_FINISHED
    return bool(state.sessions or (state.contest and state.contest.draw)) or has_started(state)


def is_over(state: EventState) -> bool:
    """A club night takes latecomers (N4)."""
    return field.is_ending(state) if field.is_night(state) else is_drawn(state)


def limit_of(state: EventState) -> int:
    """0 for none."""
    limit = state.sign_up.limit if state.sign_up else 0
    if field.is_night(state):
        return min(limit or MAX_NIGHT_PLAYERS, max(MAX_NIGHT_PLAYERS - state.night.house_players, 1))
    return limit


class Places:
    """One version of both journals. Read it before the next await."""

    def __init__(self, state: EventState, sign_ups: SignUps) -> None:
        self.state, self.sign_ups = state, sign_ups
        # The director's entries first, and then the sign-ups in their order.
        self.statuses = {key: IN for key in state.roster.entries if key not in sign_ups.kept}
        self.statuses |= {key: one.status for key, one in sign_ups.kept.items()}
        for key, entry in state.roster.entries.items():
            if entry.house:
                del self.statuses[key]
            elif entry.status not in roster.GONE or self.statuses[key] != DECLINED:
                self.statuses[key] = _OF_ENTRY[entry.status]
        self.queue = {key: position for position, key in enumerate(self.having(WAITING), 1)}
        counts = Counter(self.statuses.values())
        # A team's reserves are part of it. Elsewhere a reserve has no place yet.
        self.taken = counts[IN] + counts[RESERVE] * plan.is_team_cup(state.settings)

    def having(self, *statuses: pb.SignUpStatus) -> list[str]:
        return [key for key, status in self.statuses.items() if status in statuses]

    def not_entered(self) -> list[str]:
        """Those who have a place, and no entry yet."""
        return [key for key in self.having(IN) if key not in self.state.roster.entries]

    def first_served(self, queue: list[str], freed: int = 0) -> list[str]:
        """As many of them as there are places for."""
        limit = limit_of(self.state)
        return queue[: max(limit - self.taken + freed, 0)] if limit else queue

    def promotions(self) -> list[SignUpRecord]:
        return [] if is_over(self.state) else records_of("placed", self.first_served(list(self.queue)))

    def require_known(self, player_id: str) -> None:
        if player_id not in self.statuses:
            raise NotFound("player_not_found", "The event has no such player.")

    def standing(self, player_id: str) -> pb.SignUpStanding:
        entry, sign_up = self.state.roster.entries.get(player_id), self.sign_ups.everyone.get(player_id)
        named = entry or self.sign_ups.everyone[player_id].form
        return pb.SignUpStanding(
            player_id=player_id,
            name=named.name,
            team=named.team,
            status=self.statuses.get(player_id, CLEARED),
            position=self.queue.get(player_id, 0),
            entered=entry is not None,
            paid=player_id in self.sign_ups.paid,
            checked_in_at_ms=self.sign_ups.checked_in_at_ms.get(player_id, 0),
            signed_up_at_ms=sign_up.at_ms if sign_up else 0,
        )

    def summary(self, url: str = "") -> SignUpSummary:
        limit = limit_of(self.state)
        return SignUpSummary(
            settings=self.state.sign_up,
            over=is_over(self.state),
            places_left=max(limit - self.taken - len(self.queue), 0) if limit else None,
            waiting=len(self.queue),
            url=url,
        )


def places_of(state: EventState, sign_ups: SignUps) -> Places:
    """Made once a version, since it goes through everyone."""
    return _places_at(state, sign_ups, state.version, sign_ups.version)


@lru_cache(maxsize=16)
def _places_at(state: EventState, sign_ups: SignUps, *_versions: int) -> Places:
    return Places(state, sign_ups)
