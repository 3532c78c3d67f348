"""Right requests for members' links. Each gives a client, an event's id and fields."""

import uuid

from tests.support.member_links import cup_with, member_phone
from tests.support.members import Federation
from tests.support.players import links_of, open_link


class MemberLinkExamples:
    async def _member_at_night(self):
        federation, number = await Federation.of(self._owner), uuid.uuid4().hex
        member_id = await federation.add("Di Ash", number)
        night = await cup_with(federation, "Di Ash", number, kind="club_night")
        return member_id, night, await member_phone(self._owner, federation, member_id)

    async def get_member_link(self):
        return self._owner, "", {"member_id": (await self._member_at_night())[0]}

    show_member_link = replace_member_link = get_member_link

    async def claim_member_link(self):
        _, night, _ = await self._member_at_night()
        phone = await open_link(self._owner, night, (await links_of(night))[0].code)
        return phone.director, night.event_id, {}

    async def open_member_page(self):
        _, night, phone = await self._member_at_night()
        return self._owner, night.event_id, {"code": phone.code}

    find_member_seat = hide_own_name = erase_own_contact = open_member_page

    async def join_as_member(self):
        _, night, phone = await self._member_at_night()
        door = (await night("SetDoor", open=True)).door
        return self._owner, night.event_id, {"code": door.code, "member_code": phone.code}
