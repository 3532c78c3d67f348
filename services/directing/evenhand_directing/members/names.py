"""Finds members by their names and numbers, as people write them."""

import unicodedata
from difflib import SequenceMatcher
from itertools import islice

from evenhand_proto.v1.members_pb2 import Member
from evenhand_rules.search import folded, folded_words

# How alike two names must be to be suggested, and how many that start alike are compared.
ALIKE, COMPARED = 0.84, 50


def number_key(number: str) -> str:
    """Case, width and spaces tell no two numbers apart. Leading zeros do."""
    return "".join(unicodedata.normalize("NFKC", number).casefold().split())


def name_keys(name: str) -> set[str]:
    """Names that share one are the same: "Birch, Al" and "Al Birch", or "Li Xiao Ming" and "Li Xiaoming"."""
    words = folded_words(name) or [name]
    return {"".join(words), "".join(sorted(words))}


def is_same_name(one: str, other: str) -> bool:
    return one == other or not name_keys(one).isdisjoint(name_keys(other))


def _word_keys(name: str) -> set[str]:
    """A slip in one word of a name leaves the next whole, and most likely its own first letter."""
    words = folded_words(name)[:4]
    return {f"{word} {other[0]}" for word in words for other in words if other != word}


class NameIndex:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._searched: dict[str, str] = {}
        self._by_key: dict[str, list[str]] = {}
        self._in_order: list[str] | None = None

    def put(self, member_id: str, member: Member | None) -> None:
        self._in_order = None
        if old := self._names.pop(member_id, ""):
            del self._searched[member_id]
            for key in name_keys(old) | _word_keys(old):
                self._by_key[key].remove(member_id)
        if member:
            self._names[member_id] = member.name
            self._searched[member_id] = " ".join(map(folded, (member.name, member.number, member.club)))
            for key in name_keys(member.name) | _word_keys(member.name):
                self._by_key.setdefault(key, []).append(member_id)

    def search(self, typed: str) -> list[str]:
        """By name."""
        if self._in_order is None:
            self._in_order = sorted(self._searched, key=self._searched.__getitem__)
        found, searched = self._in_order, self._searched
        for word in {folded(word) for word in typed.split()}:
            found = [member_id for member_id in found if word in searched[member_id]]
        return found

    def named(self, name: str) -> list[str]:
        return sorted({member_id for key in name_keys(name) for member_id in self._by_key.get(key, ())})

    def alike(self, name: str) -> list[str]:
        near = {one for key in _word_keys(name) for one in islice(self._by_key.get(key, ()), COMPARED)}
        comparison = SequenceMatcher(b=_sorted_words(name))

        def is_alike(member_id: str) -> bool:
            comparison.set_seq1(_sorted_words(self._names[member_id]))
            return comparison.quick_ratio() >= ALIKE and comparison.ratio() >= ALIKE

        return sorted(filter(is_alike, near))

    def shared(self) -> list[list[str]]:
        """The groups that have one name."""
        return [ids for key, ids in self._by_key.items() if len(ids) > 1 and " " not in key]


def _sorted_words(name: str) -> str:
    return " ".join(sorted(folded_words(name)))
