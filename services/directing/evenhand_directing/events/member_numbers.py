"""The numbers that an event's results carry."""

from evenhand_directing.events.state import EventState


def member_numbers(state: EventState) -> dict[str, str]:
    """For staff and exports, by player. Those of entries that are not linked are private."""
    return {key: number for key in state.roster.entries if (number := state.number_of(key))}
