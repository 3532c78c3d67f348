"""Starts play_cups.py in a pod, since a forwarded port would end with the first deleted gateway."""

import json
from pathlib import Path

from tests.cluster.release import NAME, until

POD = "venues"
SCRIPTS = ("play_cups.py", "quiet_cups.py", "screens.py")


class Venues:
    """The pod has the image that the platform has now, and keeps it through an upgrade."""

    def __init__(self, release, *arguments):
        self._release = release
        gateway = release.get("deployment", f"{NAME}-gateway")["spec"]["template"]["spec"]
        token = {"secretKeyRef": {"name": f"{NAME}-secrets", "key": "setup-token"}}
        container = {
            key: gateway["containers"][0][key] for key in ("image", "imagePullPolicy", "securityContext")
        }
        container |= {
            "name": POD,
            "command": ["python", "-m", "tests.cluster.play_cups", *arguments],
            "workingDir": "/scripts",
            # Without a request, a busy node would starve it.
            "resources": {"requests": {"cpu": "50m"}},
            "env": [{"name": "SETUP_TOKEN", "valueFrom": token}],
            "volumeMounts": [
                {"name": "tmp", "mountPath": "/tmp"},
                {"name": POD, "mountPath": "/scripts/tests/cluster"},
            ],
        }
        spec = {key: gateway[key] for key in ("securityContext", "imagePullSecrets") if key in gateway}
        volumes = [{"name": "tmp", "emptyDir": {}}, {"name": POD, "configMap": {"name": POD}}]
        spec |= {"containers": [container], "volumes": volumes}
        spec |= {"restartPolicy": "Never", "enableServiceLinks": False, "terminationGracePeriodSeconds": 1}
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": POD}, "spec": spec}
        release.kubectl("delete", "pod,configmap", POD, "--ignore-not-found")
        files = (f"--from-file={Path(__file__).with_name(name)}" for name in SCRIPTS)
        release.kubectl("create", "configmap", POD, *files)
        release.kubectl("create", "--filename=-", given=json.dumps(pod).encode())

    def _phase(self):
        phase = self._release.get("pod", POD)["status"]["phase"]
        assert phase != "Failed", self._release.kubectl("logs", POD, "--tail=80").decode()
        return phase

    def reports(self, kind):
        lines = [] if self._phase() == "Pending" else self._release.kubectl("logs", POD).splitlines()
        return [
            report for report in (json.loads(line) for line in lines if line[:1] == b"{") if kind in report
        ]

    def see_play_at(self, count):
        """Waits until that many venues have each confirmed a further hand."""
        earlier = len(self.reports("hand_at"))
        until(
            lambda: len({report["hand_at"] for report in self.reports("hand_at")[earlier:]}) == count,
            "every venue has played a hand",
        )

    def reload_pages(self):
        """The dealers' tablets go over to streams. The recorders keep the pages that they have."""
        self._release.kubectl("exec", POD, "--", "touch", "/tmp/new-pages")

    def finish(self):
        """Lets the cups under way end."""
        self._release.kubectl("exec", POD, "--", "touch", "/tmp/finish")
        self.wait()

    def wait(self):
        until(lambda: self._phase() == "Succeeded", "the venues have finished")
