"""A process for heavy work: pickled calls come on its standard input, and their outcomes go to its output.

It ends as soon as its input does, even in mid-job, and so never outlives its parent.
"""

import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import Any

import psutil

from evenhand_proto.v1.common_pb2 import Problem
from evenhand_runtime.errors import Refusal

# The answer, alone in a list; a refusal; or the traceback of a fault.
Outcome = list[Any] | tuple[type[Refusal], Problem] | str

LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


def _read_jobs(jobs: SimpleQueue[bytes]) -> None:
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _outcome(job: bytes) -> Outcome:
    try:
        return [pickle.loads(job)()]
    except Refusal as refusal:
        return type(refusal), refusal.to_problem()
    except Exception:
        return traceback.format_exc()


def _give_way_to_tables() -> None:
    """Only ever downwards: going back up takes a privilege."""
    process = psutil.Process()
    if sys.platform == "win32" or process.nice() < LOW_PRIORITY:
        process.nice(LOW_PRIORITY)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent.
    _give_way_to_tables()
    outcomes, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(jobs,)).start()
    try:
        while True:
            pickle.dump(_outcome(jobs.get()), outcomes)
            outcomes.flush()
    finally:
        os._exit(1)


if __name__ == "__main__":
    main()
