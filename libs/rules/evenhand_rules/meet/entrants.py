"""A meet's entrants, as its qualifiers know them (O1)."""

LADDER_PREFIX = "entry-"


def ladder_id(player_id: str) -> str:
    """A ladder publishes it, so it comes from the entry's number and not from its own id."""
    return LADDER_PREFIX + player_id.removeprefix("p")
