"""What FastAPI adds to each API call: the gateway's application against the mounted API alone."""

import asyncio
import sys
import time
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

from evenhand_gateway.application import application

CALLS, ROUNDS = 20_000, 5
MOST_MICROSECONDS = 30
PATH = "/api/v1/events/0123456789abcdef/tables/12/commands"
HEADERS = [(name, b"x") for name in (b"host", b"authorization", b"content-type", b"user-agent", b"accept")]


async def empty_api(scope: Scope, receive: Receive, send: Send) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": b"{}"})


async def nobody(*_: Any) -> Any:
    return None


async def microseconds(app: ASGIApp) -> float:
    began = time.process_time()
    for _ in range(CALLS):
        await app({"type": "http", "method": "POST", "path": PATH, "headers": HEADERS}, nobody, nobody)
    return (time.process_time() - began) / CALLS * 1e6


async def main() -> None:
    mounted = application(empty_api, lambda: True, "")
    added = sorted([await microseconds(mounted) - await microseconds(empty_api) for _ in range(ROUNDS)])
    median = added[ROUNDS // 2]
    print(f"FastAPI adds {median:.1f} µs of CPU to a call ({added[0]:.1f} to {added[-1]:.1f}).")
    if median > MOST_MICROSECONDS:
        sys.exit(f"That is over {MOST_MICROSECONDS} µs.")


if __name__ == "__main__":
    asyncio.run(main())
