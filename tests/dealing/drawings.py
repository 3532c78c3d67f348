"""Stand-ins for documents, which a worker process can import. They talk to their test through a folder."""

import os
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import mkstemp


def process_id():
    return b"%d" % os.getpid()


def modules():
    return " ".join(sys.modules).encode()


def in_a_missing_font():
    from evenhand_dealing.printing.fonts import font_named

    return font_named("NoSuchFont")


def held(folder):
    os.close(mkstemp(".begun", f"{os.getpid()}-", folder)[0])
    give_up_at = time.monotonic() + 90
    while not (folder / "go").exists():
        assert time.monotonic() < give_up_at
        time.sleep(0.02)
    return b"%PDF"


def held_if_busy(folder, heading, _):
    return held(folder) if heading.event_name == "Busy" else b"%PDF"


def holders(folder):
    """The process of each document that has begun."""
    return [int(path.name.partition("-")[0]) for path in folder.glob("*.begun")]


def let_go(folder):
    (folder / "go").touch()


if __name__ == "__main__":
    from evenhand_dealing.printing.worker_pool import WorkerPool
    from tests.dealing import drawings

    WorkerPool().draw(partial(drawings.held, Path(sys.argv[1])))
