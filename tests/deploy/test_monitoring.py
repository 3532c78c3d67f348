"""A real Prometheus watches a simulated cup on the distributed platform."""

import json
import re
import subprocess
from pathlib import Path

import aiohttp
import pytest
import yaml

from evenhand.client import connect
from evenhand.launch.addresses import LOOPBACK, free_port
from evenhand.launch.child import Child, answers
from evenhand.simulation.rehearsal import play_tables
from tests.deploy.chart import CHART
from tests.support.events import club_event
from tests.support.platforms import start_distributed
from tests.support.public import watching
from tests.support.waiting import eventually

pytestmark = pytest.mark.deploy

ALERTS = yaml.safe_load((CHART / "alerts.yaml").read_text())["groups"][0]["rules"]
DASHBOARDS = [json.loads(path.read_text()) for path in CHART.glob("dashboards/*.json")]
CASES = Path(__file__).with_name("alert_cases.yaml")
SECONDS = 90


@pytest.fixture(scope="module")
async def platform(tmp_path_factory):
    async with start_distributed(
        tmp_path_factory.mktemp("platform"), log_json=True, log_level="debug"
    ) as running:
        yield running


@pytest.fixture(scope="module")
async def ask(platform, tmp_path_factory):
    """Gives a query's series, from targets that are labelled as the ServiceMonitor labels them."""
    folder, port = tmp_path_factory.mktemp("prometheus"), free_port()
    targets = [
        {
            "targets": [f"{LOOPBACK}:{one.metrics_port}"],
            "labels": {"namespace": "cups", "service": name, "pod": name},
        }
        for name, (one,) in platform.replicas.items()
    ]
    job = {"job_name": "evenhand", "scrape_interval": "2s", "honor_labels": True, "static_configs": targets}
    (folder / "config").write_text(json.dumps({"scrape_configs": [job]}))
    command = ["prometheus", f"--config.file={folder}/config", f"--storage.tsdb.path={folder}/data"]
    command.append(f"--web.listen-address={LOOPBACK}:{port}")
    server = Child(
        "prometheus", command, answers(port, b"GET /-/ready HTTP/1.0\r\n\r\n", b" 200 "), log=folder / "log"
    )

    async def ask(query):
        async with aiohttp.request(
            "GET", f"http://{LOOPBACK}:{port}/api/v1/query", params={"query": query}
        ) as reply:
            answer = await reply.json()
        assert answer["status"] == "success", answer
        return [
            (one["metric"], one["value"][1]) for one in answer["data"]["result"] if one["value"][1] != "NaN"
        ]

    await server.start()
    yield ask
    await server.stop()


@pytest.fixture(scope="module")
async def cup(platform, owner, ask):
    """Two deals are released, one table has played a third, and somebody is watching."""

    async def all_are_scraped():
        return len(await ask("up == 1")) == len(platform.replicas)

    await eventually(all_are_scraped, SECONDS)
    cup = await club_event(owner)
    tables = await cup.open_session(1)
    async with watching(f"{platform.addresses.public_url}/api/v1/events/{cup.event_id}/standings/stream"):
        await play_tables(tables, last_deal=2)
        await tables[0].play_through(3)
        yield cup


async def test_every_dashboard_query_returns_data(cup, ask):
    values = {"$namespace": "cups", "$event_id": cup.event_id, "$__rate_interval": "10m"}
    queries = [
        target["expr"] for board in DASHBOARDS for panel in board["panels"] for target in panel["targets"]
    ]
    for variable in (
        one for board in DASHBOARDS for one in board["templating"]["list"] if one["type"] == "query"
    ):
        series, label = re.fullmatch(r"label_values\((.+), (\w+)\)", variable["query"]).groups()
        queries.append(f'{series} and on ({label}) evenhand_cup_session{{{label}="${label}"}}')
    assert len(queries) > 30

    async def all_have_data():
        filled = [re.sub(r"\$\w+", lambda name: values[name[0]], query) for query in queries]
        assert [query for query in filled if not await ask(query)] == []
        return True

    await eventually(all_have_data, SECONDS)


async def test_every_alert_watches_series_that_exist_and_a_calm_cup_sets_none_off(cup, ask):
    await eventually(lambda: ask("evenhand_cup_session"), SECONDS)
    for alert in ALERTS:
        (name,) = set(re.findall(r"\b(?:evenhand_\w+|up)\b", alert["expr"]))
        labels = {
            label for grouping in re.findall(r"by \((.+?)\)", alert["expr"]) for label in grouping.split(", ")
        }
        assert labels <= (await ask(name))[0][0].keys()
        assert await ask(alert["expr"]) == []


async def test_the_metrics_tell_of_released_play_only(cup, ask):
    await eventually(
        lambda: ask("evenhand_cup_deals_released == 2 and on (event_id) evenhand_cup_viewers"), SECONDS
    )
    named = await ask(f'{{event_id="{cup.event_id}"}}')
    assert {labels["__name__"].removeprefix("evenhand_cup_"): int(value) for labels, value in named} == {
        "session": 1, "tables": 2, "deals": 6, "deals_released": 2,
        "paused": 0, "in_play": 1, "quiet_tables": 0, "verdicts_pending": 0, "viewers": 1,
    }  # fmt: skip
    assert await ask('{service="dealing", rpc="GetDecks"}') and not await ask('{rpc="RevealCards"}')
    labels = {label for series, _ in await ask('{__name__=~"evenhand_.+"}') for label in series}
    of_the_target = {"__name__", "instance", "job", "namespace", "pod", "service"}
    own = {"event", "event_id", "kind", "le", "outcome", "reason", "rpc", "status", "subject"}
    assert labels - of_the_target == own


async def test_one_request_id_runs_through_http_grpc_and_nats(platform, owner):
    cup = await club_event(owner)
    tables = await cup.open_session(1)
    await tables[0].play_through(1)
    *hand, confirmation = tables[1].commands_of(await tables[1].look())
    for command in hand:
        await tables[1].submit(command)
    async with connect(platform.addresses.staff_url, tables[1].dealer.credential) as tables[1].dealer:
        await tables[1].dealer.token(cup.event_id)
        tables[1].dealer.gateway._session.headers["X-Request-Id"] = "the-last-confirmation"
        await tables[1].submit(confirmation)

    def seen_everywhere():
        seen = set()
        for service in platform.replicas:
            whole_lines = (platform.folder.path / f"{service}-1.log").read_text().split("\n")[:-1]
            for line in map(json.loads, whole_lines):
                if line.get("request_id") == "the-last-confirmation":
                    seen.add((service, line["message"], line.get("rpc") or line.get("subject")))
        assert seen >= {
            ("gateway", "request_served", None),
            ("recording", "rpc_served", "SubmitCommand"),
            ("scoring", "message_handled", "deal-released"),
        }
        return True

    await eventually(seen_everywhere)


async def test_a_cups_series_end_with_its_session(owner, ask):
    cup = await club_event(owner, deals=3)
    await play_tables(await cup.open_session(1))
    series = f'{{event_id="{cup.event_id}"}}'
    await eventually(lambda: ask(series), SECONDS)
    await cup.close_session(1)

    async def are_gone():
        """One stays at 0 for three minutes, which tells the alert that the cup was not cut off."""
        left = [(labels["__name__"], value) for labels, value in await ask(series)]
        return left == [("evenhand_cup_in_play", "0")]

    await eventually(are_gone, SECONDS)


def test_promtool_tests_every_alert():
    subprocess.run(["promtool", "test", "rules", CASES], check=True)
    checks = [
        check for case in yaml.safe_load(CASES.read_text())["tests"] for check in case["alert_rule_test"]
    ]
    assert {check["alertname"] for check in checks if check["exp_alerts"]} == {one["alert"] for one in ALERTS}
