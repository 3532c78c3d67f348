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


class Witness(ABC):
    """A key is words joined by dots. A call that fails raises `Unavailable`."""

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

    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def _using_the_disk(self) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            pass
        except OSError as error:
            raise Unavailable("store_unavailable", f"Cannot use {self._path}: {error.strerror}.") from error

    def _write(self, key: str, value: bytes, sync: bool) -> None:
        with os.fdopen(os.open(self._path / key, os.O_WRONLY | os.O_CREAT, 0o600), "wb", 0) as file:
            file.write(value)
            if sync:
                os.fsync(file.fileno())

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
            return [file.name for file in self._path.iterdir() if file.name.startswith(prefix)]
        return []

    async def delete(self, key: str) -> None:
        with self._using_the_disk():
            (self._path / key).unlink()
