"""Commands that are waiting at the same moment share one round trip to a Redis server, and so one fsync.

The library's way, a pooled connection and two timers a command, costs more CPU than a poker action.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from hiredis import pack_command
from redis.exceptions import ConnectionError, ReadOnlyError, ResponseError

from evenhand_runtime.errors import Unavailable

MAX_BATCH = 256
REPLICA_WAIT_MS = 2000

Command = tuple[str | bytes | int, ...]
Waiting = tuple[Command, asyncio.Future[Any]]


class Batches:
    """With `wait_replicas`, a batch is answered once that many of the server's replicas have it.

    `connection` is to one node, where `client` is a cluster's.
    """

    def __init__(
        self, client: Any, timeout_seconds: float, wait_replicas: int = 0, connection: Any = None
    ) -> None:
        self._connection = connection or client.connection_pool.make_connection()
        self._parsers = dict(client.response_callbacks)
        self._timeout_seconds = timeout_seconds
        self._wait_replicas = wait_replicas
        self._connection.socket_timeout = None
        self._waiting: list[Waiting] = []
        self._has_work = asyncio.Event()
        self._sender: asyncio.Task[None] | None = None
        self._is_closing = False

    def run(self, command: Command) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((command, answer))
        self._has_work.set()
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())
        return answer

    async def _send_all(self) -> None:
        while self._waiting or not self._is_closing:
            if not self._waiting:
                self._has_work.clear()
                await self._has_work.wait()
                continue
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            try:
                async with asyncio.timeout(self._timeout_seconds):
                    replies = await self._send([command for command, _ in batch])
            except Exception as error:
                # Later answers could not be matched to commands, and the queue would only wait in vain.
                batch, self._waiting = batch + self._waiting, []
                _answer(batch, [error] * len(batch))
                await self._connection.disconnect(nowait=True)
            else:
                _answer(batch, replies)

    async def _send(self, commands: list[Command]) -> list[Any]:
        connection, replies = self._connection, []
        if not connection.is_connected or await self._has_been_closed():
            await connection.disconnect(nowait=True)
            await connection.connect()
        if self._wait_replicas:  # It speaks for its own connection's writes.
            commands.append(("WAIT", self._wait_replicas, REPLICA_WAIT_MS))
        packed = b"".join(map(pack_command, commands))  # type: ignore[arg-type]
        await connection.send_packed_command(packed, check_health=False)
        for command in commands:
            try:
                reply, parse = await connection.read_response(), self._parsers.get(str(command[0]).upper())
                replies.append(parse(reply) if parse else reply)
            except ReadOnlyError:  # A demoted primary: connecting again finds the new one.
                raise
            except ResponseError as error:
                replies.append(error)
        return self._if_replicated(*replies) if self._wait_replicas else replies

    def _if_replicated(self, *replies_and_count: Any) -> list[Any]:
        *replies, count = replies_and_count
        if isinstance(count, int) and count >= self._wait_replicas:
            return replies
        refusal = Unavailable("store_not_replicated", "Too few of the store's replicas answered. Try again.")
        return [reply if isinstance(reply, Exception) else refusal for reply in replies]

    async def _has_been_closed(self) -> bool:
        """As by a restart, or for being idle. Only before sending is it safe to connect again."""
        with suppress(ConnectionError):
            return bool(await self._connection.can_read())
        return True

    async def close(self) -> None:
        self._is_closing = True
        self._has_work.set()
        if self._sender:
            await asyncio.wait([self._sender])
        await self._connection.disconnect(nowait=True)


def _answer(batch: Sequence[Waiting], replies: Sequence[Any]) -> None:
    for (_, answer), reply in zip(batch, replies, strict=True):
        if answer.done():
            continue
        if isinstance(reply, Exception):
            answer.set_exception(reply)
        else:
            answer.set_result(reply)
