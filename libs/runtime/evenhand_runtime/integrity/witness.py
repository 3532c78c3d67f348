"""The witness port: a few bytes for each key, kept apart from the store so as to outlast what befalls it.

A witness may lag, or lose everything. That can hide a loss of the store's, but never feigns one.
"""

import asyncio
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from evenhand_runtime.errors import Unavailable

_FOR_WRITING = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)


class Witness(ABC):
    """A key is words joined by dots. A call that fails raises `Unavailable`."""

    # Whether reading takes no round trip, so that a service can afford every mark at its start.
    is_at_hand = False

    def put_at_once(self, key: str, value: bytes) -> bool:
        """Writes if that takes no waiting, and says whether it did."""
        return False

    @abstractmethod
    async def put(self, key: str, value: bytes) -> None: ...

    @abstractmethod
    async def get(self, key: str) -> bytes:
        """Empty if there is nothing."""

    @abstractmethod
    async def keys(self, prefix: str) -> list[str]:
        """`prefix` ends with a dot."""

    @abstractmethod
    async def delete(self, key: str) -> None: ...


class MemoryWitness(Witness):
    """For a host that is given no other. It ends with the process."""

    is_at_hand = True

    def __init__(self) -> None:
        self._values: dict[str, bytes] = {}

    def put_at_once(self, key: str, value: bytes) -> bool:
        self._values[key] = value
        return True

    async def put(self, key: str, value: bytes) -> None:
        self._values[key] = value

    async def get(self, key: str) -> bytes:
        return self._values.get(key, b"")

    async def keys(self, prefix: str) -> list[str]:
        return [key for key in self._values if key.startswith(prefix)]

    async def delete(self, key: str) -> None:
        self._values.pop(key, None)


class FolderWitness(Witness):
    """A file for each key. All of a key's values are equally long, so that one is overwritten in place."""

    is_at_hand = True

    def __init__(self, path: Path) -> None:
        self._path = path
        self._folder = f"{path}{os.sep}"

    @contextmanager
    def _using_the_disk(self) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            pass
        except OSError as error:
            raise Unavailable("store_unavailable", f"Cannot use {self._path}: {error.strerror}.") from error

    def _write(self, key: str, value: bytes, sync: bool) -> None:
        """Every command pays for this, so it does without `Path` and file objects."""
        file = os.open(self._folder + key, _FOR_WRITING, 0o600)
        try:
            os.write(file, value)
            if sync:
                os.fsync(file)
        finally:
            os.close(file)

    def put_at_once(self, key: str, value: bytes) -> bool:
        """Unsynced: it survives a kill, and after a power cut it is at worst older or unreadable."""
        try:
            self._write(key, value, sync=False)
        except OSError:
            return False
        return True

    async def put(self, key: str, value: bytes) -> None:
        with self._using_the_disk():
            self._path.mkdir(0o700, parents=True, exist_ok=True)
            await asyncio.to_thread(self._write, key, value, sync=True)

    async def get(self, key: str) -> bytes:
        with self._using_the_disk():
            return (self._path / key).read_bytes()
        return b""

    async def keys(self, prefix: str) -> list[str]:
        with self._using_the_disk():
            names = os.listdir(self._path)  # noqa: PTH208 (a `Path` for each of thousands is slow)
            return [name for name in names if name.startswith(prefix)]
        return []

    async def delete(self, key: str) -> None:
        with self._using_the_disk():
            (self._path / key).unlink()
