"""Drawing lots (C3). A keyed hash orders things, so a seed gives the same draw on any machine, for ever."""

import hmac
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item", str, int)


class Lots:
    def __init__(self, seed: str, session: int) -> None:
        self._key = seed.encode()
        self._session = session

    def order(self, purpose: str, items: Iterable[Item]) -> list[Item]:
        """By HMAC-SHA256 of "session/purpose/item". The order they come in makes no difference."""
        prefix = f"{self._session}/{purpose}/"
        return sorted(items, key=lambda item: hmac.digest(self._key, f"{prefix}{item}".encode(), "sha256"))
