"""A meet's entrants as its qualifiers know them, and which of them a result from outside is for (O1)."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from evenhand_rules.meet.names import name_key

LADDER_PREFIX = "entry-"
# Every name on a ladder is looked up again at each new entry.
_key_of = lru_cache(20_000)(name_key)


def ladder_id(player_id: str) -> str:
    """A ladder publishes it, so it comes from the entry's number and not from its own id."""
    return LADDER_PREFIX + player_id.removeprefix("p")


def entry_of(line_id: str) -> str:
    """The player whose `ladder_id` this would be. Empty for an id from outside."""
    number = line_id.removeprefix(LADDER_PREFIX)
    return "" if number == line_id else f"p{number}" if number.isdecimal() else number


@dataclass(frozen=True, slots=True)
class Entrant:
    ladder_id: str
    # Empty for one who is no longer on the list.
    name: str = ""
    team: str = ""
    id: str = ""
    member_number: str = ""
    may_play: bool = False
    # A sign-up that may have been false. Its leaving must not take anyone else off the ladder.
    disowned: bool = False


class Entrants:
    def __init__(self) -> None:
        self.version = 0
        # By ladder id.
        self.listed: dict[str, Entrant] = {}
        self._by_id: defaultdict[str, set[str]] = defaultdict(set)
        # Former names stay, so that a correction costs nobody their games.
        self._by_name: defaultdict[str, set[str]] = defaultdict(set)

    def put(self, entrant: Entrant) -> None:
        self.version += 1
        key = entrant.ladder_id
        if former := self.listed.pop(key, None):
            for number in (former.id, former.member_number):
                self._by_id[number].discard(key)
        if entrant.name:
            self.listed[key] = entrant
        if self._takes_results(key):
            self._by_name[_key_of(entrant.name)].add(key)
            for number in filter(None, (entrant.id, entrant.member_number)):
                self._by_id[number].add(key)

    def named(self, names: Iterable[str]) -> list[str]:
        """Those who have one of the names, or else have had. Of those, the ones who still play, if any do."""
        keys = set(map(_key_of, names))
        ever = {one for key in keys for one in self._by_name.get(key, ()) if self._takes_results(one)}
        if len(ever) < 2:
            return list(ever)
        now = [one for one in ever if _key_of(self.listed[one].name) in keys] or list(ever)
        return [one for one in now if self.listed[one].may_play] or now

    def _takes_results(self, key: str) -> bool:
        return key in self.listed and not self.listed[key].disowned

    def match(self, names_by_id: Mapping[str, Collection[str]]) -> dict[str, str]:
        """The ladder id of each id in the games that is an entrant's: by the id itself, or else by a name
        that the games give it. A name decides nothing if two entrants have it, or two ids from outside."""
        matches: dict[str, str] = {}
        claims: defaultdict[str, list[str]] = defaultdict(list)
        numbered = set()
        for given, names in names_by_id.items() if self.listed else ():
            if given in self.listed:
                matches[given] = given
            elif holders := self._by_id.get(given):
                matches[given] = min(holders, key=lambda one: (self.listed[one].id != given, one))
                numbered.add(matches[given])
            elif len(fitting := self.named(names or [given])) != 1:
                continue
            elif not names or given in names:  # It is a name, from a file that has no ids.
                matches[given] = fitting[0]
            else:
                claims[fitting[0]].append(given)
        return matches | {ids[0]: one for one, ids in claims.items() if len(ids) == 1 and one not in numbered}
