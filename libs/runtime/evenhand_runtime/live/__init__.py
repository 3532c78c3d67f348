"""Answers that can be followed: a snapshot, and then a patch for each change. See docs/api.md.

An RPC `GetThing` that is marked `live: true` has a second handler,
`async def follow_thing(request, caller, follower)`, which shows the follower some parts and keeps those up
to date. `LedgerAnswers` does that for an answer from one journal.
"""

from evenhand_runtime.live.parts import Follower, Part
from evenhand_runtime.live.rooms import LedgerAnswers, Rooms

__all__ = ["Follower", "LedgerAnswers", "Part", "Rooms"]
