"""Processes for heavy work: started when a job needs one, and stopped when none has for a while.

The standard library's pool keeps its processes for good, imports the command and gRPC into each, and fails
every job when one process dies.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from evenhand_runtime import worker
from evenhand_runtime.errors import Unavailable, from_problem
from evenhand_runtime.logs import log
from evenhand_runtime.worker import Outcome

T = TypeVar("T")

IDLE_SECONDS = 30.0


def _timer(seconds: float, action: Callable[..., object], *arguments: object) -> threading.Timer:
    timer = threading.Timer(seconds, action, arguments)
    timer.daemon = True
    timer.start()
    return timer


class _Worker:
    def __init__(self) -> None:
        # The settings hold the vault key and the store's password.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("EVENHAND_")}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
            # gRPC does not survive a fork, and only so does Python do without one on macOS.
            close_fds=sys.platform != "darwin",
        )

    def run(self, job: bytes, seconds: float) -> Outcome:
        assert self.process.stdin and self.process.stdout
        deadline = _timer(seconds, self.process.kill)
        try:
            pickle.dump(job, self.process.stdin)
            self.process.stdin.flush()
            outcome: Outcome = pickle.load(self.process.stdout)
        finally:
            deadline.cancel()
        return outcome

    def stop(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # Closes its pipes, and waits for it.
            pass


class WorkerPool:
    """Has as many processes as there are threads in `run` at once."""

    def __init__(
        self,
        name: str,
        interrupted: Callable[[], Unavailable],
        job_seconds: float,
        idle_seconds: float = IDLE_SECONDS,
    ) -> None:
        """`interrupted` makes the refusal for a job whose process died or ran out of time."""
        self._name, self._interrupted = name, interrupted
        self._idle_seconds, self._job_seconds = idle_seconds, job_seconds
        self._lock = threading.Lock()
        self._idle: dict[_Worker, threading.Timer] = {}
        self._busy: set[_Worker] = set()
        self._is_closed = False

    def run(self, work: Callable[[], T]) -> T:
        """Blocks until it is done. `work` must pickle, as a `partial` of a function does."""
        job, taken = pickle.dumps(work), self._take()
        try:
            outcome = taken.run(job, self._job_seconds)
        except (OSError, EOFError, pickle.UnpicklingError):
            taken.stop()
            log.warning(f"{self._name}_worker_lost", exit_code=taken.process.returncode)
            raise self._interrupted() from None
        finally:
            self._put_back(taken)
        if isinstance(outcome, str):
            raise RuntimeError(f"A {self._name} worker's job failed.\n{outcome}")
        if isinstance(outcome, tuple):
            raise from_problem(*outcome)
        answer: T = outcome[0]
        return answer

    def _take(self) -> _Worker:
        with self._lock:
            if self._is_closed:
                raise self._interrupted()
            while self._idle:
                # The one that was used last, so that the others can lapse.
                taken, lapse = self._idle.popitem()
                lapse.cancel()
                if taken.process.poll() is None:
                    break
                taken.stop()
            else:
                taken = _Worker()
            self._busy.add(taken)
            return taken

    def _put_back(self, taken: _Worker) -> None:
        with self._lock:
            self._busy.remove(taken)
            if self._is_closed or taken.process.returncode is not None:
                taken.stop()
            else:
                self._idle[taken] = _timer(self._idle_seconds, self._retire, taken)

    def _retire(self, idle: _Worker) -> None:
        with self._lock:
            if lapse := self._idle.pop(idle, None):
                lapse.cancel()
                idle.stop()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for busy in self._busy:
                busy.process.kill()
        for idle in list(self._idle):
            self._retire(idle)
