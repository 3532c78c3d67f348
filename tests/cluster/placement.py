"""Which pods serve which cups, by the pods' own metrics."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from statistics import median

from evenhand_runtime.served import LINGER_SECONDS
from tests.cluster.release import until

NAMING_SERVICES = ("directing", "recording", "scoring")
# For callers to look again, and long polls to end. The old replica then lingers.
MOVING_SECONDS = 30
# A cup moves only when it is called about, which a starved node does late. That is allowed for so many times.
ROUNDS_OF_CALLS = 4


def faults_in_placement(release, cups):
    """None, if each of these cups is served by each service, no cup twice, and every pod has a share."""

    def served_by(pod):
        return {sample.labels["event"] for sample in release.samples(pod, "evenhand_event_served")}

    pods = {service: release.pods(service) for service in NAMING_SERVICES}
    with ThreadPoolExecutor() as threads:
        served = {service: threads.map(served_by, names) for service, names in pods.items()}
    faults = []
    for service, names in pods.items():
        shares = dict(zip(names, served[service], strict=True))
        servers = Counter(cup for share in shares.values() for cup in share)
        faults += [f"{pod} serves nothing" for pod, share in shares.items() if not share]
        faults += [
            f"{servers[cup]} of {service} serve {cup}" for cup in {*cups, *servers} if servers[cup] != 1
        ]
    return faults


def newest_ready_at(release):
    pods = [pod for service in NAMING_SERVICES for pod in release.pod_objects(service)]
    conditions = [one for pod in pods for one in pod["status"]["conditions"] if one["type"] == "Ready"]
    return max(datetime.fromisoformat(one["lastTransitionTime"]).timestamp() for one in conditions)


def see_cups_settle(release, venues, changed_at=0):
    """After pods have come, or gone at that time. A look that begins in time may take as long as it likes."""
    changed_at = max(changed_at, newest_ready_at(release))
    cups, unsettled = venues.reports("quiet")[0]["quiet"], 0
    while True:
        seconds = time.time() - changed_at
        if not (faults := faults_in_placement(release, cups)):
            break
        lateness = median(report["answered_in"] for report in venues.reports("answered_in")[-5:])
        assert seconds < MOVING_SECONDS + LINGER_SECONDS + ROUNDS_OF_CALLS * lateness, faults
        unsettled = seconds
        time.sleep(1)
    release.say(f"One replica of each service names each cup after {unsettled:.0f} to {seconds:.0f} s")


def see_one_replica_of_dealing_serve_a_cup(release):
    def calls():
        pods = release.pods("dealing")
        return Counter(
            {pod: release.metric(pod, "evenhand_rpc_calls_total", rpc="ListTrays") for pod in pods}
        )

    before = calls()
    until(lambda: (calls() - before).total() >= 3, "the cup's trays are asked for")
    assert len(calls() - before) == 1 < len(before)
