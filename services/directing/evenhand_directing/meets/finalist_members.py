"""A finalist from the ladder is the member that they are in the meet, whatever name they entered under."""

from evenhand_directing.duties import Duties
from evenhand_directing.journals import Journals
from evenhand_directing.members.linking import Linker, own_stamp
from evenhand_proto.v1.members_pb2 import MatchChoice
from evenhand_rules.meet.entrants import entry_of


async def link_finalists(journals: Journals, owed: Duties, meet_id: str, final_id: str) -> None:
    """A match that was made or undone in the final itself stands."""
    final = await journals.event(final_id)
    if not any(one.ladder_id for one in final.roster.entries.values()):
        return
    register = await journals.register(final.federation_id)
    linked = register.links_of(final_id)
    settled = linked.keys() | register.chosen.get(final_id, set())
    taken = {member.member_id for member in linked.values()}
    choices = [
        MatchChoice(player_id=key, member_id=member.member_id)
        for key, entry in final.roster.entries.items()
        if key not in settled and (member := register.member_of(meet_id, entry_of(entry.ladder_id)))
        if member.member_id not in taken
    ]
    if choices:
        await Linker(journals, owed).link(final_id, own_stamp(), choices)
