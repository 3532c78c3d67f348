"""One event's outcome in memory, and what it gives each member."""

from collections.abc import Hashable, Iterable, Mapping

from evenhand_directing.members.register import Register
from evenhand_directing.seasons.outcome_store import digest_of
from evenhand_proto.v1.season_records_pb2 import Outcome
from evenhand_rules.competition.seasons import shared_points
from evenhand_rules.statistics.form import FormSums
from evenhand_wire.form import form_sums_from_wire


class EventResults:
    def __init__(self, event_id: str, value: bytes) -> None:
        self.event_id, self.digest = event_id, digest_of(value)
        self._outcome = outcome = Outcome.FromString(value)
        self.entrants, self.by_teams = outcome.entrants, outcome.by_teams
        self._places = dict(zip(outcome.player_ids, outcome.places, strict=True))
        self._positions = {player_id: position for position, player_id in enumerate(self._places)}
        self._sharing = dict(outcome.sharing)
        # By weight and member.
        self._earned: dict[int, dict[str, int]] = {}
        self._links: dict[str, str] | None = None
        self._linked_as_of: Hashable = None
        self._member_places: dict[str, int] = {}
        self._unmatched = 0

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._places

    def place(self, player_id: str) -> int:
        return self._places[player_id]

    def sharing(self, place: int) -> int:
        return self._sharing.get(place, 1) if place else 0

    def best_of(self, player_ids: Iterable[str]) -> str:
        return min(player_ids, key=lambda one: (self._places[one] or self.entrants + 1, one))

    def form_sums(self, player_id: str) -> FormSums:
        return form_sums_from_wire(self._outcome.forms[self._positions[player_id]])

    def earned(self, register: Register, weight: int) -> Mapping[str, int]:
        """By member, in hundredths. It is the same object for as long as this event's links are the same."""
        self._link(register)
        if weight not in self._earned:
            points = {
                place: shared_points(weight, self.entrants, place, self.sharing(place))
                for place in set(self._member_places.values())
            }
            self._earned[weight] = {one: points[place] for one, place in self._member_places.items()}
        return self._earned[weight]

    def unmatched(self, register: Register) -> int:
        self._link(register)
        return self._unmatched

    def _link(self, register: Register) -> None:
        """One who has two entries has the better place."""
        if self._linked_as_of == (register, register.version):
            return
        self._linked_as_of = register, register.version
        if (links := register.linked_ids(self.event_id)) == self._links:
            return
        places: dict[str, int] = {}
        self._unmatched = 0
        for player_id, place in self._places.items():
            if not place:
                continue
            if (member_id := links.get(player_id)) is None:
                self._unmatched += 1
            elif place < places.setdefault(member_id, place):
                places[member_id] = place
        self._links, self._member_places, self._earned = links, places, {}
