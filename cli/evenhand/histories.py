"""Hand history files, however they were saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from evenhand.terminal import BadInput
from evenhand_rules.phh import History, read_histories
from evenhand_rules.refusals import Malformed
from evenhand_sheets.decoding import decode
from evenhand_sheets.errors import SheetError

MAX_FILE_MIB = 64


def read_history_file(path: Path) -> list[History]:
    with naming_file(path):
        return read_histories(decode(read_bytes(path))[0])


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    except SheetError:
        raise BadInput(f"{path}: not a text file in a known encoding; save it as UTF-8") from None
    except Malformed as error:
        raise BadInput(f"{path}: {error.message}") from None


def read_bytes(path: Path) -> bytes:
    limit = MAX_FILE_MIB * 2**20
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise BadInput(f"{path}: larger than the limit of {MAX_FILE_MIB} MiB; split it into several files")
    return data
