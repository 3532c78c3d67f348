"""Commands that are waiting at the same moment share one round trip to Redis, and so one fsync.

The library's way, a pooled connection and two timers a command, costs more CPU than a poker action.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.exceptions import ReadOnlyError, ResponseError

MAX_BATCH = 256

Command = Sequence[str | bytes | int]
Waiting = tuple[Command, asyncio.Future[Any]]


class Batches:
    def __init__(self, client: Any, timeout_seconds: float) -> None:
        self._client = client
        self._timeout_seconds = timeout_seconds
        self._connection = client.connection_pool.make_connection()
        self._connection.socket_timeout = None
        self._waiting: list[Waiting] = []
        self._sender: asyncio.Task[None] | None = None

    def run(self, command: Command) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((command, answer))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())
        return answer

    async def _send_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            try:
                async with asyncio.timeout(self._timeout_seconds):
                    await self._send(batch)
            except Exception as error:
                # Later answers could not be matched to commands, and the queue would only wait in vain.
                failed, self._waiting = batch + self._waiting, []
                for _, answer in failed:
                    if not answer.done():
                        answer.set_exception(error)
                await self._connection.disconnect(nowait=True)

    async def _send(self, batch: list[Waiting]) -> None:
        connection = self._connection
        # Redis may have restarted, or closed an idle connection. Only before sending is it safe to reconnect.
        await self._client.connection_pool.ensure_connection(connection)
        await connection.send_packed_command(connection.pack_commands([command for command, _ in batch]))
        for command, answer in batch:
            try:
                reply = await self._client.parse_response(connection, command[0])
            except ReadOnlyError:  # A demoted primary: connecting again finds the new one.
                raise
            except ResponseError as error:
                if not answer.done():
                    answer.set_exception(error)
            else:
                if not answer.done():
                    answer.set_result(reply)

    async def close(self) -> None:
        if self._sender:
            await asyncio.wait([self._sender])
        await self._connection.disconnect(nowait=True)
