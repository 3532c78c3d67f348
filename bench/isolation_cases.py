"""What the busy federation, or a stranger, does in `bench.isolation`.

Each is a blocking function for a thread. Its body is made beforehand and its answer is not parsed, so that
the benchmark's own work does not delay the commands that it times.
"""

import base64
import csv
import http.client
import io
import socket
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from random import Random

import orjson

from evenhand.launch.addresses import LOOPBACK

TIMEOUT_SECONDS = 90
CUT_OFF = "cut off"


@dataclass(frozen=True)
class Sender:
    port: int
    token: str = ""

    def fetch(self, method: str, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        connection = http.client.HTTPConnection(LOOPBACK, self.port, TIMEOUT_SECONDS)
        try:
            connection.request(method, path, body, {"Authorization": f"Bearer {self.token}"})
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def asking(self, method: str, path: str, body: bytes | None = None, times: int = 1) -> Callable[[], str]:
        """Sends the request that many times at once, and tells the statuses."""

        def ask() -> str:
            with ThreadPoolExecutor(times) as threads:
                answers = list(threads.map(lambda _: self.fetch(method, path, body), range(times)))
            for refusal in {content for status, content in answers if status != 200}:
                print(f"  {refusal[:200].decode(errors='replace')}", file=sys.stderr)
            return ", ".join(sorted({str(status) for status, _ in answers}))

        return ask


def endless_headers(ports: Iterable[int]) -> str:
    """63 MiB of header lines to each port."""
    lines = b"X-Filler: 1\r\n" * (2**20 // 13)
    for port in ports:
        with (
            socket.create_connection((LOOPBACK, port), TIMEOUT_SECONDS) as sending,
            suppress(ConnectionError),
        ):
            sending.sendall(b"GET /healthz HTTP/1.1\r\nHost: bench\r\n")
            for _ in range(63):
                sending.sendall(lines)
            return "read to the end"
    return CUT_OFF


def idle_connections(ports: list[int], count: int) -> str:
    """Half are silent and half stop inside a header. Tells how each port then answers a newcomer."""
    with ExitStack() as held:
        for port in ports:
            for number in range(count):
                # Not from the tables' address, as a stranger's would not be.
                idle = socket.create_connection((LOOPBACK, port), TIMEOUT_SECONDS, ("127.0.0.2", 0))
                with suppress(ConnectionError):
                    held.enter_context(idle).sendall(b"GET / HTTP/1.1\r\nX-Slow: " * (number % 2))
        time.sleep(1)
        return ", ".join(sorted({str(Sender(port).fetch("GET", "/healthz")[0]) for port in ports}))


def tiny_values(name: bytes, value: bytes, size: int) -> bytes:
    return b'{"%s":[%s%s]}' % (name, (value + b",") * (size // (len(value) + 1)), value)


def file_body(size: int) -> bytes:
    return b'{"content":"%s"}' % base64.b64encode(Random(1).randbytes(size))


def filled_sheet(blank: bytes) -> bytes:
    """The request that imports a result for every hand: each table's first row wins 100 from its second."""
    header, *rows = csv.reader(io.StringIO(blank.decode("utf-8-sig")))
    table, rows_seen = header.index("table"), Counter[str]()
    filled = io.StringIO()
    writer = csv.writer(filled)
    writer.writerow(header)
    for row in rows:
        rows_seen[row[table]] += 1
        chips = {1: "100", 2: "-100"}.get(rows_seen[row[table]], "0")
        writer.writerow(chips if name.isdigit() else cell for name, cell in zip(header, row, strict=True))
    content = base64.b64encode(filled.getvalue().encode()).decode()
    return orjson.dumps({"sheet": {"name": "session.csv", "content": content}})
