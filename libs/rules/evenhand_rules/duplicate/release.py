"""How far a table may run ahead of the last released deal (D8)."""


def may_open(deal: int, released: int, lead_limit: int | None) -> bool:
    """Whether at most `lead_limit` of the deals before `deal` are unreleased. A limit of None is waived."""
    return lead_limit is None or deal - 1 - released <= lead_limit
