"""The chart's Redis users on a real Redis, and services on TLS to Redis, to NATS and to each other."""

import asyncio
import os
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import pytest
from redis.asyncio import Redis
from redis.exceptions import AuthenticationError, NoPermissionError, ResponseError

from evenhand.client import connect
from evenhand.launch.addresses import LOOPBACK, free_port
from evenhand.launch.child import Child, answers
from evenhand_proto.v1.running_pb2 import STEP_KIND_FINISHED
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store.redis import RedisStore
from evenhand_runtime.store.redis_connection import RedisConnection
from tests.deploy.chart import Rendered, expanded
from tests.support.events import club_event
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.raw_files import files_holding
from tests.support.waiting import eventually

pytestmark = pytest.mark.deploy


@pytest.fixture(scope="module")
def chart():
    return Rendered()


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    """A certificate for loopback that is its own authority."""
    folder = tmp_path_factory.mktemp("tls")
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout tls.key -out tls.crt -addext"
    subprocess.run([*request.split(), f"subjectAltName=IP:{LOOPBACK}"], cwd=folder, check=True)
    (folder / "ca.crt").write_bytes((folder / "tls.crt").read_bytes())
    return folder


class ChartsRedis:
    """redis-server with the arguments that the chart gives it, on plain TCP and on TLS."""

    def __init__(self, chart, folder, tls, *more, own_secrets=None):
        self.passwords = chart.environment("redis", own_secrets)
        self.port, self.tls_port = free_port(), free_port()
        command = [
            "redis-server",
            *(expanded(word, self.passwords) for word in chart.container("redis")["args"]),
        ]
        command[command.index("/data")] = folder
        command += ["--bind", LOOPBACK, "--port", self.port, "--tls-port", self.tls_port]
        command += ["--tls-cert-file", tls / "tls.crt", "--tls-key-file", tls / "tls.key", *more]
        command += ["--tls-ca-cert-file", tls / "ca.crt", "--tls-auth-clients", "no"]
        is_ready = answers(self.port, b"PING\r\n", b"NOAUTH")
        self.server = Child("redis", [str(word) for word in command], is_ready, log=folder / "redis.log")

    def url(self, user, secure=False):
        password = self.passwords["REDISCLI_AUTH" if user == "admin" else f"PASSWORD_{user.upper()}"]
        return f"redis{'s' * secure}://{user}:{password}@{LOOPBACK}:{self.tls_port if secure else self.port}"


@asynccontextmanager
async def running(server):
    try:
        await server.start()
        yield
    finally:
        await server.stop()


async def test_a_services_user_is_confined_to_its_own_keys(chart, tmp_path, tls):
    redis = ChartsRedis(chart, tmp_path, tls)
    async with running(redis.server), Redis.from_url(redis.url("display"), protocol=2) as display:
        assert await display.set("evenhand:display:own", 1)
        for command in (
            "LRANGE evenhand:dealing:{1}:cup:journal:deals 0 -1",
            "SCAN 0",
            "FLUSHALL",
            "MONITOR",
        ):
            with pytest.raises(NoPermissionError):
                await display.execute_command(*command.split())
        with pytest.raises(NoPermissionError):
            await display.config_set("appendfsync", "no")
        with pytest.raises(ResponseError, match=r"(?i)access|permission"):
            await display.eval("return redis.call('GET', 'evenhand:dealing:format')", 0)
        async with Redis(host=LOOPBACK, port=redis.port, password="anything", protocol=2) as stranger:
            with pytest.raises(AuthenticationError):
                await stranger.ping()


@pytest.mark.parametrize("has_password", [True, False])
async def test_playings_user_has_the_secrets_password_or_none(chart, tmp_path, tls, has_password):
    own = chart.secrets()["evenhand-secrets"]
    password = own["redis-playing"] if has_password else own.pop("redis-playing")
    redis = ChartsRedis(Rendered(existingSecret="mine"), tmp_path, tls, own_secrets={"mine": own})
    accepted = []
    async with running(redis.server):
        for tried in (password, "$(PASSWORD_PLAYING)"):
            async with Redis(
                host=LOOPBACK, port=redis.port, username="playing", password=tried, protocol=2, retry=None
            ) as user:
                with suppress(AuthenticationError):
                    await user.ping()
                    accepted.append(tried)
    assert accepted == [password] * has_password


@pytest.mark.parametrize("clustered", [False, True])
async def test_a_user_can_do_all_that_the_store_does_and_a_crash_keeps_it(chart, tmp_path, tls, clustered):
    as_cluster = ["--cluster-enabled", "yes", "--tls-cluster", "yes", "--cluster-port", free_port()]
    redis = ChartsRedis(chart, tmp_path, tls, *as_cluster * clustered, "--cluster-announce-ip", LOOPBACK)

    async def opened():
        store = RedisStore(
            RedisConnection(redis.url("directing", True), clustered, 0, tls / "ca.crt"), "directing"
        )
        try:
            await store.open()
        except Unavailable as error:
            await store.close()
            raise AssertionError("Redis is still loading") from error
        return store

    async with running(redis.server), AsyncExitStack() as stores:
        if clustered:
            async with Redis.from_url(redis.url("admin"), protocol=2) as admin:
                await admin.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        store = await eventually(opened)
        stores.push_async_callback(store.close)
        assert await store.durability_faults() == []
        for shard in ("kept", "deleted"):
            assert await store.append(shard, "play", 0, [b"one", b"two"])
            assert await store.put_view(shard, "view", 1, b"erased@example.org")
        await store.delete_view("kept", "view")
        await store.delete_shard("deleted")
        redis.server.kill()
        await redis.server.start()
        store = await eventually(opened)
        stores.push_async_callback(store.close)
        assert (await store.shards(), await store.list_views("kept")) == (["kept"], {})
        assert await store.read("kept", "play") == [b"one", b"two"]
        assert files_holding(tmp_path, b"erased@example.org")
        await store.scrub()
        await eventually(lambda: not files_holding(tmp_path, b"erased@example.org"))


async def test_a_redis_with_an_unknown_certificate_or_no_tls_is_not_used(chart, tmp_path, tls):
    redis = ChartsRedis(chart, tmp_path, tls)
    async with running(redis.server):
        connection = RedisConnection(redis.url("recording", secure=True))
        with pytest.raises(Unavailable) as refusal:
            await connection.run("PING")
        await connection.close()
    assert "CERTIFICATE_VERIFY_FAILED" in str(refusal.value.__cause__)
    with pytest.raises(ValueError, match="rediss://"):
        RedisConnection(redis.url("recording"), ca_file=tls / "ca.crt")


async def test_a_cup_is_played_with_tls_on_every_link(chart, tmp_path, tls, monkeypatch):
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:/usr/sbin")
    redis, port = ChartsRedis(chart, tmp_path, tls), free_port()
    command = (
        f"nats-server --addr {LOOPBACK} --port {port} --jetstream --user evenhand --pass secret --tls".split()
    )
    command += [f"--store_dir={tmp_path}", f"--tlscert={tls}/tls.crt", f"--tlskey={tls}/tls.key"]
    nats = Child("nats", command, answers(port, b"", b'"tls_required":true'), log=tmp_path / "nats.log")
    settings = {"tls_dir": tls, "redis_ca_file": tls / "ca.crt", "nats_ca_file": tls / "ca.crt"}
    settings |= {
        "redis_url": redis.url("backup", True),
        "nats_url": f"tls://evenhand:secret@{LOOPBACK}:{port}",
    }
    async with (
        running(redis.server),
        running(nats),
        start_distributed(tmp_path / "data", log_level="debug", **settings) as platform,
        connect(platform.addresses.staff_url, patience_seconds=60) as visitor,
    ):
        cup = await club_event(await set_up_owner(visitor), deals=3)
        await cup.play_event()
        assert (await cup.next_step()).step == STEP_KIND_FINISHED
        await eventually(lambda: "message_handled" in (tmp_path / "data" / "scoring-1.log").read_text())
        dealing = f"{LOOPBACK}:{platform.replicas['dealing'][0].grpc_port}"
        handshake = [
            "s_client",
            "-connect",
            dealing,
            "-alpn",
            "h2",
            "-CAfile",
            tls / "ca.crt",
            "-verify_return_error",
        ]
        checking = await asyncio.create_subprocess_exec("openssl", *handshake, stdin=subprocess.DEVNULL)
        assert await checking.wait() == 0
