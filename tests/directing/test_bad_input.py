"""No request makes a handler fail, in whatever phase the event is."""

from random import Random

import pytest

from evenhand_runtime.errors import Refusal
from tests.directing.cups import RPCS, Cup, players, teams

pytestmark = pytest.mark.slow

EVENT_RPCS = [
    rpc for rpc in RPCS.values() if rpc.host == "directing" and rpc.http and "{event_id}" in rpc.http[1]
]
TEXTS = ["", "p1", "p2", "p7", "director", "李娜 <b>", "a\0b", " ", "x" * 600]
NUMBERS = [0, 1, 1, 1, 2, 3, -1, 2**31 - 1]


def fill(message, rng, depth=0):
    for field in message.DESCRIPTOR.fields:
        if field.message_type:
            if depth < 2 and rng.random() < 0.4:
                inner = getattr(message, field.name)
                fill(inner.add() if field.is_repeated else inner, rng, depth + 1)
        elif not field.is_repeated:
            choices = {
                field.TYPE_STRING: TEXTS,
                field.TYPE_BOOL: [False, True],
                field.TYPE_BYTES: [b"", b"\xff\0"],
            }
            setattr(
                message,
                field.name,
                rng.choice([0, 1, 2] if field.enum_type else choices.get(field.type, NUMBERS)),
            )
    return message


@pytest.mark.parametrize("entries", [players(8), teams(2, 7)], ids=["club", "team_cup"])
@pytest.mark.parametrize("reached", ["entered", "open", "closed"])
async def test_odd_requests_are_refused_or_served(owner, entries, reached):
    cup = await Cup.create(owner, entries, kind="team_cup" if entries[0].team else "club")
    if reached != "entered":
        await cup.open(1)
    if reached == "closed":
        await cup.close(1)
    rng = Random(f"{reached} {len(entries)}")
    for rpc in rng.sample(EVENT_RPCS * 4, len(EVENT_RPCS) * 4):
        request = fill(rpc.request_type(), rng)
        request.event_id = cup.event_id
        try:
            await owner.call(rpc.path, request, rpc.response_type)
        except Refusal as refusal:
            assert refusal.http_status < 500, (rpc.name, request, refusal.message)
