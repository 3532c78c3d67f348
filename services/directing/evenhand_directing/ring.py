"""Takes work on an event to the replica of directing that serves it, so that no other loads the event."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from evenhand_runtime.errors import Unavailable
from evenhand_runtime.served import ServedEvents


class AboutEvent(Protocol):
    event_id: str


RequestT = TypeVar("RequestT", bound=AboutEvent)
ResponseT = TypeVar("ResponseT")


async def at_serving_replica(
    served: ServedEvents,
    request: RequestT,
    there: Callable[[RequestT], Awaitable[ResponseT]],
    here: Callable[[RequestT], Awaitable[ResponseT]],
) -> ResponseT:
    """`there` is the call that has a replica run `here`."""
    if request.event_id not in served:
        try:
            return await there(request)
        except Unavailable as error:
            # An earlier release lacks the call, and did not need directing's own address among its peers.
            if error.code != "service_unavailable":
                raise
    return await here(request)
