"""A process that this one starts, watches and ends."""

import asyncio
import os
import shutil
import subprocess
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path

from evenhand.launch.data_folder import DamagedData
from evenhand_runtime.http_server import CannotStart

START_SECONDS = 120
STOP_SECONDS = 15
POLL_SECONDS = 0.05


def tethered(command: Sequence[str]) -> list[str]:
    """Where it can, a child ends with its parent: an orphaned Redis would keep writing to the data folder."""
    return [*(["setpriv", "--pdeathsig", "TERM"] if shutil.which("setpriv") else []), *command]


class Child:
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        is_ready: Callable[[], Awaitable[bool]],
        environment: Mapping[str, str] | None = None,
        log: Path | None = None,
        diagnose: Callable[[str], str] = lambda _: "",
    ) -> None:
        """`diagnose` is given the log of a run that failed, and may say what it means."""
        self.name = name
        self._command = command
        self._is_ready = is_ready
        self._environment = {**os.environ, **(environment or {})}
        self._log = log
        self._diagnose = diagnose
        self._log_start = 0
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def spawn(self) -> None:
        output = self._log.open("ab") if self._log else None
        self._log_start = output.tell() if output else 0
        # In a session of its own it misses Ctrl-C, and is stopped in order instead.
        self._process = subprocess.Popen(
            tethered(self._command),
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
                last_lines = self._logged().splitlines()[-5:]
                if damage := self.diagnosis():
                    raise DamagedData("\n".join([damage, *last_lines]))
                raise CannotStart("\n".join([f"{self.name} did not start.", *last_lines]))
            await asyncio.sleep(POLL_SECONDS)

    def diagnosis(self) -> str:
        """Why its last run ended, if that is known and another run would end the same way."""
        return self._diagnose(self._logged())

    def _logged(self) -> str:
        return self._log.read_bytes()[self._log_start :].decode(errors="replace") if self._log else ""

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


def answers(port: int, question: bytes, expected: bytes, line: int = 1) -> Callable[[], Awaitable[bool]]:
    """A readiness check: the port on loopback replies to `question` with `expected` in that line."""

    async def ask() -> bool:
        try:
            async with asyncio.timeout(2):
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
                try:
                    writer.write(question)
                    return expected in [await reader.readline() for _ in range(line)][-1]
                finally:
                    writer.close()
        except OSError:
            return False

    return ask
