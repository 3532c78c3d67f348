"""Ten minutes of traffic on a clock that the test turns. tests/gateway/test_replicas.py has real gateways."""

from contextlib import suppress
from types import SimpleNamespace

import pytest

from evenhand_proto.v1.rate_limits_pb2 import ReportUsageRequest
from evenhand_runtime import limits, shared_limits
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import RateLimited
from evenhand_runtime.limits import RateLimiter
from evenhand_runtime.shared_limits import RateLimitHandlers, UsageReporter

RATE, SECONDS, TICKS_A_SECOND = 40, 600, 10


@pytest.fixture
def run(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    for module in (limits, shared_limits):
        monkeypatch.setattr(module, "time", clock)

    async def run(replicas, tries, seconds_between_reports=1):
        """`tries(replica, second)` is how many come in a tick."""
        handlers, outcome = RateLimitHandlers(), SimpleNamespace(rate=0, refused=0, calls=0)

        async def send(path, body, metadata):
            outcome.calls += 1
            answer = await handlers.report_usage(ReportUsageRequest.FromString(body), Caller("gateway"))
            return answer.SerializeToString()

        host = SimpleNamespace(signer=SimpleNamespace(own_token=str), peers=SimpleNamespace(send=send))
        limiters = [RateLimiter(RATE, RATE) for _ in range(replicas)]
        reporters = [UsageReporter(host, {"event": limiter}) for limiter in limiters]
        for tick in range(SECONDS * TICKS_A_SECOND):
            clock.now = tick / TICKS_A_SECOND
            for replica, limiter in enumerate(limiters):
                for _ in range(tries(replica, int(clock.now))):
                    outcome.refused += 1
                    with suppress(RateLimited):
                        limiter.take("cup")
                        outcome.refused -= 1
                        outcome.rate += 1 / SECONDS
                if (tick + replica) % (TICKS_A_SECOND * seconds_between_reports) == 0:
                    await reporters[replica].report()
        return outcome

    return run


@pytest.mark.parametrize("replicas", [1, 2, 4, 8])
async def test_a_flood_on_every_replica_gets_the_rate_once(run, replicas):
    assert (await run(replicas, lambda *_: 5)).rate == pytest.approx(RATE, rel=0.05)


async def test_going_round_the_replicas_gains_nothing(run):
    outcome = await run(4, lambda replica, second: 20 * (second % 4 == replica))
    assert outcome.rate == pytest.approx(RATE, rel=0.05)


@pytest.mark.parametrize("spread", [(4, 0, 0, 0), (3, 1, 0, 0), (1, 1, 1, 1)])
@pytest.mark.parametrize("seconds_between_reports", [1, 15])
async def test_the_whole_rate_is_to_be_had_however_it_is_spread(run, spread, seconds_between_reports):
    outcome = await run(4, lambda replica, _: spread[replica], seconds_between_reports)
    assert (round(outcome.rate), outcome.refused) == (RATE, 0)


async def test_quiet_keys_cause_no_call(run):
    tries = iter([1, *[0] * 9] * SECONDS)
    outcome = await run(1, lambda *_: next(tries))
    assert (round(outcome.rate), outcome.calls) == (1, 0)
