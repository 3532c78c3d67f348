"""SignUpService. Strangers call it, so a refusal costs no write, and nobody gets a token from it."""

from contextlib import suppress

from evenhand_directing import duties, limits
from evenhand_directing.duties import Duties
from evenhand_directing.events.losses import loss_check_for
from evenhand_directing.events.state import WITH_PAGES
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.member_links.opening import member_with_code
from evenhand_directing.members.contacts import checked_contact
from evenhand_directing.passes import codes, links
from evenhand_directing.peers import Peers
from evenhand_directing.running import plan
from evenhand_directing.sign_ups import applications
from evenhand_directing.sign_ups.contacts import SignUpContacts
from evenhand_directing.sign_ups.entry_list import WITHDREW, EntryList
from evenhand_directing.sign_ups.members import bars_another, player_of
from evenhand_directing.sign_ups.places import Places, has_started, places_of
from evenhand_directing.sign_ups.state import ACTIVE, records_of
from evenhand_proto.v1 import sign_ups_pb2 as pb
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, NotFound
from evenhand_runtime.limits import RateLimiter
from evenhand_runtime.settings import Settings


class SignUpHandlers:
    def __init__(self, journals: Journals, owed: Duties, peers: Peers, settings: Settings) -> None:
        self._journals, self._owed, self._peers, self._settings = journals, owed, peers, settings
        self._list = EntryList(journals, owed)
        self._contacts = SignUpContacts(journals)
        self._of_address = RateLimiter(*limits.SIGN_UP_RATE_AN_ADDRESS, "sign-ups from this address")
        self._of_event = RateLimiter(*limits.SIGN_UP_RATE_AN_EVENT, "sign-ups for this event")

    async def _places(self, event_id: str, max_age_seconds: float = 0) -> Places:
        try:
            applications.settings_of(await self._journals.event(event_id, max_age_seconds))
        except NotFound:
            raise applications.no_sign_up() from None
        return await self._list.places(event_id, max_age_seconds)

    async def get_sign_up_form(
        self, request: pb.GetSignUpFormRequest, caller: Caller
    ) -> pb.GetSignUpFormResponse:
        places = await self._places(request.event_id, JUST_READ_SECONDS)
        state = places.state
        form = pb.GetSignUpFormResponse(
            event_name=state.details.name,
            sign_up=places.summary(),
            conditions=state.conditions,
            needs_team=plan.is_team_cup(state.settings),
            time_zone=state.details.time_zone,
            now_ms=now_ms(),
            federation_id=state.federation_id,
        )
        form.conditions.ClearField("approved")  # It names an account.
        return form

    async def sign_up(self, request: pb.SignUpRequest, caller: Caller) -> pb.SignUpResponse:
        event_id, stamp, member_code = request.event_id, Caller().stamp(links.PLAYER), request.member_code
        state, contact = (await self._places(event_id)).state, checked_contact(request.contact)
        member = None
        if member_code:
            member = await member_with_code(self._journals, state.federation_id, member_code)
            register = await self._journals.register(state.federation_id, JUST_READ_SECONDS)
        form = applications.checked_form(state, request, member, caller.address)

        def decide(places: Places) -> list[SignUpRecord]:
            if member and bars_another(places, player_of(places, register, event_id, member.member_id)):
                return []
            return applications.sign_up(places, form, stamp.at_ms)

        places = places_of(state, await self._journals.sign_ups(event_id, JUST_READ_SECONDS))
        if is_new := bool(decide(places)):
            self._count_write(event_id, form.address_group)
            async with self._owed.owed(event_id, duties.INDEX):
                places = await self._list.record(event_id, stamp, decide)
        code = member_code or places.sign_ups.everyone[form.player_id].form.code
        # A repeat must not hand out a link that the director has replaced.
        player_id = await self._player_with(event_id, code)
        has_news = contact.ListFields() and player_id in places.sign_ups.kept
        if has_news and not (await self._contacts.get(event_id, player_id)).ListFields():
            if not is_new:  # Or giving details and erasing them would have no bound.
                self._count_write(event_id, form.address_group)
            await self._contacts.keep(event_id, player_id, contact)
        return pb.SignUpResponse(code=code)

    def _count_write(self, event_id: str, address_group: str) -> None:
        """The narrower limit comes first, so that one address spends little of the event's."""
        self._of_address.take(f"{event_id}/{address_group}")
        self._of_event.take(event_id)

    async def _player_with(self, event_id: str, code: str) -> str:
        """A sign-up's code holds until the entry has a link, which is the same until it is replaced."""
        code = codes.as_stored(code[: limits.NAME_LETTERS])
        given = (await self._journals.passes(event_id)).links
        if code in given.by_code:
            return given.by_code[code].player_id
        if not (sign_up := (await self._journals.sign_ups(event_id)).by_code.get(code)):
            return await self._player_of_member(event_id, code)
        if given.code_of(sign_up.form.player_id) not in ("", code):
            raise links.link_refused()
        return sign_up.form.player_id

    async def _player_of_member(self, event_id: str, code: str) -> str:
        federation_id = (await self._journals.head(event_id)).federation_id
        with suppress(NotFound):
            member = await member_with_code(self._journals, federation_id, code)
            register = await self._journals.register(federation_id, JUST_READ_SECONDS)
            if key := player_of(await self._list.places(event_id), register, event_id, member.member_id):
                return key
        raise links.link_refused()

    async def _own(self, event_id: str, code: str) -> tuple[Places, str]:
        player_id = await self._player_with(event_id, code)
        places = await self._list.places(event_id, JUST_READ_SECONDS)
        if player_id not in places.statuses and player_id not in places.sign_ups.everyone:
            raise links.link_refused()
        return places, player_id

    async def get_own_sign_up(
        self, request: pb.GetOwnSignUpRequest, caller: Caller
    ) -> pb.GetOwnSignUpResponse:
        event_id = request.event_id
        places, player_id = await self._own(event_id, request.code)
        link = (await self._journals.passes(event_id, JUST_READ_SECONDS)).links.of_player.get(player_id)
        has_contact = bool((await self._contacts.get(event_id, player_id)).ListFields())
        places = places_of(places.state, places.sign_ups)
        state, standing = places.state, places.standing(player_id)
        public_url = f"{self._settings.public_url.rstrip('/')}/events/{event_id}"
        return pb.GetOwnSignUpResponse(
            event_name=state.details.name,
            standing=standing,
            has_page=standing.entered and state.creation.format in WITH_PAGES,
            can_withdraw=_can_withdraw(places, standing),
            public_url="" if state.publication.private else public_url,
            has_contact=has_contact,
            is_meet=state.is_meet,
            opened=bool(link and link.holder),
        )

    async def withdraw_own_sign_up(
        self, request: pb.WithdrawOwnSignUpRequest, caller: Caller
    ) -> pb.WithdrawOwnSignUpResponse:
        event_id = request.event_id
        places, player_id = await self._own(event_id, request.code)
        standing = places.standing(player_id)
        if standing.status not in ACTIVE:
            return pb.WithdrawOwnSignUpResponse()
        if not _can_withdraw(places, standing):
            raise _ask_to_withdraw()

        def decide(places: Places) -> list[SignUpRecord]:
            held = places.sign_ups.kept.get(player_id)
            return records_of("withdrawn", [player_id] if held and held.status in ACTIVE else [])

        check = await loss_check_for(self._journals, self._peers, event_id, frozenset())
        stamp = Caller(name=standing.name if standing.entered else "").stamp(links.PLAYER)
        try:
            async with self._list.changing(event_id):
                await self._list.leave(event_id, stamp, [player_id], WITHDREW, check, decide)
        except Conflict as refusal:
            raise _ask_to_withdraw() from refusal
        return pb.WithdrawOwnSignUpResponse()

    async def erase_sign_up_contact(
        self, request: pb.EraseSignUpContactRequest, caller: Caller
    ) -> pb.EraseSignUpContactResponse:
        player_id = await self._player_with(request.event_id, request.code)
        if (await self._contacts.get(request.event_id, player_id)).ListFields():
            await self._contacts.erase(request.event_id, [player_id])
        return pb.EraseSignUpContactResponse()


def _can_withdraw(places: Places, standing: pb.SignUpStanding) -> bool:
    is_own_doing = standing.status in ACTIVE and standing.signed_up_at_ms > 0
    return is_own_doing and not (standing.entered and has_started(places.state))


def _ask_to_withdraw() -> Conflict:
    return Conflict("ask_to_withdraw", "It is too late to withdraw here. Please tell the director.")
