"""Upgrades from a release that had no playing. Helm looks its Secrets up at a stand-in for the API server."""

import json
import shutil
import subprocess
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from evenhand_runtime.settings import SERVICES
from evenhand_runtime.tokens import Signer, Verifier
from tests.deploy.chart import Refused, Rendered

pytestmark = pytest.mark.deploy

TLS = {"tls": {"enabled": True}}
KINDS = {
    "v1": ["Secret", "Service", "ConfigMap", "Pod"],
    "apps/v1": ["Deployment", "StatefulSet"],
    "policy/v1": ["PodDisruptionBudget"],
    "networking.k8s.io/v1": ["NetworkPolicy"],
}


def discovery():
    """By path, what Helm asks of a cluster before it renders anything."""
    groups = [
        {"name": name.split("/")[0], "versions": [{"groupVersion": name, "version": "v1"}]} for name in KINDS
    ]
    documents = {
        "/version": {"major": "1", "minor": "33", "gitVersion": "v1.33.0"},
        "/api": {"kind": "APIVersions", "versions": ["v1"]},
        "/apis": {"kind": "APIGroupList", "groups": groups[1:]},
    }
    for name, kinds in KINDS.items():
        listed = [{"name": f"{kind.lower()}s", "kind": kind, "namespaced": True} for kind in kinds]
        path = "/api/v1" if name == "v1" else f"/apis/{name}"
        documents[path] = {"kind": "APIResourceList", "groupVersion": name, "resources": listed}
    return documents


@pytest.fixture(scope="module")
def earlier():
    secrets = Rendered(**TLS).secrets()
    return {name: {key: data[key] for key in data if "playing" not in key} for name, data in secrets.items()}


@pytest.fixture
def upgraded(tmp_path, monkeypatch):
    """Renders the chart for a cluster that has these Secrets."""
    documents = discovery()
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("KUBECACHEDIR", str(tmp_path / "cache"))

    class ApiServer(BaseHTTPRequestHandler):
        def do_GET(self):
            found = documents.get(self.path.partition("?")[0])
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(found or {}).encode())

    def render(secrets, **values):
        for name, data in secrets.items():
            encoded = {key: b64encode(value.encode()).decode() for key, value in data.items()}
            secret = {"apiVersion": "v1", "kind": "Secret", "data": encoded}
            documents[f"/api/v1/namespaces/cups/secrets/{name}"] = secret
        return Rendered(flags=["--dry-run=server", "--is-upgrade", "--disable-openapi-validation"], **values)

    with ThreadingHTTPServer(("127.0.0.1", 0), ApiServer) as server:
        config = {
            "clusters": [{"name": "it", "cluster": {"server": f"http://127.0.0.1:{server.server_port}"}}],
            "contexts": [{"name": "it", "context": {"cluster": "it"}}],
            "current-context": "it",
        }
        (tmp_path / "config").write_text(json.dumps(config))
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield render
        server.shutdown()


def mounted(chart, service, folder, own_secrets=None):
    shutil.rmtree(folder / service, ignore_errors=True)
    for path, content in chart.files(service, own_secrets).items():
        (folder / service / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / service / path).write_text(content)
    return folder / service


def assert_playing_is_known(chart, folder, own_secrets=None):
    token = Signer(mounted(chart, "playing", folder, own_secrets) / "keys", "playing").own_token()
    assert Verifier(mounted(chart, "directing", folder, own_secrets) / "keys").verify(token).is_service
    password = chart.environment("redis", own_secrets)["PASSWORD_PLAYING"]
    assert f":{password}@" in chart.environment("playing", own_secrets)["EVENHAND_REDIS_URL"]


def test_the_charts_secrets_gain_playings_entries_and_old_and_new_pods_trust_each_other(
    upgraded, earlier, tmp_path
):
    chart = upgraded(earlier, **TLS)
    now = chart.secrets()
    for name, data in earlier.items():
        assert {key for key in data if now[name][key] != data[key]} <= {"ca.crt"}
    assert_playing_is_known(chart, tmp_path)
    certificates = [tmp_path / service / "tls/tls.crt" for service in ("playing", "directing")]
    subprocess.run(
        ["openssl", "verify", "-CAfile", tmp_path / "playing/tls/ca.crt", *certificates], check=True
    )
    assert upgraded(now, **TLS).secrets() == now


def test_what_your_own_secret_lacks_is_made_beside_it_until_you_add_it(upgraded, earlier, tmp_path):
    own = {"mine": earlier["evenhand-secrets"]}
    chart = upgraded(own, existingSecret="mine")
    (added,) = chart.secrets().values()
    assert added.keys() == {"playing.key", "playing.crt", "redis-playing"}
    assert_playing_is_known(chart, tmp_path, own)
    assert upgraded(chart.secrets(), existingSecret="mine").secrets() == chart.secrets()
    own = {"mine": own["mine"] | added}
    chart = upgraded(own, existingSecret="mine")
    assert not chart.secrets()
    assert_playing_is_known(chart, tmp_path, own)


def test_where_the_chart_cannot_see_your_secret_the_other_services_start_without_playings(earlier, tmp_path):
    chart, own = Rendered(existingSecret="mine"), {"mine": earlier["evenhand-secrets"]}
    for service in set(SERVICES) - {"playing"}:
        keys = mounted(chart, service, tmp_path, own) / "keys"
        assert Verifier(keys).verify(Signer(keys, service).own_token()).is_service
        assert chart.environment(service, own)


def test_reused_values_that_do_not_name_playing_still_deploy_it():
    chart = Rendered(services={"playing": None}, defaults={"replicas": 3})
    assert chart.all("Deployment")["playing"]["spec"]["replicas"] == 3
    assert "EVENHAND_PEERS__PLAYING" in chart.environment("gateway")
    assert chart.all("Service").keys() & chart.all("NetworkPolicy").keys() >= set(SERVICES)


def test_your_own_redis_needs_a_user_for_playing_unless_you_do_without(upgraded):
    store = {"store": {"directing": "redis://directing@redis"}}
    redis = {"external": {"urlSecret": "store", "userPerService": True}}
    with pytest.raises(Refused, match="Give Redis a user for playing"):
        upgraded(store, redis=redis)
    chart = upgraded(store, redis=redis, services={"playing": {"replicas": 0}})
    checked = chart.all("Pod")["test"]["spec"]["containers"][0]["command"][4:]
    assert set(checked) == set(SERVICES) - {"playing"}
