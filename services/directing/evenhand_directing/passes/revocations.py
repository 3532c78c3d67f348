"""A device's token outlasts its pass, so recording is told to refuse it."""

from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_proto.v1.play_control_pb2 import BarPassesRequest


async def send_revocations(journals: Journals, peers: Peers, event_id: str) -> None:
    if revoked := (await journals.passes(event_id)).revoked:
        await peers.play.bar_passes(BarPassesRequest(event_id=event_id, subjects=revoked))
