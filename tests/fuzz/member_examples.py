"""Right requests for the register and for matching. Each gives a client, an event's id and fields."""

from evenhand_proto.v1.entries_pb2 import Entry
from tests.directing.cups import Cup
from tests.support.members import Federation

FILE = "id,name,club,category,email\nNF0241,Ann Oak,North,Junior,ann@example.org\n"


class MemberExamples:
    def _of_admin(self, **fields):
        return self._owner, "", fields

    async def _member(self):
        return await (await Federation.of(self._owner)).add("Bo Elm", club="South")

    async def _to_match(self, **fields):
        return self._owner, (await Cup.create(self._owner, [Entry(name="Bo Elm")])).event_id, fields

    async def list_members(self):
        await self._member()
        return self._of_admin(query="elm", limit=2)

    async def get_member(self):
        return self._of_admin(member_id=await self._member())

    remove_member = get_contact = erase_contact = list_member_history = get_member

    async def add_member(self):
        return self._of_admin(member={"name": "Cy Fir", "club": "North", "categories": ["Senior"]})

    async def update_member(self):
        return self._of_admin(member_id=await self._member(), club="North", hidden=True)

    async def load_members(self):
        return self._of_admin(text=FILE)

    sample_member_file = load_members

    async def download_members(self):
        return self._of_admin()

    review_register = download_members

    async def set_contact(self):
        return self._of_admin(member_id=await self._member(), contact={"email": "bo@example.org"})

    async def merge_members(self):
        return self._of_admin(
            member_id=await self._member(), duplicate_id=await self._member(), reason="Twice"
        )

    async def split_member(self):
        _, _, merge = await self.merge_members()
        await (await Federation.of(self._owner))("MergeMembers", **merge)
        return self._of_admin(member_id=merge["duplicate_id"], reason="Two people")

    async def list_matches(self):
        await self._member()
        return await self._to_match()

    async def set_matches(self):
        return await self._to_match(choices=[{"player_id": "p1", "member_id": await self._member()}])

    async def search_members(self):
        return await self._to_match(query="elm")
