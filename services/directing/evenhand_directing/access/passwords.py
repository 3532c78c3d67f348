"""Password hashing, off the event loop and a few at a time."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from evenhand_directing import limits
from evenhand_runtime.errors import Invalid, RateLimited

AT_ONCE = 2
WAITING = 64
Answer = TypeVar("Answer")


class Passwords:
    def __init__(self) -> None:
        # argon2id with 19 MiB, where the library's 64 MiB would be a third of a replica's memory twice over.
        self._hasher = PasswordHasher(time_cost=3, memory_cost=19 * 1024, parallelism=1)
        self._threads = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="passwords")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        least, most = limits.PASSWORD_LETTERS
        if not least <= len(password) <= most:
            raise Invalid(
                "password_length", f"A password has {least} to {most} characters.", least=least, most=most
            )
        return await self._run(lambda: self._hasher.hash(_spelling(password)))

    async def matches(self, password_hash: str, password: str) -> bool:
        """With no hash it takes as long, so that the time taken does not tell which user names exist."""
        return await self._run(lambda: self._verify(password_hash or self._decoy, password))

    @cached_property
    def _decoy(self) -> str:
        return self._hasher.hash(secrets.token_hex())

    def _verify(self, password_hash: str, password: str) -> bool:
        try:
            return self._hasher.verify(password_hash, _spelling(password))
        except VerificationError:
            return False

    async def _run(self, work: Callable[[], Answer]) -> Answer:
        if self._waiting >= WAITING:
            raise RateLimited("sign_in_busy", "Too many people are signing in. Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._waiting -= 1


def _spelling(password: str) -> str:
    """Keyboards differ in how they compose accents and in the width of their letters."""
    return unicodedata.normalize("NFKC", password)
