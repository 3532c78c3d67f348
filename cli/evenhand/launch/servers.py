"""The platform's own Redis and NATS: on loopback, behind a password, and set to lose nothing."""

import json
import re
import shutil
from functools import partial
from pathlib import Path

from evenhand.launch.addresses import LOOPBACK, free_port
from evenhand.launch.child import Child, answers
from evenhand.launch.data_folder import write_private
from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.store.redis_connection import DURABLE_SETTINGS

# What Redis 7 and 8 log before they give up on their append-only file, its snapshot or its manifest.
BAD_APPEND_ONLY_FILE = re.compile(
    r"Bad file format reading|Unknown command .* reading the append only|Unrecoverable error reading"
    r"|Unexpected end of file reading|Error reading the RDB|Internal error in RDB|Wrong RDB checksum"
    r"|FATAL AOF MANIFEST|append log file .* doesn't exist|truncated file is not the last"
)


def _program(name: str, flag: str) -> str:
    # Debian puts nats-server where only root's PATH looks.
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/local/sbin")
    if found is None:
        raise CannotStart(f"{name} is not installed. Install it, or name a running one with {flag} URL.")
    return found


def _configured(folder: Path, name: str, lines: list[str]) -> str:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    write_private(folder / name, "\n".join([*lines, ""]).encode())
    return str(folder / name)


def _quoted(path: Path) -> str:
    return json.dumps(str(path), ensure_ascii=False)


def _unreadable_log(folder: Path, logged: str) -> str:
    if not BAD_APPEND_ONLY_FILE.search(logged):
        return ""
    return (
        f"Redis's append-only file in {folder / 'appendonlydir'} is damaged, so the events cannot be loaded. "
        "Keep a copy of that folder. Then restore a backup, or cut the file off at the damage with "
        "`redis-check-aof --fix`, which loses everything after it."
    )


def redis_server(folder: Path, password: str, *more_settings: str) -> tuple[Child, str]:
    """The server, not yet started, and its URL."""
    program, port = _program("redis-server", "--redis"), free_port()
    lines = [
        f"bind {LOOPBACK}",
        f"port {port}",
        f"requirepass {password}",
        f"dir {_quoted(folder)}",
        'save ""',
    ]
    lines += [f"{name} {value}" for name, value in DURABLE_SETTINGS.items()]
    command = [program, _configured(folder, "redis.conf", [*lines, *more_settings])]
    # Redis takes connections while it still reads its log, and only answers PONG once that has gone well.
    has_loaded = answers(port, f"AUTH {password}\r\nPING\r\n".encode(), b"PONG", line=2)
    diagnose = partial(_unreadable_log, folder)
    child = Child("redis-server", command, has_loaded, log=folder / "redis.log", diagnose=diagnose)
    return child, f"redis://:{password}@{LOOPBACK}:{port}"


def nats_server(folder: Path, password: str) -> tuple[Child, str]:
    """The server, not yet started, and its URL."""
    program, port = _program("nats-server", "--nats"), free_port()
    lines = [
        f'listen: "{LOOPBACK}:{port}"',
        f"jetstream {{ store_dir: {_quoted(folder)} }}",
        f'authorization {{ user: evenhand, password: "{password}" }}',
    ]
    command = [program, "--config", _configured(folder, "nats.conf", lines)]
    child = Child("nats-server", command, answers(port, b"", b"INFO"), log=folder / "nats.log")
    return child, f"nats://evenhand:{password}@{LOOPBACK}:{port}"
