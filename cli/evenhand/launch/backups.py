"""The backups that `up` takes by itself, each in a process of its own that gives way to play."""

import asyncio
import subprocess
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from shlex import join

import psutil

from evenhand.backup.rolling import backups_in, source_of
from evenhand.backup.stores import Place
from evenhand.launch.child import tethered
from evenhand.launch.data_folder import DataFolder
from evenhand.terminal import warn

LONGEST_SECONDS = 1800
LAST_SECONDS = 30
LOW_PRIORITY = psutil.BELOW_NORMAL_PRIORITY_CLASS if sys.platform == "win32" else 10


@dataclass
class Backups:
    data: DataFolder
    has_own_redis: bool
    folder: Path
    every_seconds: float
    _has_failed: bool = False

    @property
    def _store_options(self) -> list[str]:
        return ["--data", str(self.data.path), *(["--distributed"] if self.has_own_redis else [])]

    @asynccontextmanager
    async def kept(self) -> AsyncIterator[None]:
        """While the platform runs, and once more when it is told to stop."""
        repeating = asyncio.create_task(self._repeat())
        try:
            yield
        except asyncio.CancelledError:
            repeating.cancel()
            await asyncio.wait([repeating])
            await self.take(LAST_SECONDS)
            raise
        finally:
            repeating.cancel()

    async def _repeat(self) -> None:
        while True:
            await asyncio.sleep(self.every_seconds)
            await self.take(LONGEST_SECONDS)

    async def take(self, patience_seconds: float) -> None:
        try:
            fault = await self._run(patience_seconds)
        except TimeoutError:
            fault = f"It took more than {patience_seconds:g} seconds."
        except OSError as error:
            fault = f"{error}."
        with suppress(OSError):  # The terminal's log may be on the disk that is full.
            if fault:
                warn(f"warning: The backup failed, which does not stop play. {fault}")
            elif self._has_failed:
                warn(f"Backups to {self.folder} work again.")
        self._has_failed = bool(fault)

    async def _run(self, patience_seconds: float) -> str:
        """What went wrong, if anything."""
        command = [sys.executable, "-m", "evenhand", "backup", str(self.folder), "--rolling"]
        if self.folder == self.data.backups:
            self.folder.mkdir(0o700, exist_ok=True)
        # The event loop's own subprocesses fork, which gRPC's threads do not survive.
        process = subprocess.Popen(  # noqa: ASYNC220
            tethered([*command, *self._store_options]),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        with suppress(psutil.Error):
            psutil.Process(process.pid).nice(LOW_PRIORITY)
        waiter = ThreadPoolExecutor(1, "backup")
        try:
            async with asyncio.timeout(patience_seconds):
                _, said = await asyncio.wrap_future(waiter.submit(process.communicate))
        finally:
            process.kill()
            waiter.shutdown(wait=False)
        last_line = said.decode(errors="replace").strip().rpartition("\n")[2].removeprefix("error: ")
        return (last_line or f"It ended with status {process.returncode}.") if process.returncode else ""

    def way_back(self) -> str:
        """From damaged data. It leads into the same folder, which has the keys and the witness."""
        found = []
        for folder in {self.folder, self.data.backups}:
            with suppress(OSError):
                found += backups_in(folder, source_of(Place(self.data, has_own_redis=self.has_own_redis)))
        whole = [backup for backup in found if not backup.is_damaged]
        if not whole:
            return ""
        latest = max(whole, key=lambda backup: backup.made_at)
        store = self.data.redis if self.has_own_redis else f"{self.data.database}*"
        return (
            f"The latest backup is of {latest.made_at.astimezone():%Y-%m-%d %H:%M:%S}. To go back to it, "
            f"move {store} out of the data folder, and run:\n"
            f"  {join(['evenhand', 'restore', str(latest.path), *self._store_options])}"
        )
