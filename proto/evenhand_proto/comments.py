"""The contracts' comments, which the descriptions of the APIs quote."""

import json
from functools import cache
from importlib import resources


@cache
def comments() -> dict[str, str]:
    """By the full name of a message, field, service or RPC."""
    return dict(json.loads((resources.files("evenhand_proto.v1") / "comments.json").read_bytes()))
