"""The chart's objects, as Helm renders them."""

import json
import re
import subprocess
from base64 import b64decode
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
CHART = ROOT / "deploy" / "helm"
HOSTS = {"staffUrl": "https://staff.example.org", "publicUrl": "https://live.example.org"}


class Refused(Exception):
    pass


class Rendered:
    def __init__(self, release="evenhand", flags=(), **values):
        command = ["helm", "template", release, CHART, "--namespace=cups", "--values=-", *flags]
        done = subprocess.run(command, input=json.dumps(values), capture_output=True, text=True)
        if done.returncode:
            raise Refused(done.stderr)
        self.objects = [found for found in yaml.safe_load_all(done.stdout) if found]

    def all(self, kind):
        """By name, without the release's part of it."""
        found = (one for one in self.objects if one["kind"] == kind)
        return {one["metadata"]["name"].removeprefix("evenhand-"): one for one in found}

    def template(self, name):
        return (self.all("Deployment") | self.all("StatefulSet"))[name]["spec"]["template"]

    def container(self, name):
        return self.template(name)["spec"]["containers"][0]

    def secrets(self):
        return {
            secret["metadata"]["name"]: {
                key: b64decode(value).decode() for key, value in secret["data"].items()
            }
            for secret in self.all("Secret").values()
        }

    def environment(self, name, own_secrets=None):
        """The container's variables, as the kubelet would work them out."""
        secrets, variables = self.secrets() | (own_secrets or {}), {}
        for entry in self.container(name)["env"]:
            if source := entry.get("valueFrom", {}).get("secretKeyRef"):
                if source["key"] in secrets[source["name"]] or not source.get("optional"):
                    variables[entry["name"]] = secrets[source["name"]][source["key"]]
            else:
                variables[entry["name"]] = expanded(entry["value"], variables)
        return variables

    def files(self, name, own_secrets=None):
        """What a service finds in /etc/evenhand."""
        secrets = self.secrets() | (own_secrets or {})
        sources = [one["secret"] for one in self.template(name)["spec"]["volumes"][0]["projected"]["sources"]]
        return {
            item["path"]: secrets[one["name"]][item["key"]]
            for one in sources
            for item in one["items"]
            if item["key"] in secrets[one["name"]] or not one.get("optional")
        }


def expanded(text, variables):
    """As the kubelet does it: $$ is a dollar sign, and a variable that is not set stays as it is written."""
    return re.sub(
        r"\$\$|\$\((\w+)\)", lambda found: variables.get(found[1], found[0]) if found[1] else "$", text
    )
