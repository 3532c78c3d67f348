import pytest

from tests.dealing.room import Room


@pytest.fixture
async def room(platform):
    """A fresh event's deals: two sessions of twelve, at two tables of three."""
    room = Room(platform)
    await room.plan()
    return room
