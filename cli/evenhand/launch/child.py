"""A process that this one starts, watches and ends."""

import asyncio
import os
import shutil
import subprocess
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path

from evenhand_runtime.http_server import CannotStart

START_SECONDS = 120
STOP_SECONDS = 15
POLL_SECONDS = 0.05


class Child:
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        is_ready: Callable[[], Awaitable[bool]],
        environment: Mapping[str, str] | None = None,
        log: Path | None = None,
    ) -> None:
        self.name = name
        self._command = command
        self._is_ready = is_ready
        self._environment = {**os.environ, **(environment or {})}
        self._log = log
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def spawn(self) -> None:
        # Where it can, a child ends with its parent: an orphaned Redis would keep writing to the data folder.
        tether = ["setpriv", "--pdeathsig", "TERM"] if shutil.which("setpriv") else []
        output = self._log.open("ab") if self._log else None
        # In a session of its own it misses Ctrl-C, and is stopped in order instead.
        self._process = subprocess.Popen(
            [*tether, *self._command],
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        if output:
            output.close()

    async def start(self) -> None:
        self.spawn()
        deadline = time.monotonic() + START_SECONDS
        while not await self._is_ready():
            if not self.is_running or time.monotonic() > deadline:
                last_lines = self._log.read_text(errors="replace").splitlines()[-5:] if self._log else []
                raise CannotStart("\n".join([f"{self.name} did not start.", *last_lines]))
            await asyncio.sleep(POLL_SECONDS)

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    async def stop(self) -> None:
        if self._process:
            self._process.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        while self.is_running and time.monotonic() < deadline:
            await asyncio.sleep(POLL_SECONDS)
        self.kill()


def answers(port: int, question: bytes, expected: bytes) -> Callable[[], Awaitable[bool]]:
    """A readiness check: the port on loopback replies to `question` with `expected` in its first line."""

    async def ask() -> bool:
        try:
            async with asyncio.timeout(2):
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
                try:
                    writer.write(question)
                    return expected in await reader.readline()
                finally:
                    writer.close()
        except OSError:
            return False

    return ask
