"""Right requests for sign-up and check-in. Each gives a client, an event's id and fields."""

from tests.directing.cups import players
from tests.support.sign_ups import OpenCup, form

CONTACT = {"email": "ann@example.org", "phone": "020 7946 0000"}
SETTINGS = {"enabled": True, "limit": 24, "waiting_list": True, "categories": ["Junior"]}


class SignUpExamples:
    async def _signed_up(self):
        cup = await OpenCup.of(self._owner, players(6), **SETTINGS)
        return cup, await cup.sign_up("Ann Oak", contact=CONTACT)

    async def _at_the_desk(self, **fields):
        cup, _ = await self._signed_up()
        return cup.director, cup.event_id, fields

    get_sign_up_form = list_sign_ups = download_sign_ups = _at_the_desk

    async def sign_up(self):
        return await self._at_the_desk(**form("Bo Elm", team="North", categories=["Junior"], contact=CONTACT))

    async def get_own_sign_up(self):
        cup, ann = await self._signed_up()
        return cup.director, cup.event_id, {"code": ann.code}

    withdraw_own_sign_up = erase_sign_up_contact = get_own_sign_up

    async def set_sign_up(self):
        return await self._at_the_desk(settings=SETTINGS | {"limit": 36})

    async def get_sign_up_contact(self):
        cup, ann = await self._signed_up()
        return cup.director, cup.event_id, {"player_id": ann.player_id}

    async def mark_sign_ups(self):
        cup, ann = await self._signed_up()
        return cup.director, cup.event_id, {"player_ids": [ann.player_id], "mark": "SIGN_UP_MARK_CHECKED_IN"}

    async def clear_sign_ups(self):
        return await self._at_the_desk(since_ms=1_000_000_000_000)

    async def restore_sign_ups(self):
        cup, _ = await self._signed_up()
        await cup("ClearSignUps")
        return cup.director, cup.event_id, {"clearing": 1}

    async def draw_those_who_came(self):
        cup, _ = await self._signed_up()
        await cup.mark("CHECKED_IN", *(f"p{number}" for number in range(1, 7)))
        return cup.director, cup.event_id, {}
