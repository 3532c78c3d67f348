"""Players as their phones reach an event: by a link, with a device's own id."""

import uuid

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
