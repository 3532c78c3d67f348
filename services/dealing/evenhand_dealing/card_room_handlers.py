"""CardRoomService: the only way to unplayed cards, and it leaves a record every time."""

from asyncio import to_thread
from dataclasses import dataclass
from functools import partial

from evenhand_dealing import custody, issuing, planning, seal_check
from evenhand_dealing.deck_files import decks_csv, decks_json
from evenhand_dealing.journals import Journals
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.owners import Owners
from evenhand_dealing.playing_director import must_wait_for_remarks
from evenhand_dealing.printing.press import Heading, Press, heading_of, language_of
from evenhand_dealing.printing.seal_labels import seal_labels
from evenhand_dealing.printing.stacking_sheet import stacking_sheet
from evenhand_dealing.printing.tray_lists import tray_lists
from evenhand_dealing.state import SEAL_LABELS, EventDeals, SessionDeals
from evenhand_proto.v1 import card_room_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_rules.deals.seals import Copy, set_letter
from evenhand_rules.deals.trays import pack_trays
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid, NotFound

CardRequest = pb.GetDecksRequest | pb.DownloadDecksRequest | pb.PrintSealLabelsRequest


@dataclass(frozen=True)
class CardRoomHandlers:
    journals: Journals
    keeper: Keeper
    owners: Owners
    press: Press

    async def _issue(
        self, request: CardRequest, caller: Caller, form: str, deal: int = 0
    ) -> tuple[SessionDeals, dict[int, int]]:
        """Journals the access, and gives the set of each deal that the record covers."""
        sets: dict[int, int] = {}

        def decide(event: EventDeals) -> list[DealingRecord]:
            nonlocal sets
            session = event.session(request.session)
            sets = issuing.sets_asked(session, request.deal_set, deal)
            return [issuing.issue(session, sets, form, deal, self.keeper)]

        event = await self.journals.commit(request.event_id, caller.stamp("card_room"), decide)
        return event.session(request.session).snapshot(), sets

    async def _heading(self, event_id: str, language: str) -> Heading:
        if name := await self.journals.event_name(event_id):
            return Heading(name, (await self.journals.event(event_id)).rehearsal, language_of(language))
        # An earlier release planned this event, and sent no name.
        return heading_of(await self.owners.event(event_id), language)

    async def get_decks(self, request: pb.GetDecksRequest, caller: Caller) -> pb.GetDecksResponse:
        session, sets = await self._issue(request, caller, "decks", request.deal)
        decks = await to_thread(lambda: [self.keeper.deck(session, *deck) for deck in sets.items()])
        return pb.GetDecksResponse(seats=session.plan.seats, decks=decks)

    async def download_decks(
        self, request: pb.DownloadDecksRequest, caller: Caller
    ) -> pb.DownloadDecksResponse:
        if request.format not in ("pdf", "csv", "json"):
            raise Invalid("bad_format", 'The format must be "pdf", "csv" or "json".')
        heading = await self._heading(request.event_id, request.language)
        session, sets = await self._issue(request, caller, request.format, request.deal)
        decks = await to_thread(lambda: [self.keeper.stacked(session, *deck) for deck in sets.items()])
        number = request.session
        name = f"{_file_stem(number, request.deal_set, request.deal)}-decks"
        if request.format == "pdf":
            file = await self.press.pdf(name, partial(stacking_sheet, heading, number, decks))
        elif request.format == "csv":
            content = await to_thread(decks_csv, number, decks)
            file = File(name=f"{name}.csv", media_type="text/csv", content=content)
        else:
            content = await to_thread(decks_json, heading.event_name, number, decks)
            file = File(name=f"{name}.json", media_type="application/json", content=content)
        return pb.DownloadDecksResponse(file=file)

    async def print_seal_labels(
        self, request: pb.PrintSealLabelsRequest, caller: Caller
    ) -> pb.PrintSealLabelsResponse:
        heading = await self._heading(request.event_id, request.language)
        session = await self.journals.session(request.event_id, request.session)
        tables = issuing.table_range(session, request.first_table, request.last_table)
        holders = issuing.label_holders(session, tables, request.deal)
        session, sets = await self._issue(request, caller, SEAL_LABELS, request.deal)
        seals = await to_thread(
            lambda: [
                self.keeper.seal(session, Copy(session.number, deal_set, table, spare), deal)
                for table, spare in holders
                for deal, deal_set in sets.items()
            ]
        )
        name = f"{_file_stem(request.session, request.deal_set, request.deal)}-seal-labels"
        return pb.PrintSealLabelsResponse(
            file=await self.press.pdf(name, partial(seal_labels, heading, seals))
        )

    async def print_tray_lists(
        self, request: pb.PrintTrayListsRequest, caller: Caller
    ) -> pb.PrintTrayListsResponse:
        heading = await self._heading(request.event_id, request.language)
        event = await self.journals.event(request.event_id)
        sessions = [event.session(request.session)] if request.session or not event.planned else event.planned
        sessions = [one for one in sessions if not one.plan.on_phones] or sessions
        sessions[0].check_has_decks()
        issuing.check_tray_count(sessions)
        sessions = [session.snapshot() for session in sessions]
        lists = await to_thread(lambda: [custody.session_trays(one, request.deal_set) for one in sessions])
        name = f"{_file_stem(request.session, request.deal_set)}-tray-lists"
        return pb.PrintTrayListsResponse(file=await self.press.pdf(name, partial(tray_lists, heading, lists)))

    async def find_seal(self, request: pb.FindSealRequest, caller: Caller) -> pb.FindSealResponse:
        log = await self.journals.custody(request.event_id)
        event = await self.journals.event(request.event_id)
        seal = seal_check.genuine_seal(event, request.code, self.keeper)
        if seal is None:
            raise NotFound(
                "no_such_seal", "No seal of this event has that code. Type all of it, hyphens too."
            )
        session = event.session(seal.copy.session)
        in_use = session.set_of(seal.deal) == seal.copy.deal_set
        sets = session.sets_by_deal(0 if in_use else seal.copy.deal_set)
        trays = pack_trays(
            seal.copy, [deal for deal, deal_set in sets.items() if deal_set == seal.copy.deal_set]
        )
        tray = next(tray for tray in trays if seal.deal in tray.deals)
        return pb.FindSealResponse(
            session=session.number, deal=seal.deal, tray=log.describe(tray, session), in_use=in_use
        )

    async def set_spares(self, request: pb.SetSparesRequest, caller: Caller) -> pb.SetSparesResponse:
        await self.journals.commit(
            request.event_id,
            caller.stamp("card_room"),
            lambda event: planning.set_spares(event.session(request.session), request.spares),
        )
        return pb.SetSparesResponse()

    async def list_trays(self, request: pb.ListTraysRequest, caller: Caller) -> pb.ListTraysResponse:
        session = (await self.journals.session(request.event_id, request.session)).snapshot()
        listed = await self.journals.examine_custody(
            request.event_id, lambda log: custody.listing(log, session, request.deal_set)
        )
        if caller.player_id and must_wait_for_remarks(await self.journals.event(request.event_id), caller):
            for entry in listed.log:
                entry.note = ""
        return listed

    async def log_custody(self, request: pb.LogCustodyRequest, caller: Caller) -> pb.LogCustodyResponse:
        session = (await self.journals.session(request.event_id, request.session)).snapshot()
        session.check_has_decks()
        stamp = caller.stamp("card_room" if "card_room" in caller.roles else "")
        await self.journals.commit_custody(
            request.event_id, lambda log: custody.log(log, session, request, stamp)
        )
        return pb.LogCustodyResponse()


def _file_stem(session: int, deal_set: int, deal: int = 0) -> str:
    stem = (f"session-{session}" if session else "all") + (f"-set-{set_letter(deal_set)}" if deal_set else "")
    return f"{stem}-deal-{deal}" if deal else stem
