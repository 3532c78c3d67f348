"""A game's moves do not wait for directing."""

import asyncio
from types import SimpleNamespace

import pytest

from evenhand_proto.v1.players_pb2 import ListRevokedPassesResponse
from evenhand_runtime import revoked_passes
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Unauthenticated
from evenhand_runtime.live import Follower

PLAYER = Caller(subject="pass", roles=("player",), event_id="meet")


class Directing:
    def __init__(self):
        self.calls, self.revoked = 0, []

    async def call(self, *_):
        self.calls += 1
        await asyncio.sleep(0)
        return ListRevokedPassesResponse(pass_ids=self.revoked, total=len(self.revoked))


def follower():
    return Follower(1, ListRevokedPassesResponse, "", lambda _: None)


async def test_while_anyone_follows_only_the_background_asks(monkeypatch):
    clock, directing = SimpleNamespace(monotonic=lambda: 100), Directing()
    monkeypatch.setattr(revoked_passes, "time", clock)
    passes = revoked_passes.RevokedPasses(directing)
    await passes.check(PLAYER)
    passes.guard(follower(), PLAYER)
    clock.monotonic, directing.revoked = lambda: 102, ["pass"]
    await passes.check(PLAYER)
    assert directing.calls == 1
    await passes.end_revoked()
    with pytest.raises(Unauthenticated):
        await passes.check(PLAYER)


async def test_a_follower_is_guarded_though_its_event_was_forgotten_during_the_check():
    directing, stream = Directing(), follower()
    passes = revoked_passes.RevokedPasses(directing)
    await passes.check(PLAYER)
    passes.keep_only(())
    passes.guard(stream, PLAYER)
    directing.revoked = ["pass"]
    await passes.end_revoked()
    assert stream.refusal.code == "pass_revoked"
