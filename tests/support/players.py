"""Players as their phones reach an event: by a link, with a device's own id."""

import uuid

from evenhand_proto.v1.players_pb2 import GetPlayerPageRequest
from tests.directing.cups import call


async def open_link(visitor, cup, code, device_id=None):
    """The cup as that device calls it."""
    device_id = device_id or uuid.uuid4().hex
    opened = await call(visitor, "OpenPlayerLink", event_id=cup.event_id, code=code, device_id=device_id)
    phone = cup.run_by(visitor.holding(opened.credential))
    await phone.director.token(cup.event_id)
    return phone


async def links_of(cup):
    return list((await cup("MakePlayerLinks")).links)


async def ask_to_join(visitor, cup, door_code, name, request_id=None):
    """The code of the newcomer's own link."""
    asked = {"code": door_code, "name": name, "request_id": request_id or uuid.uuid4().hex}
    return (await call(visitor, "AskToJoin", event_id=cup.event_id, **asked)).code


def page_of(cup):
    return GetPlayerPageRequest(event_id=cup.event_id)
