"""The folder that holds one machine's deployment: its keys, and the store unless that is elsewhere."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.settings import SERVICES
from evenhand_runtime.tokens import new_key_pair

DEFAULT_FOLDER = Path("evenhand-data")


class DamagedData(CannotStart):
    """What a backup may put right."""


def write_private(path: Path, content: bytes) -> None:
    """Whole or not at all, and on the disk: a key lost to a power cut would take the deals with it."""
    partial = path.with_name(f"{path.name}.partial")
    with os.fdopen(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def new_secret() -> str:
    return secrets.token_hex(32)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.keys = self.path / "keys"
        self.database = self.path / "evenhand.sqlite3"
        self.redis = self.path / "redis"
        self.nats = self.path / "nats"
        self.backups = self.path / "backups"
        self.tls = self.path / "tls"

    def witness(self, store: str) -> Path:
        """Where the marks of how far a store has got are kept. A folder can serve several stores."""
        path = self.path / "witness" / store
        path.mkdir(0o700, parents=True, exist_ok=True)
        return path

    def secret_file(self, name: str) -> Path:
        return self.keys / f"{name}.secret"

    def secret(self, name: str) -> str:
        """A random secret that is made on first use, and stays."""
        path = self.secret_file(name)
        if not path.exists():
            write_private(path, new_secret().encode())
        return path.read_text().strip()

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Makes what is missing, and keeps a second server out. SQLite's lock works on every system."""
        try:
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            self.keys.mkdir(0o700, exist_ok=True)
            lock = sqlite3.connect(self.path / "lock", timeout=0, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise CannotStart(f"Cannot keep data in {self.path}: {error}.") from error
        with closing(lock):
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                raise CannotStart(f"Another Evenhand is already using {self.path}.") from error
            for service in SERVICES:
                if not (self.keys / f"{service}.pub").exists():
                    private, public = new_key_pair()
                    write_private(self.keys / f"{service}.key", private)
                    write_private(self.keys / f"{service}.pub", public)
            yield
