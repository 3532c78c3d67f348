"""Names that are the same however they were typed, and people who share one."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence


def name_key(name: str) -> str:
    """The same for `Jade`, `jade.` and `Ｊａｄｅ`."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".。")


def namesake_tags(people: Sequence[tuple[str, str]]) -> list[str]:
    """From each person's name and id: the id where someone else has that name, or nothing."""
    ids = defaultdict(set)
    for name, own_id in people:
        ids[name_key(name)].add(own_id)
    return [own_id if len(ids[name_key(name)]) > 1 else "" for name, own_id in people]


def with_tag(name: str, tag: str) -> str:
    return f"{name} ({tag})" if tag else name
