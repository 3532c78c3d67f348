"""The chart, installed in a namespace of its own on the cluster that was named."""

import json
import secrets
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

CHART = Path(__file__).parents[2] / "deploy" / "helm"
NAME = "evenhand"
WAIT_SECONDS = 300
TIMEOUT = f"--timeout={WAIT_SECONDS}s"
FETCH_METRICS = (
    "import urllib.request as r; print(r.urlopen('http://127.0.0.1:9090/metrics').read().decode())"
)


def run(*command, given=b""):
    # Longer than Helm's own limit, whose error says more.
    done = subprocess.run(command, input=given, capture_output=True, timeout=WAIT_SECONDS + 60)
    assert done.returncode == 0, (
        f"{' '.join(command)}\n{(done.stdout + done.stderr).decode(errors='replace')}"
    )
    return done.stdout


def until(condition, what):
    deadline = time.monotonic() + WAIT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Still waiting until {what}"
        time.sleep(2)
    return result


class Release:
    def __init__(self, context, image, values_file):
        self.context = context
        self.namespace = f"evenhand-test-{secrets.token_hex(4)}"
        self._began = time.monotonic()
        self.image, self.chart = image, CHART
        self._values_file = ["--values", values_file] if values_file else []

    def say(self, step):
        print(f"[{time.monotonic() - self._began:3.0f} s] {step}", flush=True)

    def kubectl(self, *arguments, given=b""):
        return run(
            "kubectl", "--context", self.context, "--namespace", self.namespace, *arguments, given=given
        )

    def helm(self, *arguments):
        return run("helm", "--kube-context", self.context, "--namespace", self.namespace, *arguments).decode()

    def get(self, *what):
        return json.loads(self.kubectl("get", *what, "--output=json"))

    def with_values(self, values):
        repository, _, tag = self.image.rpartition(":")
        image = f"--set-string=image.repository={repository},image.tag={tag}"
        return [NAME, str(self.chart), image, *self._values_file, *(f"--set={value}" for value in values)]

    def deploy(self, *values):
        """Installs or upgrades, and waits until every pod is of the new kind."""
        notes = self.helm("upgrade", "--install", *self.with_values(values), "--wait", TIMEOUT)
        self.settle()
        return notes

    def settle(self):
        def is_settled():
            owners = self.get("deployments,statefulsets")["items"]
            pods = [pod for pod in self.get("pods")["items"] if pod["metadata"].get("ownerReferences")]
            pods = [pod for pod in pods if pod["metadata"]["ownerReferences"][0]["kind"] != "Job"]
            return len(pods) == sum(owner["spec"]["replicas"] for owner in owners) and all(
                map(_is_ready, pods)
            )

        until(is_settled, "every pod is ready, and the old ones have gone")

    def pod_objects(self, component):
        return self.get("pods", f"--selector=app.kubernetes.io/component={component}")["items"]

    def pods(self, component):
        return [pod["metadata"]["name"] for pod in self.pod_objects(component)]

    def delete_pods(self, *names, grace_seconds=-1):
        """Returns once they have gone. A grace of -1 is each pod's own."""

        def uids():
            pods = (pod["metadata"] for pod in self.get("pods")["items"])
            return {pod["uid"] for pod in pods if pod["name"] in names}

        deleted = uids()
        # kubectl 1.34 can wait for ever on a StatefulSet's new pod, which has the old one's name.
        self.kubectl("delete", "pod", *names, f"--grace-period={grace_seconds}", "--wait=false")
        until(lambda: deleted.isdisjoint(uids()), f"{', '.join(names)} have gone")

    def samples(self, pod, name):
        text = self.kubectl("exec", pod, "--", "python", "-c", FETCH_METRICS).decode()
        families = text_string_to_metric_families(text)
        return [sample for family in families for sample in family.samples if sample.name == name]

    def metric(self, pod, name, **labels):
        """The sum of that replica's samples which have these labels."""
        return sum(one.value for one in self.samples(pod, name) if labels.items() <= one.labels.items())

    def show_state(self):
        print(self.kubectl("get", "pods,persistentvolumeclaims").decode())
        print(self.kubectl("get", "events", "--field-selector=type=Warning").decode())
        for pod in self.get("pods")["items"]:
            if pod["status"]["phase"] != "Pending":
                name = pod["metadata"]["name"]
                print(f"--- {name}\n{self.kubectl('logs', name, '--tail=25').decode()}")

    @contextmanager
    def in_restricted_namespace(self):
        labels = {f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")}
        namespace = {
            "apiVersion": "v1",
            "kind": "Namespace",
            "metadata": {"name": self.namespace, "labels": labels},
        }
        self.kubectl("create", "--filename=-", given=json.dumps(namespace).encode())
        try:
            yield self
        except BaseException:
            self.show_state()
            raise
        finally:
            self.kubectl("delete", "namespace", self.namespace, "--wait=false")
            self.kubectl("delete", "deployments,statefulsets", "--all", "--wait=false")


def _is_ready(pod):
    containers = pod["status"].get("containerStatuses", [{}])
    return "deletionTimestamp" not in pod["metadata"] and all(one.get("ready") for one in containers)
