"""A server process's event loop, and the signals that end it."""

import asyncio
import gc
import importlib
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from evenhand.terminal import BadInput
from evenhand_runtime.fair_threads import FairThreads, by_event
from evenhand_runtime.host import Host, Wire
from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.store import UnreadableStore

T = TypeVar("T")

MAX_OPEN_FILES = 2**20
# Every gRPC call leaves a cycle behind, so collections cannot be avoided. Young ones are kept to a
# millisecond or two, and full ones, which walk every cached journal, are kept rare.
COLLECTOR_THRESHOLDS = (1500, 10, 300)
# Python collects when objects outnumber those freed. Streams that end as fast as they begin never tip that
# count, and ten thousand of them would be walked in one go.
YOUNG_COLLECTION_SECONDS = 2.0
WORKER_THREADS = 6
# While a thread computes, the event loop waits this long after each of its system calls, and a command makes
# dozens. Python's own is 5 ms.
SWITCH_SECONDS = 0.0002


def wire_of(service: str) -> Wire:
    wire: Wire = importlib.import_module(f"evenhand_{service}.service").wire
    return partial(_with_demonstration, wire) if service == "gateway" else wire


async def _with_demonstration(wire: Wire, host: Host) -> None:
    """The simulator is a client, which no service may import, so it is attached from here."""
    from evenhand.simulation.demonstration import DemonstrationHandlers

    await wire(host)
    host.serve("DemonstrationService", DemonstrationHandlers(host))


def calm_the_collector() -> None:
    """What start-up made lives for ever, so no collection need look at it."""
    gc.freeze()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    with suppress(RuntimeError):  # Without an event loop there are no streams.
        _collect_young(asyncio.get_running_loop())


def _collect_young(loop: asyncio.AbstractEventLoop) -> None:
    gc.collect(1)
    loop.call_later(YOUNG_COLLECTION_SECONDS, _collect_young, loop)


def run(main: Coroutine[Any, Any, T]) -> T | None:
    """Runs `main` until it ends, or until Ctrl-C or SIGTERM has cancelled it and it has cleaned up."""
    loop_factory = None
    if sys.platform != "win32":
        import resource

        import uvloop

        loop_factory = uvloop.new_event_loop
        # Each viewer and each device holds a socket.
        with suppress(ValueError, OSError):
            hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard_limit, MAX_OPEN_FILES), hard_limit))

    async def until_signalled() -> T:
        task, loop = asyncio.ensure_future(main), asyncio.get_running_loop()
        loop.set_default_executor(FairThreads(WORKER_THREADS, "work", by_event))
        sys.setswitchinterval(SWITCH_SECONDS)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(
                number, lambda *_: loop.call_soon_threadsafe(lambda: task.cancelling() or task.cancel())
            )
        return await task

    try:
        with asyncio.Runner(loop_factory=loop_factory) as runner:
            return runner.run(until_signalled())
    except asyncio.CancelledError:
        return None
    except (CannotStart, UnreadableStore) as error:
        raise BadInput(str(error)) from error
