"""Keeps the tables from playing deals whose secret has been published, as it may be after a restore."""

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.incidents_client import PublicDealsClient
from evenhand_proto.v1.incidents_pb2 import ListPublicDealsRequest
from evenhand_recording.state import kinds
from evenhand_runtime.errors import Conflict, Refusal

REFRESH_SECONDS = 2.0
PLAY = kinds.STEPS | {pb.COMMAND_KIND_OPEN}


class PublicDeals:
    """Dealing's list is fetched in the background, so that no other table's command waits for it."""

    def __init__(self, dealing: PublicDealsClient) -> None:
        self._dealing = dealing
        self._deals: set[tuple[str, int, int]] = set()

    async def refresh(self) -> None:
        try:
            listed = (await self._dealing.list_public_deals(ListPublicDealsRequest())).incidents
        except Refusal:  # While dealing is down, its last word stands.
            return
        self._deals = {(one.event_id, one.session, deal) for one in listed for deal in one.deals}

    async def check(self, event_id: str, command: pb.Command) -> None:
        """What a device sends again was played while the cards were secret, and goes in."""
        deal = event_id, command.session, command.deal
        if deal not in self._deals or command.resent or command.kind not in PLAY:
            return
        await self.refresh()  # It may just have been replaced.
        if deal in self._deals:
            message = f"The cards of deal {command.deal} have been published. Call the director over."
            raise Conflict("deal_is_public", message, deal=command.deal)
