"""A device's token outlasts its pass, so recording is told to refuse it."""

from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_proto.v1.play_control_pb2 import BarPassesRequest

# They take 18 bytes each, of the 64 KiB that a request may have.
PASSES_A_CALL = 2_000


async def send_revocations(journals: Journals, peers: Peers, event_id: str, player_id: str = "") -> None:
    """All of the event's, or one player's alone: a change of phone costs the same in any field."""
    passes = await journals.passes(event_id)
    revoked = passes.links.revoked_of(player_id) if player_id else [*passes.revoked, *passes.links.revoked]
    for start in range(0, len(revoked), PASSES_A_CALL):
        subjects = revoked[start : start + PASSES_A_CALL]
        await peers.play.bar_passes(BarPassesRequest(event_id=event_id, subjects=subjects))
