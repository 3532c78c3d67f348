"""What the public may know of the members who play in an event."""

from collections.abc import Mapping

from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.meets import overview
from evenhand_directing.running.plan import is_team_cup
from evenhand_proto.v1.events_pb2 import PublicMember
from evenhand_proto.v1.scoring_views_pb2 import Scorecard
from evenhand_rules.meet.entrants import entry_of
from evenhand_rules.meet.names import name_key
from evenhand_wire.member_numbers import HIDDEN_NAME, HIDDEN_NAMES


def public_members(state: EventState) -> dict[str, PublicMember]:
    members = {key: state.public_member(key) for key in state.members}
    return {key: member for key, member in members.items() if member.hidden or member.member_id}


def show_in_public(card: Scorecard, state: EventState, language: str) -> None:
    """In place, for a printed scorecard, as display does for its documents."""
    standing = card.standing
    member = state.public_member(standing.player_id)
    standing.member_number = member.number
    if member.hidden:
        standing.name = HIDDEN_NAMES.get(language, HIDDEN_NAME)
        standing.team = standing.team if is_team_cup(state.settings) else ""
        for adjustment in card.adjustments:
            adjustment.reason = ""


async def hidden_on_ladder(journals: Journals, state: EventState, names: Mapping[str, str]) -> list[str]:
    """Those with a hidden member's number and name, and those whose entry in the meet or the final is one."""
    if not (names and state.contest):
        return []
    register = await journals.register(state.federation_id)
    hidden = {
        key
        for key, name in names.items()
        if (member := register.with_number(key))
        and member.hidden
        and register.has_name(member.member_id, name)
    }
    if state.meet_id:
        hidden |= _hidden_entrants(await journals.event(state.meet_id), names)
    contests = (
        await overview.members_of(journals, state.federation_id, state.meet_id) if state.meet_id else {}
    )
    if final := contests.get((state.contest.settings.discipline, True)):
        for key, entry in final.state.roster.entries.items():
            if final.state.public_member(key).hidden:
                hidden.add(final.contest.ladder_ids.get(key, entry.id))
    return sorted(hidden & set(names))


def _hidden_entrants(meet: EventState, names: Mapping[str, str]) -> set[str]:
    """With any line from outside that has such a name or number, as a shared name or a disowned entry leaves
    it unmatched."""
    hidden = {key for key in names if meet.public_member(entry_of(key)).hidden}
    if outside := [key for key in names if not entry_of(key)]:
        entries = [one for key, one in meet.roster.entries.items() if meet.public_member(key).hidden]
        kept_back = {name_key(one.name) for one in entries}
        numbers = {number for one in entries for number in (one.id, meet.number_of(one.player_id))}
        hidden.update(key for key in outside if key in numbers or name_key(names[key]) in kept_back)
    return hidden
