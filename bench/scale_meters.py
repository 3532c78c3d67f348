"""What the scaling benchmark reads off the replicas, and the CPU quota that it holds them to."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from evenhand.launch.child import Child
from evenhand.launch.distributed import Distributed, Replica
from evenhand.launch.placement import read_metrics

QUOTA_PERIOD_MICROSECONDS = 100_000


async def metric(replica: Replica, name: str) -> float:
    return sum(sample.value for sample in await read_metrics(replica, name))


async def by_service(platform: Distributed, name: str) -> dict[str, float]:
    return {
        service: sum([await metric(replica, name) for replica in replicas])
        for service, replicas in platform.replicas.items()
    }


def resident_mib(child: Child) -> float:
    return float(psutil.Process(child.pid).memory_info().rss / 2**20)


def own_cpu_cgroup() -> Path:
    """Groups are made under it, so that this process's own limits still apply."""
    for line in Path("/proc/self/cgroup").read_text().splitlines():
        _, controllers, path = line.split(":", 2)
        folder = Path(f"/sys/fs/cgroup/{controllers}{path}")
        if "cpu" in controllers.split(",") and os.access(folder, os.W_OK):
            return folder
    raise SystemExit("The quota part needs root and cgroup v1's cpu controller. --parts can leave it out.")


@contextmanager
def held_to(cores: float, children: Iterable[Child]) -> Iterator[None]:
    """Each process gets a quota of its own, as a container with a CPU limit does."""
    parent = own_cpu_cgroup()

    def release(group: Path) -> None:
        for pid in (group / "cgroup.procs").read_text().split():
            (parent / "cgroup.procs").write_text(pid)
        group.rmdir()

    with ExitStack() as groups:
        for child in children:
            group = parent / f"evenhand-bench-{child.pid}"
            group.mkdir()
            groups.callback(release, group)
            (group / "cpu.cfs_period_us").write_text(str(QUOTA_PERIOD_MICROSECONDS))
            (group / "cpu.cfs_quota_us").write_text(str(round(cores * QUOTA_PERIOD_MICROSECONDS)))
            (group / "cgroup.procs").write_text(str(child.pid))
        yield
