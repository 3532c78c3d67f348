"""How a record is stored: its format's version, a checksum of the journal so far, and the protobuf.

The running checksum finds damage. It also tells a replica that the journal it has cached is no longer the
stored one, as after a restore or a failover, even when the two are equally long.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from evenhand_runtime.errors import LaterRelease
from evenhand_runtime.store import FORMAT_VERSION, Store, UnreadableStore, check_format

HEADER_BYTES = 5
_FORMAT = bytes([FORMAT_VERSION])


class BadChecksum(UnreadableStore):
    pass


def _checksum(previous_header: bytes, payload: bytes) -> bytes:
    return zlib.crc32(payload, int.from_bytes(previous_header[1:HEADER_BYTES])).to_bytes(4)


def wrap(payloads: Iterable[bytes], previous_header: bytes = b"") -> list[bytes]:
    stored = []
    for payload in payloads:
        previous_header = _FORMAT + _checksum(previous_header, payload)
        stored.append(previous_header + payload)
    return stored


def unwrap(stored: Iterable[bytes], previous_header: bytes = b"") -> list[bytes]:
    payloads = []
    for record in stored:
        header, payload = record[:HEADER_BYTES], record[HEADER_BYTES:]
        check_format(int.from_bytes(header[:1]))
        if header[1:] != _checksum(previous_header, payload):
            raise BadChecksum("A stored record does not match its checksum.")
        payloads.append(payload)
        previous_header = header
    return payloads


@contextmanager
def naming_damage(store: Store, shard: str, journal: str) -> Iterator[None]:
    """Around `unwrap`, so that its error names the journal and the store's observer hears of it."""
    try:
        yield
    except BadChecksum as error:
        raise store.damaged(shard, journal, "a record does not match its checksum") from error
    except UnreadableStore as error:
        raise LaterRelease(f"a format after {FORMAT_VERSION}") from error
