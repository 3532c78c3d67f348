"""Whether each service scales on its own: the platform on Redis, with fsync on every write, and NATS.

- work: 30-table cups at real pace, with two screens a table and a console a cup following, on 1, 2 and 4
  replicas of each service. Counts all services' store trips and folds a command, timers included, and the
  memory that each replica takes for its share.
- quota: ten of those cups for each replica, with their screens, flat out on 1 and on 4 replicas that are each
  held to the same CPU quota. It needs root and cgroup v1.
- start: the time from starting a service's process to its first answer about a cup, with few and many open.
- idle: the CPU of every server process while many cups are open and nobody calls.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from bench.scale_meters import own_cpu_cgroup
from bench.scale_open_cups import measure_open_cups
from bench.scale_play import measure_play
from evenhand.launch.lifetime import run

PARTS = ("work", "quota", "start", "idle")


async def measure(options: argparse.Namespace) -> dict[str, bool]:
    parts = set(options.parts)
    targets: dict[str, bool] = {}
    with tempfile.TemporaryDirectory() as scratch:
        if parts & {"work", "quota"}:
            cores = options.quota / 100
            targets |= await measure_play(Path(scratch, "play"), parts, options.cups, options.seconds, cores)
        if parts & {"start", "idle"}:
            targets |= await measure_open_cups(
                Path(scratch, "open"), parts, options.open_cups, options.seconds
            )
    return targets


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--cups", type=positive, default=100, help="in play, for work and quota")
    parser.add_argument("--open-cups", type=positive, default=1000, help="for start and idle")
    parser.add_argument("--seconds", type=positive, default=30, help="of each measurement")
    parser.add_argument("--quota", type=positive, default=10, help="per cent of a core, for each replica")
    options = parser.parse_args()
    if "quota" in options.parts:
        own_cpu_cgroup()  # Better to hear now that it is missing.
    targets = run(measure(options)) or {"the run ends": False}
    missed = [target for target, is_met in targets.items() if not is_met]
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
