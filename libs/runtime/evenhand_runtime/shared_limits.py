"""Makes a rate limit hold for all of a service's replicas together.

Each replica decides alone and at once. Every second it reports its busy keys to one replica of directing,
which keeps the common buckets, and lowers its own to what is left there. If nobody answers, it goes on alone.
"""

import time
from collections import Counter
from collections.abc import Mapping

from evenhand_proto.v1.rate_limits_pb2 import LimitUsage, ReportUsageRequest, ReportUsageResponse
from evenhand_runtime.caller import Caller
from evenhand_runtime.host import Host
from evenhand_runtime.limits import RateLimiter
from evenhand_runtime.rpc_client import AUTHORIZATION, ROUTING_KEY

REPORT_USAGE = "/evenhand.v1.RateLimitService/ReportUsage"
REPORT_SECONDS = 1.0
# Uses arrive in lumps, so a common bucket is deeper by this many seconds' worth than a replica's own.
SLACK_SECONDS = 2.0
# A key below this share of its rate is not reported, so ordinary play causes no call at all.
BUSY_SHARE = 1 / 16
MAX_REPORTED_KEYS = 1000


def share_limits(host: Host, limiters: Mapping[str, RateLimiter]) -> None:
    """Call it before the host starts. The names are the same on every replica."""
    if limited := {name: limiter for name, limiter in limiters.items() if limiter.per_second}:
        host.every(REPORT_SECONDS, UsageReporter(host, limited).report)


class UsageReporter:
    def __init__(self, host: Host, limiters: Mapping[str, RateLimiter]) -> None:
        self._host = host
        self._limiters = limiters
        self._reported_at = time.monotonic()
        for limiter in limiters.values():
            limiter.unreported = Counter()

    async def report(self) -> None:
        now = time.monotonic()
        seconds, self._reported_at = max(REPORT_SECONDS, now - self._reported_at), now
        busy = [usage for name in self._limiters if (usage := self._take_usage(name, seconds)).uses]
        if not busy:
            return
        metadata = [(AUTHORIZATION, f"Bearer {self._host.signer.own_token()}"), (ROUTING_KEY, "rate limits")]
        request = ReportUsageRequest(usages=busy).SerializeToString()
        answer = ReportUsageResponse.FromString(await self._host.peers.send(REPORT_USAGE, request, metadata))
        for usage, balance in zip(busy, answer.balances, strict=True):
            limiter = self._limiters[usage.limit]
            for key, tokens in zip(usage.keys, balance.tokens, strict=True):
                limiter.lower_to(key, tokens)

    def _take_usage(self, name: str, seconds: float) -> LimitUsage:
        limiter = self._limiters[name]
        counted, limiter.unreported = limiter.unreported or Counter(), Counter()
        least = limiter.per_second * seconds * BUSY_SHARE
        # A report that is very late must not make a steady rate look like a flood.
        weight = min(1, SLACK_SECONDS / seconds)
        uses = {
            key: count * weight for key, count in counted.most_common(MAX_REPORTED_KEYS) if count >= least
        }
        return LimitUsage(
            limit=name, per_second=limiter.per_second, burst=limiter.burst, keys=uses, uses=uses.values()
        )


class RateLimitHandlers:
    def __init__(self) -> None:
        # By rate too, as replicas differ for a while when the setting changes.
        self._limiters: dict[tuple[str, str, float], RateLimiter] = {}

    async def report_usage(self, request: ReportUsageRequest, caller: Caller) -> ReportUsageResponse:
        answer = ReportUsageResponse()
        for usage in request.usages:
            limit = (caller.subject, usage.limit, usage.per_second)
            if limit not in self._limiters:
                depth = usage.burst + usage.per_second * SLACK_SECONDS
                self._limiters[limit] = RateLimiter(usage.per_second, depth)
            common = self._limiters[limit]
            answer.balances.add(tokens=map(common.charge, usage.keys, usage.uses))
        return answer
