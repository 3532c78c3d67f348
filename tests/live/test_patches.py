"""Patches between messages, checked by a separately written implementation of RFC 6902."""

from random import Random

import jsonpatch
import orjson
import pytest

from evenhand_proto.json_codec import is_map, to_json
from evenhand_proto.json_patch import json_patch
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.table_pb2 import GetTableViewResponse, TableView
from evenhand_runtime.live import Follower, Part

LIVE = [rpc for rpc in all_rpcs().values() if rpc.is_live]


def scalar(field, rng):
    if field.enum_type:
        return rng.choice(field.enum_type.values).number
    kinds = {
        field.TYPE_STRING: ["", "a", "/~"],
        field.TYPE_BYTES: [b"", b"a"],
        field.TYPE_BOOL: [False, True],
    }
    return rng.choice(kinds.get(field.type, [0, 1, 2]))


def disturb(message, rng):
    for field in rng.sample(list(message.DESCRIPTOR.fields), (len(message.DESCRIPTOR.fields) + 1) // 2):
        value = getattr(message, field.name)
        if rng.random() < 0.15:
            message.ClearField(field.name)
        elif is_map(field):
            key, entry = field.message_type.fields
            if entry.message_type:
                disturb(value[scalar(key, rng)], rng)
            else:
                value[scalar(key, rng)] = scalar(entry, rng)
        elif field.is_repeated and value and rng.random() < 0.3:
            del value[rng.randrange(len(value))]
        elif field.is_repeated and field.message_type:
            disturb(rng.choice(value) if value and rng.random() < 0.5 else value.add(), rng)
        elif field.is_repeated:
            value.append(scalar(field, rng))
        elif field.message_type:
            disturb(value, rng)
        else:
            setattr(message, field.name, scalar(field, rng))


@pytest.mark.parametrize("rpc", LIVE, ids=lambda rpc: rpc.name)
def test_a_patch_leads_from_any_answer_to_any_other(rpc):
    rng, new, operations = Random(1), rpc.response_type(), set()
    for _ in range(400):
        old = rpc.response_type.FromString(new.SerializeToString())
        disturb(new, rng)
        patch = orjson.loads(orjson.dumps(json_patch(old, new)))
        assert jsonpatch.apply_patch(orjson.loads(orjson.dumps(to_json(old))), patch) == to_json(new)
        assert json_patch(new, new) == []
        operations |= {operation["op"] for operation in patch}
    assert operations == {"add", "remove"}


def test_a_follower_resumes_from_a_recent_version_and_gets_a_snapshot_for_an_old_one():
    def at(deal):
        return GetTableViewResponse(view=TableView(deal=deal))

    def resumed(cursor):
        follower = Follower(1, GetTableViewResponse, cursor, lambda _: None)
        follower.show(part)
        body, is_snapshot = follower.take()
        return "snapshot" if is_snapshot else [one["value"] for one in orjson.loads(body)[:-1]]

    part, versions = Part(at(1)), {}
    for deal in range(2, 201):
        part.set(at(deal))
        versions[deal] = part.version
    assert resumed(versions[200]) == []
    assert resumed(versions[197]) == [198, 199, 200]
    assert resumed(versions[2]) == resumed("") == resumed(f"{versions[200]}.0") == "snapshot"
