"""The bus port. It only carries: a message may be lost, doubled or overtaken, and the store is the record."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from evenhand_runtime.logs import log, request_id

Handler = Callable[[bytes], Awaitable[None]]

# Stands for any kind of message, or any event.
EVERY = "*"
# After this many failures a message is dropped, and the consumer's own reconciliation takes over.
MAX_DELIVERIES = 5
REDELIVERY_SECONDS = 1.0
# Messages are handled side by side, so that one slow event does not hold up the others.
MAX_IN_FLIGHT = 64


class Bus(Protocol):
    """A message has a subject, which is its kind, and usually an event."""

    async def publish(self, subject: str, payload: bytes, event_id: str = "") -> None:
        """Raises `Unavailable` unless the bus took the message."""

    async def consume(self, subject: str, group: str, handler: Handler) -> None:
        """Until cancelled, shares the subject's messages with the group. One that fails comes again."""

    async def listen(self, subject: str, handler: Handler, event_id: str = EVERY) -> None:
        """Until cancelled, hears the messages that are published from now on. Either name may be `EVERY`."""

    async def close(self) -> None: ...


async def deliver(handler: Handler, subject: str, payload: bytes, origin: str) -> bool:
    """Runs a handler under the id of the request that caused the message. False if it failed."""
    request_id.set(origin)
    try:
        await handler(payload)
    except Exception as error:
        log.warning("message_failed", subject=subject, error=repr(error))
        return False
    return True
