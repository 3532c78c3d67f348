"""Files of game records, however they were saved."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from evenhand.histories import naming_file, read_bytes
from evenhand_rules.games import dou_dizhu, sgf, xiangqi
from evenhand_rules.games.replaying import Record
from evenhand_sheets.decoding import decode

READERS: dict[str, Callable[[str], Iterable[Record]]] = {
    ".sgf": sgf.read_records,
    ".ddz": dou_dizhu.read_records,
    ".pgn": xiangqi.read_records,
}
_SGF_CHARSET = re.compile(rb"CA\s{0,9}\[([\w-]{1,20})\]")


def is_game_file(path: Path) -> bool:
    return path.suffix.lower() in READERS


def read_game_file(path: Path) -> Iterator[Record]:
    with naming_file(path):
        yield from READERS[path.suffix.lower()](_text(read_bytes(path)))


def _text(data: bytes) -> str:
    """SGF names its character set. That matters, as in Shift JIS or Big5 half a character can be a ']'."""
    if declared := _SGF_CHARSET.search(data):
        # An editor that saves the file again as UTF-8 leaves the old name in it.
        for encoding in ("utf-8", declared[1].decode()):
            with suppress(LookupError, ValueError):
                return data.decode(encoding)
    return decode(data)[0]
