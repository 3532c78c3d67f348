"""Answering one question about many events, so that no event's trouble is another's."""

import asyncio
from collections.abc import Awaitable, Iterable


async def versions_of(lookups: Iterable[Awaitable[int]]) -> list[int]:
    """0 for each that fails. The caller then asks about that event alone, and hears why."""
    found = await asyncio.gather(*lookups, return_exceptions=True)
    return [0 if isinstance(version, BaseException) else version for version in found]
