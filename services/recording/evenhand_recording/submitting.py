"""A command's way into the journal, with the calls to dealing before and after it."""

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1 import reveals_pb2
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_proto.v1.table_pb2 import WAIT_REASON_SEAL
from evenhand_recording import metrics
from evenhand_recording.decisions import cards
from evenhand_recording.decisions.commands import Judgement, check_form, judge
from evenhand_recording.decisions.hand_commands import CardsPending, waiting
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.journals import Journals, own_stamp
from evenhand_recording.public_deals import PublicDeals
from evenhand_recording.state import Play, kinds
from evenhand_recording.state.hand import TableHand
from evenhand_recording.views.table import receipt
from evenhand_runtime.errors import Conflict, Refusal, Unavailable
from evenhand_runtime.logs import log
from evenhand_runtime.work_metrics import discreetly


class SetAside(Conflict):
    def __init__(self, cause: Refusal) -> None:
        super().__init__(cause.code, cause.message, **cause.details, set_aside="true")


class Submitter:
    def __init__(
        self, journals: Journals, dealing: RevealsClient, public_deals: PublicDeals | None = None
    ) -> None:
        self._journals = journals
        self._dealing = dealing
        self._public_deals = public_deals

    async def submit(
        self, event_id: str, table: int, command: pb.Command, stamp: Stamp, fetch_cards: bool = True
    ) -> pb.CommandReceipt:
        try:
            check_form(command, stamp.role)
            if self._public_deals:
                await self._public_deals.check(event_id, command)
            play = await self._journal(event_id, table, command, stamp)
        except Refusal as refusal:
            (metrics.SET_ASIDE if isinstance(refusal, SetAside) else metrics.REFUSED).inc()
            raise
        if fetch_cards and (table, command.deal) in play.awaiting_cards and _turns_up_cards(command):
            play = await self.fetch_cards(event_id, play, table, command.deal) or play
        return receipt(play, table, command)

    async def _journal(self, event_id: str, table: int, command: pb.Command, stamp: Stamp) -> Play:
        seal = reveals_pb2.SEAL_VERDICT_RIGHT
        if command.kind == pb.COMMAND_KIND_OPEN and command.text and not command.resent:
            seal = await self._check_seal(event_id, table, command, stamp)
        try:
            return await self._commit(event_id, table, command, stamp, seal)
        except CardsPending:
            play = await self._journals.load(event_id, command.session)
            await self.fetch_cards(event_id, play, table, command.deal)
            return await self._commit(event_id, table, command, stamp, seal)

    async def _commit(
        self, event_id: str, table: int, command: pb.Command, stamp: Stamp, seal: reveals_pb2.SealVerdict
    ) -> Play:
        judged = Judgement(Decision())
        stopped = False

        def decide(play: Play) -> Decision:
            nonlocal judged, stopped
            judged, stopped = judge(play, table, command, stamp), False
            if seal == reveals_pb2.SEAL_VERDICT_RIGHT or judged.is_repeat or judged.set_aside:
                return judged.decision
            # A deck that was opened offline has been played: the director hears of it, but the hand goes in.
            stopped = not command.offline
            refused = cards.seal_refused(table, command.deal, seal, stamp)
            return Decision([refused] if stopped else [*judged.decision.records, refused])

        play = await self._journals.commit(event_id, command.session, decide)
        if judged.set_aside:
            raise SetAside(judged.set_aside)
        if stopped:
            raise waiting(WAIT_REASON_SEAL)
        (metrics.REPEATED if judged.is_repeat else metrics.ACCEPTED).inc()
        return play

    async def _check_seal(
        self, event_id: str, table: int, command: pb.Command, stamp: Stamp
    ) -> reveals_pb2.SealVerdict:
        play = await self._journals.load(event_id, command.session)
        judged = judge(play, table, command, stamp)
        if judged.is_repeat or judged.set_aside:
            return reveals_pb2.SEAL_VERDICT_RIGHT
        request = reveals_pb2.CheckSealRequest(
            event_id=event_id, session=command.session, table=table, deal=command.deal, code=command.text
        )
        try:
            return (await self._dealing.check_seal(request)).verdict
        except Unavailable:
            if not command.offline:
                raise
        except Refusal:
            return reveals_pb2.SEAL_VERDICT_UNKNOWN
        return reveals_pb2.SEAL_VERDICT_UNSPECIFIED

    async def fetch_cards(self, event_id: str, play: Play, table: int, deal: int) -> Play | None:
        """Completes a journalled reveal. None if dealing gave nothing: the next read or sweep tries again."""
        request = cards.cards_wanted(play, table, deal)
        if request is None:
            return play
        request.event_id = event_id
        try:
            given = await self._reveal(request, play.tables[table].hands[deal])
        except Refusal as refusal:
            log.warning("cards_not_given", code=refusal.code)
            return None
        stamp = own_stamp()
        with discreetly():
            return await self._journals.commit(
                event_id, request.session, lambda play: cards.record_cards(play, table, deal, given, stamp)
            )

    async def _reveal(
        self, request: reveals_pb2.RevealCardsRequest, hand: TableHand
    ) -> reveals_pb2.RevealCardsResponse:
        try:
            return await self._dealing.reveal_cards(request)
        except Conflict as refusal:
            if refusal.code != "deal_is_public" or not any(entry.command.resent for entry in hand.entries()):
                raise
        request.resent = True
        return await self._dealing.reveal_cards(request)

    async def fetch_all_cards(self, event_id: str, play: Play, only_table: int = 0) -> Play:
        for table, deal in sorted(play.awaiting_cards):
            if only_table in (0, table):
                fetched = await self.fetch_cards(event_id, play, table, deal)
                if fetched is None:
                    break
                play = fetched
        return play


def _turns_up_cards(command: pb.Command) -> bool:
    return command.kind in kinds.REVEALS or command.kind == pb.COMMAND_KIND_PROPOSE
