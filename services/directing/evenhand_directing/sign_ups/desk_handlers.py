"""SignUpDeskService."""

from asyncio import to_thread
from collections.abc import Sequence
from dataclasses import replace

from evenhand_directing import duties, fields, limits
from evenhand_directing.archive.exporting import file_stem
from evenhand_directing.duties import Duties
from evenhand_directing.events.entry_handlers import EntryHandlers
from evenhand_directing.events.losses import loss_check
from evenhand_directing.events.roster import GONE
from evenhand_directing.events.state import DUPLICATE, EventState
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.peers import Peers
from evenhand_directing.players.link_lists import play_url
from evenhand_directing.running import draws
from evenhand_directing.sign_ups import entering, lists, marks, roll_call, settings
from evenhand_directing.sign_ups.contacts import SignUpContacts
from evenhand_directing.sign_ups.entry_list import DECLINED, EntryList
from evenhand_directing.sign_ups.places import Places, has_started
from evenhand_directing.sign_ups.state import records_of
from evenhand_proto.v1 import sign_ups_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import ReinstateEntryRequest
from evenhand_proto.v1.running_pb2 import DrawSeatsRequest
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_proto.v1.sign_up_settings_pb2 import SignUpSummary
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, Unavailable
from evenhand_runtime.settings import Settings
from evenhand_sheets.writing import XLSX_MEDIA_TYPE

CLEARED_DUTY = "cleared"


class DeskHandlers:
    def __init__(
        self, journals: Journals, owed: Duties, peers: Peers, settings: Settings, entries: EntryHandlers
    ) -> None:
        self._journals, self._owed, self._peers, self._settings = journals, owed, peers, settings
        self._entries = entries
        self._list = EntryList(journals, owed)
        self.contacts = SignUpContacts(journals)

    def _summary(self, event_id: str, places: Places) -> SignUpSummary | None:
        url = play_url(self._settings, event_id, "sign-up")
        return None if places.state.sign_up is None else places.summary(url)

    async def set_sign_up(self, request: pb.SetSignUpRequest, caller: Caller) -> pb.SetSignUpResponse:
        event_id = request.event_id
        async with self._owed.owed(event_id, duties.INDEX):
            await self._journals.change_event(
                event_id, caller.stamp(), lambda state: settings.set_sign_up(state, request)
            )
        return pb.SetSignUpResponse(sign_up=self._summary(event_id, await self._list.places(event_id)))

    async def list_sign_ups(self, request: pb.ListSignUpsRequest, caller: Caller) -> pb.ListSignUpsResponse:
        event_id = request.event_id
        federation_id = (await self._journals.event_for(caller, event_id)).federation_id
        register = await self._journals.register(federation_id, JUST_READ_SECONDS)
        places = await self._list.places(event_id)
        held = places.sign_ups
        version = places.state.version + held.version + register.version
        if version == request.known_version:
            return pb.ListSignUpsResponse(unchanged=True)
        return pb.ListSignUpsResponse(
            version=version,
            sign_up=self._summary(event_id, places),
            people=lists.people_of(places, register),
            clearings=[
                pb.SignUpClearing(clearing=number, at_ms=at_ms, count=held.still_cleared[number])
                for number, at_ms in enumerate(held.cleared_at_ms, 1)
                if held.still_cleared[number]
            ],
            can_draw=not (has_started(places.state) or places.state.is_meet),
        )

    async def download_sign_ups(
        self, request: pb.DownloadSignUpsRequest, caller: Caller
    ) -> pb.DownloadSignUpsResponse:
        listed = await self.list_sign_ups(pb.ListSignUpsRequest(event_id=request.event_id), caller)
        details = (await self._journals.event_for(caller, request.event_id)).details
        contacts = await self.contacts.of_event(request.event_id)
        content = await to_thread(lists.workbook, listed.people, contacts, details.time_zone or "UTC")
        name = f"{file_stem(details.name)}-sign-ups.xlsx"
        return pb.DownloadSignUpsResponse(file=File(name=name, media_type=XLSX_MEDIA_TYPE, content=content))

    async def get_sign_up_contact(
        self, request: pb.GetSignUpContactRequest, caller: Caller
    ) -> pb.GetSignUpContactResponse:
        (await self._list.places(request.event_id)).require_known(request.player_id)
        return pb.GetSignUpContactResponse(
            contact=await self.contacts.get(request.event_id, request.player_id)
        )

    async def mark_sign_ups(self, request: pb.MarkSignUpsRequest, caller: Caller) -> pb.MarkSignUpsResponse:
        event_id, stamp, ids, chosen = request.event_id, caller.stamp(), request.player_ids, request.mark
        fields.number(len(ids), "player_ids", 1, limits.MARKS_AT_ONCE)

        def decide(places: Places) -> list[SignUpRecord]:
            return marks.mark(places, ids, chosen)

        places = await self._list.places(event_id)
        records = decide(places)
        if chosen == marks.DECLINE:
            check = await loss_check(self._journals, self._peers, request)
            async with self._list.changing(event_id):
                await self._list.leave(event_id, stamp, ids, DECLINED, check, decide)
        elif newcomers := marks.to_enter(places, ids, chosen, records):
            await self._mark_and_enter(request, caller, places, newcomers)
        elif any(record.WhichOneof("kind") in ("queued", "placed") for record in records):
            async with self._owed.owed(event_id, duties.INDEX):
                await self._list.record(event_id, stamp, decide)
        else:
            await self._list.record(event_id, stamp, decide)
        if chosen == marks.ENTER:
            await self._bring_back(request, caller)
        places = await self._list.places(event_id)
        return pb.MarkSignUpsResponse(standings=map(places.standing, ids))

    async def _mark_and_enter(
        self, request: pb.MarkSignUpsRequest, caller: Caller, places: Places, newcomers: Sequence[str]
    ) -> None:
        event_id, stamp, ids, chosen = request.event_id, caller.stamp(), request.player_ids, request.mark
        entries = await self._list.entries_for(places, newcomers)
        check = await loss_check(self._journals, self._peers, request)
        decide = check.guarding(lambda state: entering.enter(state, entries))
        decide(places.state)  # So that nothing is marked if the entries are refused.
        async with self._list.changing(event_id):
            places = await self._list.record(event_id, stamp, lambda places: marks.mark(places, ids, chosen))
            entries = await self._list.entries_for(places, marks.to_enter(places, ids, chosen))
            await self._list.enter(event_id, stamp, [entry.player_id for entry in entries], decide)

    async def _bring_back(self, request: pb.MarkSignUpsRequest, caller: Caller) -> None:
        entries = (await self._journals.event(request.event_id)).roster.entries
        for key in [key for key in request.player_ids if key in entries and entries[key].status in GONE]:
            back = ReinstateEntryRequest(event_id=request.event_id, player_id=key, reason="Given a place")
            if request.HasField("consent"):
                back.consent.CopyFrom(request.consent)
            await self._entries.reinstate_entry(back, caller)

    async def clear_sign_ups(
        self, request: pb.ClearSignUpsRequest, caller: Caller
    ) -> pb.ClearSignUpsResponse:
        answer = pb.ClearSignUpsResponse()

        def decide(places: Places) -> list[SignUpRecord]:
            ids = marks.to_clear(places, request)
            through = len(places.sign_ups.everyone)
            answer.CopyFrom(pb.ClearSignUpsResponse(cleared=map(places.standing, ids), through=through))
            return records_of("cleared", ids)

        if decide(await self._list.places(request.event_id)) and not request.preview:
            async with self._owed.owed(request.event_id, duties.INDEX, CLEARED_DUTY):
                await self._list.record(request.event_id, caller.stamp(), decide)
        return answer

    async def restore_sign_ups(
        self, request: pb.RestoreSignUpsRequest, caller: Caller
    ) -> pb.RestoreSignUpsResponse:
        async with self._owed.owed(request.event_id, duties.INDEX):
            await self._list.record(
                request.event_id,
                caller.stamp(),
                lambda places: marks.restore(places.sign_ups, request.clearing),
            )
        return pb.RestoreSignUpsResponse()

    async def draw_those_who_came(
        self, request: pb.DrawThoseWhoCameRequest, caller: Caller
    ) -> pb.DrawThoseWhoCameResponse:
        event_id, stamp = request.event_id, caller.stamp()
        register = await self._journals.register((await self._journals.event(event_id)).federation_id)
        places = await self._list.places(event_id)
        state, version, roll = places.state, places.state.version, roll_call.call_roll(places)
        trial = roll_call.after_roll_call(places, register, roll)
        answer = pb.DrawThoseWhoCameResponse(
            no_shows=map(places.standing, roll.absent),
            promoted=map(places.standing, roll.promoted),
            players=len(trial.state.roster.playing()),
            based_on=roll.fingerprint,
            short_teams=roll_call.short_teams(trial.state),
        )
        urn = None
        if state.creation.format == DUPLICATE:
            urn = draws.fill_urn(
                trial.state, 1, request.clubs_apart if request.HasField("clubs_apart") else None
            )
            if draws.can_part_clubmates(trial.state, 1):
                answer.clubs_apart = state.clubs_apart
        is_repeat = bool(state.sessions) and roll.is_empty
        if request.preview or is_repeat:
            return answer
        if request.based_on not in ("", roll.fingerprint):
            raise _check_in_changed()
        if urn:
            draw = await to_thread(urn.draw, draws.choose_seed(state, DrawSeatsRequest(session=1)))
            trial.add(draws.draw_records(trial.state, 1, draw, "Those who came"))

        def decide_event(state: EventState) -> list[EventRecord]:
            if state.version != version:
                raise Unavailable("busy", "The event changed while the draw was made. Try again.")
            return trial.records

        def decide_sign_ups(places: Places) -> list[SignUpRecord]:
            if roll_call.call_roll(places) != roll:
                raise _check_in_changed()
            return roll_call.sign_up_records(places, roll)

        check = replace(await loss_check(self._journals, self._peers, request), sign_ups=0)
        check.guarding(decide_event)(state)  # So that nobody is marked if the draw is refused.
        async with self._list.changing(event_id):
            await self._list.record(event_id, stamp, decide_sign_ups)
            await self._list.enter(event_id, stamp, roll.newcomers, check.guarding(decide_event))
        return answer


def _check_in_changed() -> Conflict:
    return Conflict("check_in_changed", "Someone has come or gone since this was shown. Look at it again.")
