import subprocess
import tomllib

import pytest
import yaml

from evenhand_runtime.settings import SERVICES, Settings
from tests.deploy.chart import CHART, HOSTS, ROOT, Refused, Rendered

pytestmark = pytest.mark.deploy

EVERYTHING = {
    **HOSTS,
    "tls": {"enabled": True},
    "nats": {"replicas": 3},
    "defaults": {"autoscaling": {"enabled": True}},
    "backup": {"schedule": "@daily", "claimName": "backups", "toolbox": True},
    "ingress": {"enabled": True, "staffTlsSecret": "staff-certificate"},
    "httpRoute": {"enabled": True, "parentRefs": [{"name": "front"}]},
    "monitoring": {
        "serviceMonitor": {"enabled": True, "labels": {"release": "ops"}},
        "alerts": {"enabled": True},
    },
}


@pytest.fixture(scope="module")
def plain():
    return Rendered()


@pytest.fixture(scope="module")
def full():
    return Rendered(**EVERYTHING)


def test_the_chart_passes_lint_and_has_the_projects_version():
    subprocess.run(["helm", "lint", "--strict", CHART], check=True)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == version


def test_every_pod_is_restricted_and_has_a_read_only_root(full):
    owners = [*full.all("Deployment").values(), *full.all("StatefulSet").values()]
    owners.append(full.all("CronJob")["backup"]["spec"]["jobTemplate"])
    pods = [owner["spec"]["template"]["spec"] for owner in owners] + [full.all("Pod")["test"]["spec"]]
    assert len(pods) == len(SERVICES) + 5
    for pod in pods:
        assert pod["securityContext"]["runAsNonRoot"] and not pod["automountServiceAccountToken"]
        assert pod["securityContext"]["seccompProfile"] == {"type": "RuntimeDefault"}
        (container,) = pod["containers"]
        assert container["resources"]["limits"]["memory"]
        assert container["securityContext"] == {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        }


@pytest.mark.parametrize("service", SERVICES)
def test_a_service_has_three_probes_a_budget_and_time_to_drain(plain, service):
    container, variables = plain.container(service), plain.environment(service)
    assert container["startupProbe"]["tcpSocket"]
    assert [container[f"{kind}Probe"]["httpGet"]["path"] for kind in ("liveness", "readiness")] == [
        "/livez",
        "/readyz",
    ]
    grace = plain.template(service)["spec"]["terminationGracePeriodSeconds"]
    assert 0 < int(variables["EVENHAND_DRAIN_SECONDS"]) < grace
    budget = plain.all("PodDisruptionBudget")[service]["spec"]
    assert budget["selector"] == plain.all("Deployment")[service]["spec"]["selector"]
    assert plain.all("Service")[service]["spec"]["clusterIP"] == "None"
    assert variables["EVENHAND_PEERS__GATEWAY"] == "dns:///evenhand-gateway.cups.svc.cluster.local:50051"


@pytest.mark.parametrize("service", SERVICES)
def test_every_variable_is_a_setting(full, service):
    given = {name.partition("__")[0] for name in full.environment(service) if name.startswith("EVENHAND_")}
    assert given <= {f"EVENHAND_{name.upper()}" for name in Settings.model_fields}


def test_a_pod_holds_no_other_services_secret(full):
    secrets = full.secrets()
    private = {
        (name, key): value for name in secrets for key, value in secrets[name].items() if ".crt" not in key
    }
    assert len(set(private.values())) == len(private)
    for service in SERVICES:
        held = "".join([*full.environment(service).values(), *full.files(service).values()])
        own = {f"{service}.key"} | ({"nats-password", f"redis-{service}"} if service != "gateway" else set())
        own |= {"dealing": {"vault-key"}, "directing": {"setup-token"}}.get(service, set())
        assert {key for (_, key), value in private.items() if value in held} == own


def test_a_backup_that_never_starts_is_ended_so_that_the_next_can(full):
    patient = Rendered(backup={"schedule": "@weekly", "claimName": "backups", "deadlineSeconds": 1_000_000})
    jobs = [chart.all("CronJob")["backup"]["spec"]["jobTemplate"]["spec"] for chart in (full, patient)]
    assert [job["activeDeadlineSeconds"] for job in jobs] == [1800, 1_000_000]


def test_the_toolbox_has_the_vault_key_only_for_a_restore(full):
    assert "EVENHAND_VAULT_KEY" not in full.environment("backup")
    assert Rendered(backup={"restoring": True}).environment("backup")["EVENHAND_VAULT_KEY"]


def test_a_services_own_values_win_even_when_they_are_zero_or_false():
    own = {"replicas": 0, "autoscaling": {"enabled": False}, "env": {"EVENHAND_MAX_VIEWERS": 1_000_000}}
    defaults = {"autoscaling": {"enabled": True}, "env": {"EVENHAND_LOG_LEVEL": "debug"}}
    chart = Rendered(defaults=defaults, services={"display": own})
    replicas = {name: one["spec"].get("replicas") for name, one in chart.all("Deployment").items()}
    assert replicas == dict.fromkeys(SERVICES) | {"display": 0}
    assert set(chart.all("HorizontalPodAutoscaler")) == set(SERVICES) - {"display"}
    wanted = {"EVENHAND_MAX_VIEWERS": "1000000", "EVENHAND_LOG_LEVEL": "debug"}
    assert wanted.items() <= chart.environment("display").items()
    assert "EVENHAND_MAX_VIEWERS" not in chart.environment("gateway")


def test_external_servers_and_secrets_replace_the_charts_own():
    external = {"urlSecret": "store", "cluster": True, "waitReplicas": 1}
    chart = Rendered(
        existingSecret="mine",
        tls={"enabled": True, "existingSecret": "issued"},
        redis={"external": external},
        nats={"external": {"urlSecret": "bus"}},
    )
    assert not chart.all("StatefulSet") and not chart.all("Secret")
    variables = chart.environment("scoring", {"store": {"url": "rediss://r"}, "bus": {"url": "tls://n"}})
    wanted = {
        "REDIS_URL": "rediss://r",
        "NATS_URL": "tls://n",
        "REDIS_CLUSTER": "true",
        "REDIS_WAIT_REPLICAS": "1",
    }
    assert {name: variables[f"EVENHAND_{name}"] for name in wanted} == wanted
    own = {
        "mine": Rendered().secrets()["evenhand-secrets"],
        "issued": {"ca.crt": "a", "tls.crt": "b", "tls.key": "c"},
    }
    assert chart.files("scoring", own)["tls/tls.key"] == "c"


def test_each_host_leads_to_its_own_service(full):
    for site, service, host in (
        ("staff", "gateway", "staff.example.org"),
        ("public", "display", "live.example.org"),
    ):
        (rule,), route = full.all("Ingress")[site]["spec"]["rules"], full.all("HTTPRoute")[site]["spec"]
        assert [rule["host"]] == route["hostnames"] == [host]
        backends = [rule["http"]["paths"][0]["backend"]["service"], *route["rules"][0]["backendRefs"]]
        assert route["rules"][0]["timeouts"] == {"request": "0s"}, "A limit would cut streams off"
        assert [backend["name"] for backend in backends] == [f"evenhand-{site}"] * 2
        assert full.all("Service")[site]["spec"]["selector"]["app.kubernetes.io/component"] == service
    tls = full.all("Ingress")["staff"]["spec"]["tls"]
    assert tls == [{"secretName": "staff-certificate", "hosts": ["staff.example.org"]}]


def test_the_monitoring_objects_carry_the_shipped_files(full):
    assert full.all("PrometheusRule")["alerts"]["spec"] == yaml.safe_load((CHART / "alerts.yaml").read_text())
    dashboards = {path.name: path.read_text() for path in CHART.glob("dashboards/*")}
    assert full.all("ConfigMap")["dashboards"]["data"] == dashboards and len(dashboards) == 2
    monitor = full.all("ServiceMonitor")["metrics"]
    assert monitor["metadata"]["labels"]["release"] == "ops"
    scraped = {
        name
        for name, service in full.all("Service").items()
        if monitor["spec"]["selector"]["matchLabels"].items() <= service["metadata"]["labels"].items()
        and monitor["spec"]["endpoints"][0]["port"] in [port["name"] for port in service["spec"]["ports"]]
    }
    assert scraped == set(SERVICES)


def test_the_longest_release_name_gives_usable_names():
    names = [one["metadata"]["name"] for one in Rendered("a" * 53, **EVERYTHING).objects]
    assert max(map(len, names)) <= 52  # A StatefulSet's and a CronJob's limit.


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"services": {"recording": {"replica": 3}}}, "replica"),
        ({"services": {"recorder": {}}}, "recorder"),
        ({"nats": {"replicas": 2}}, "replicas"),
        ({"staffUrl": "staff.example.org"}, "staffUrl"),
        ({"ingress": {"enabled": True}}, "needs a host name in staffUrl"),
        ({**HOSTS, "publicUrl": HOSTS["staffUrl"], "ingress": {"enabled": True}}, "different host names"),
        ({**HOSTS, "httpRoute": {"enabled": True}}, "parentRefs"),
        ({"backup": {"schedule": "@daily"}}, "backup.claimName"),
    ],
)
def test_wrong_values_are_refused_by_name(values, named):
    with pytest.raises(Refused, match=named):
        Rendered(**values)
