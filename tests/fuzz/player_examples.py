"""Right requests for the players' routes and the door's. Each gives a client, an event's id and fields."""

from tests.directing.cups import Cup, players
from tests.fuzz.captain_examples import CaptainExamples
from tests.fuzz.member_examples import MemberExamples
from tests.fuzz.member_link_examples import MemberLinkExamples
from tests.fuzz.online_examples import OnlineExamples
from tests.fuzz.season_examples import SeasonExamples
from tests.fuzz.sign_up_examples import SignUpExamples
from tests.support.players import ask_to_join, links_of, open_link
from tests.support.seats import open_on_phones, phone_event, to_act


def at(cup, **fields):
    return cup.director, cup.event_id, fields


class PlayerExamples(
    CaptainExamples, MemberExamples, MemberLinkExamples, OnlineExamples, SeasonExamples, SignUpExamples
):
    def __init__(self, owner):
        self._owner = owner

    async def _night(self):
        night = await Cup.create(self._owner, players(6), kind="club_night")
        return night, (await night("SetDoor", open=True)).door.code

    async def _phone(self, cup):
        return await open_link(self._owner, cup, (await links_of(cup))[0].code)

    async def _phone_in_play(self):
        cup = await Cup.create(self._owner, players(8))
        await cup.open(1)
        return await self._phone(cup)

    async def get_door(self):
        return at((await self._night())[0])

    async def set_door(self):
        return at((await self._night())[0], open=True, replace_code=True)

    async def ask_to_join(self):
        night, code = await self._night()
        return at(night, code=code, name="Guest")

    async def answer_door(self):
        night, code = await self._night()
        for name in ("Ann", "Bo"):
            await ask_to_join(self._owner, night, code, name)
        ann, bo = (await night("GetDoor")).door.waiting
        return at(night, admitted_ids=[ann.player_id], refused_ids=[bo.player_id])

    async def play_as_director(self):
        return at((await self._night())[0], name="Host")

    async def open_player_link(self):
        night, _ = await self._night()
        return at(night, code=(await links_of(night))[0].code, device_id="phone")

    async def remove_announcement(self):
        night, _ = await self._night()
        posted = await night("PostAnnouncement", text="Lunch")
        return at(night, announcement_id=posted.announcement.announcement_id)

    async def set_leaving(self):
        return at(await self._phone((await self._night())[0]), leaving=True)

    async def get_player_page(self):
        return at(await self._phone_in_play())

    async def lodge_own_protest(self):
        return at(await self._phone_in_play(), session=1, deal=1, text="A card was marked")

    async def _finished(self):
        cup = await Cup.create(self._owner, players(6))
        await cup.play(1, 2)
        return cup

    async def print_certificates(self):
        return at(await self._finished())

    async def print_own_certificate(self):
        return at(await self._phone(await self._finished()))

    async def _on_phones(self):
        cup = await phone_event(self._owner)
        return cup, *await to_act(await open_on_phones(cup))

    async def get_seat_view(self):
        cup, phone, _ = await self._on_phones()
        return phone.client, cup.event_id, {}

    async def set_absence(self):
        cup, phone, _ = await self._on_phones()
        return phone.client, cup.event_id, {"session": 1, "absent": True}

    async def take_action(self):
        cup, phone, seen = await self._on_phones()
        turn = {"session": 1, "deal": seen.view.deal, "after": seen.view.hand.head}
        return phone.client, cup.event_id, {"id": "a", "kind": "COMMAND_KIND_FOLD", **turn}

    async def get_own_score(self):
        cup, phone, _ = await self._on_phones()
        await cup.play_session(1, last_deal=1)
        return phone.client, cup.event_id, {"session": 1}

    async def get_own_statistics(self):
        return await self.get_own_score()

    async def get_own_deal(self):
        client, event_id, fields = await self.get_own_score()
        return client, event_id, fields | {"deal": 1}
