"""PlayerLinkService."""

from contextlib import AbstractAsyncContextManager

from evenhand_directing import duties, fields, limits
from evenhand_directing.access.interface import new_device_credential
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import WITH_PAGES, EventState
from evenhand_directing.identifiers import id_for_request, new_id, new_secret
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.member_links.handing_out import LinkDesk
from evenhand_directing.nights import attendance, field
from evenhand_directing.passes import codes, door, links
from evenhand_directing.passes.links import PLAYER, Links
from evenhand_directing.passes.revocations import send_revocations
from evenhand_directing.passes.state import Passes
from evenhand_directing.peers import Peers
from evenhand_directing.players import embargo, link_lists, playing_directors
from evenhand_directing.players.pages import require_pages
from evenhand_directing.sign_ups.state import is_sign_up
from evenhand_proto.v1 import players_pb2 as pb
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, Forbidden, Invalid, Unavailable
from evenhand_runtime.limits import RateLimiter, network_of
from evenhand_runtime.settings import Settings


class LinkHandlers:
    def __init__(self, journals: Journals, duties: Duties, peers: Peers, settings: Settings) -> None:
        self._journals = journals
        self._duties = duties
        self._peers = peers
        self._settings = settings
        self._desk = LinkDesk(journals, duties, settings)
        burst, per_second = limits.TAKEOVERS
        self._takeovers = RateLimiter(per_second, burst, "changes of device with this link")

    async def make_player_links(
        self, request: pb.MakePlayerLinksRequest, caller: Caller
    ) -> pb.MakePlayerLinksResponse:
        state = require_pages(await self._journals.event(request.event_id))
        passes = await self._journals.change_passes(
            request.event_id,
            caller.stamp(),
            lambda passes: links.make_links(passes.links, link_lists.linked_players(state)),
        )
        listed = link_lists.link_list(self._settings, request.event_id, state, passes.links)
        for link in listed:
            if not embargo.may_see_link(state, caller, passes.links.of_player[link.player_id]):
                link.code, link.url, link.withheld = "", "", True
        await self._add_member_links(request.event_id, caller, listed)
        return pb.MakePlayerLinksResponse(links=listed)

    async def replace_player_link(
        self, request: pb.ReplacePlayerLinkRequest, caller: Caller
    ) -> pb.ReplacePlayerLinkResponse:
        event_id, reason = request.event_id, fields.reason(request.reason, required=False)
        state = require_pages(await self._journals.event(event_id))
        entry = state.roster.entry(request.player_id)
        if entry.house:
            raise Conflict(
                "house_player", f"{entry.name} is a house player, and has no link.", name=entry.name
            )
        async with self._revoking(event_id, entry.player_id):
            passes = await self._journals.change_passes(
                event_id,
                caller.stamp(),
                lambda passes: links.replace_link(passes.links, entry.player_id, entry.name, reason),
            )
        link = link_lists.described(self._settings, event_id, state, passes.links.of_player[entry.player_id])
        await self._desk.replace_for_entry(event_id, caller.stamp(), entry.player_id, reason)
        await self._add_member_links(event_id, caller, [link])
        return pb.ReplacePlayerLinkResponse(link=link)

    async def _add_member_links(self, event_id: str, caller: Caller, listed: list[pb.PlayerLink]) -> None:
        may_see = {link.player_id: not link.withheld for link in listed}
        own = await self._desk.for_entries(event_id, caller.stamp(), may_see)
        for link in listed:
            if link.player_id in own:
                link.member_link.CopyFrom(own[link.player_id])

    async def open_player_link(
        self, request: pb.OpenPlayerLinkRequest, caller: Caller
    ) -> pb.OpenPlayerLinkResponse:
        event_id, code = request.event_id, codes.as_stored(request.code[: limits.NAME_LETTERS])
        device_id = fields.line(
            request.device_id, "device_id", most=limits.REQUEST_ID_LETTERS, required=False
        )
        # A device that gives no id is a new one each time.
        device_id = device_id or new_secret()
        passes = await self._journals.passes(event_id)
        if code not in passes.links.by_code:
            sign_up = (await self._journals.sign_ups(event_id)).by_code.get(code)
            if sign_up and not passes.links.code_of(sign_up.form.player_id):
                raise _not_entered()
        link = passes.links.link_with(code)
        player_id, member_link_id = link.player_id, link.member_link_ids.get(code)
        state = await self._journals.event(event_id)
        entry = state.roster.entries.get(player_id)
        named = entry or passes.door.requests.get(player_id)
        if is_sign_up(player_id) and not (entry and state.creation.format in WITH_PAGES):
            raise _not_entered()
        if not named:
            raise links.link_refused()

        def credential_of(pass_id: str) -> tuple[str, bytes]:
            """The same on a repeat, so that neither answer to a double tap ends the other."""
            return new_device_credential(event_id, passes.links.salted("pass", pass_id, device_id).hex())

        opening = PassRecord.LinkOpened(player_id=player_id, pass_id=new_id(), member_link_id=member_link_id)
        opening.credential_hash = credential_of(opening.pass_id)[1]
        opening.device_hash = passes.links.salted("device", device_id)
        if caller.address:
            opening.address_hash = passes.links.salted("address", network_of(caller.address))
        _require_no_directors_device(state, passes.links, opening)
        in_play = bool(embargo.session_in_play(state))
        pass_id = await self._hold_seat(event_id, code, opening, entry.name if entry else "", in_play)
        return pb.OpenPlayerLinkResponse(
            credential=credential_of(pass_id)[0],
            player_id=player_id,
            name=named.name,
            event_name=state.details.name,
        )

    async def _hold_seat(
        self, event_id: str, code: str, opening: PassRecord.LinkOpened, name: str, in_play: bool
    ) -> str:
        """The id of the device's pass. It answers once recording refuses the seat's earlier ones."""
        stamp = Caller(opening.pass_id, name).stamp(PLAYER)

        def take(passes: Passes) -> list[PassRecord]:
            return links.open_link(passes.links, code, opening, in_play)

        def take_if_free(passes: Passes) -> list[PassRecord]:
            return [] if passes.links.link_with(code).holder else take(passes)

        link = (await self._journals.change_passes(event_id, stamp, take_if_free)).links.link_with(code)
        if not links.is_held_by(link, opening.device_hash):
            self._takeovers.take(code)
            async with self._revoking(event_id, link.player_id):
                link = (await self._journals.change_passes(event_id, stamp, take)).links.link_with(code)
        elif len(link.passes) > 1:  # This may repeat a call that failed before recording was told.
            await send_revocations(self._journals, self._peers, event_id, link.player_id)
        if not (link.holder and links.is_held_by(link, opening.device_hash)):
            raise Unavailable("busy", "Another device opened this link at the same moment. Try again.")
        return link.holder.pass_id

    def _revoking(self, event_id: str, player_id: str) -> AbstractAsyncContextManager[None]:
        return self._duties.owed(event_id, duties.about(duties.REVOCATIONS, player_id), urgent=True)

    async def list_revoked_passes(
        self, request: pb.ListRevokedPassesRequest, caller: Caller
    ) -> pb.ListRevokedPassesResponse:
        revoked = (await self._journals.passes(request.event_id)).links.revoked
        return pb.ListRevokedPassesResponse(pass_ids=revoked[max(request.offset, 0) :], total=len(revoked))

    async def play_as_director(
        self, request: pb.PlayAsDirectorRequest, caller: Caller
    ) -> pb.PlayAsDirectorResponse:
        event_id = request.event_id
        state = require_pages(await self._journals.event(event_id, JUST_READ_SECONDS))
        if state.is_meet:
            raise Conflict("plays_by_link", "In a meet, a director plays by their link like anyone else.")
        await playing_directors.require_unseen_cards(self._journals, self._peers, event_id, caller.subject)
        player_id = request.player_id or state.playing_directors.get(caller.subject, "")
        if not request.player_id and player_id not in state.roster.entries:
            player_id = await self._enter_director(caller, request.name or caller.name)
        link = await playing_directors.play_as_director(
            self._journals, self._settings, event_id, caller, player_id
        )
        return pb.PlayAsDirectorResponse(link=link)

    async def _enter_director(self, caller: Caller, name: str) -> str:
        player_id = f"d{id_for_request(caller.subject, caller.event_id)[:10]}"
        entry = Entry(player_id=player_id, name=fields.line(name, "name"))

        def decide(state: EventState) -> list[EventRecord]:
            if not field.is_night(state):
                raise Invalid("bad_player", "Say which entry is yours, in player_id.")
            others = (one.name for one in state.roster.entries.values() if one.player_id != player_id)
            door.require_free_name(entry.name, others)
            return attendance.admit(state, [entry])

        async with self._duties.owed(caller.event_id, duties.INDEX, duties.PLAN):
            await self._journals.change_event(caller.event_id, caller.stamp("director"), decide)
        return player_id


def _not_entered() -> Conflict:
    """A pass would let a flood of sign-ups use up the players' rates."""
    return Conflict("not_entered", "You have signed up, and have no player's page yet.")


def _require_no_directors_device(state: EventState, held: Links, opening: PassRecord.LinkOpened) -> None:
    """The director can hand a link out, so their own phone must not take it and show another hand."""
    for player_id in state.playing_directors.values():
        link = held.of_player.get(player_id)
        if link and player_id != opening.player_id and links.is_held_by(link, opening.device_hash):
            message = "The director plays on this device, so it cannot open another player's link."
            raise Forbidden("directors_device", message)
