"""Running the `evenhand` command as a user does."""

import json
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager

from evenhand.launch.addresses import claim_port, free_port

EVENHAND = [sys.executable, "-m", "evenhand"]


def evenhand(*arguments, status=0, **options):
    done = subprocess.run([*EVENHAND, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


def evenhand_json(*arguments):
    return json.loads(evenhand(*arguments, "--json").stdout)


def two_free_ports():
    while True:
        port = free_port()
        if claim_port(port + 1):
            return port


def fetch(port, path):
    with urllib.request.urlopen(f"http://127.0.0.1:{port}{path}", timeout=30) as response:
        return response.read().decode()


@contextmanager
def up(folder, *flags, program=EVENHAND, port=None):
    """Runs `evenhand up` in the folder, and gives its port, its process and what it has printed."""
    port, log = port or two_free_ports(), folder / "up.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [*program, "up", "--port", str(port), *flags], cwd=folder, stdout=output, stderr=output
        )
    try:
        while "Evenhand is up" not in log.read_text():
            assert process.poll() is None, log.read_text()
            time.sleep(0.1)
        yield port, process, log.read_text()
    finally:
        process.terminate()
        process.wait(60)
