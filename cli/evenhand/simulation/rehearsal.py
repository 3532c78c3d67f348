"""A simulated director: sets an event up, and takes it from session to session through the API."""

import asyncio
import time
import uuid
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from typing import Any

from evenhand.client import Client
from evenhand.simulation.phone import SimulatedPhone
from evenhand.simulation.phone_session import play_phones
from evenhand.simulation.script import NO_MISHAPS, Mishaps
from evenhand.simulation.table import SessionInPlay, SimulatedTable
from evenhand.simulation.together import together
from evenhand_proto.v1 import events_pb2 as events
from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest, GrantRoleRequest
from evenhand_proto.v1.card_room_pb2 import GetDecksRequest
from evenhand_proto.v1.entries_pb2 import Entry, SetEntriesRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest, ResolveFlagRequest
from evenhand_proto.v1.passes_pb2 import MakeJoinCodesRequest
from evenhand_proto.v1.players_pb2 import MakePlayerLinksRequest
from evenhand_runtime.errors import Conflict

POLL_SECONDS = 0.1
CLOSING_SECONDS = 120


@dataclass
class Rehearsal:
    director: Client
    event_id: str
    seed: str
    mishaps: Mishaps = NO_MISHAPS
    # By table and role.
    join_codes: dict[tuple[int, str], str] = field(default_factory=dict)
    _devices: dict[tuple[int, str], Client] = field(default_factory=dict, init=False)
    # By player, in the order in which they opened their links.
    phones: dict[str, SimulatedPhone] = field(default_factory=dict, init=False)

    @classmethod
    async def create(
        cls,
        admin: Client,
        entries: Sequence[Entry],
        seed: str = "1",
        name: str = "Rehearsal",
        mishaps: Mishaps = NO_MISHAPS,
        **event: Any,
    ) -> "Rehearsal":
        """`event` holds further fields of CreateEventRequest, such as `preset` or `settings`."""
        account = (await admin.access.get_own_account(GetOwnAccountRequest())).account
        request = events.CreateEventRequest(federation_id=account.federation_id, rehearsal=True, **event)
        request.request_id = request.request_id or uuid.uuid4().hex
        request.details.name, request.rehearsal_secret = name, seed
        created = (await admin.events.create_event(request)).event
        wants_decks = request.HasField("settings") and not request.settings.HasField("phones")
        if not created.rehearsal or (wants_decks and created.settings.HasField("phones")):
            raise Conflict("id_reused", "That request_id has created a different event. Use a new one.")
        event_id = created.event_id
        rehearsal = cls(admin, event_id, seed, mishaps)
        has_decks = not created.settings.HasField("phones") or bool(created.settings.deck_sessions)
        if has_decks:
            grant = GrantRoleRequest(
                event_id=event_id, account_id=account.account_id, role="card_room", hold_both=True
            )
            grant.reason = "Simulated players must see their cards"
            await admin.staff.grant_role(grant)
        if entries and not created.players:
            await admin.entries.set_entries(SetEntriesRequest(event_id=event_id, entries=entries))
            await admin.events.approve_conditions(events.ApproveConditionsRequest(event_id=event_id))
        if entries and has_decks:
            await rehearsal._make_join_codes()
        return rehearsal

    async def _make_join_codes(self) -> None:
        made = await self.director.passes.make_join_codes(MakeJoinCodesRequest(event_id=self.event_id))
        self.join_codes |= {(code.table, code.role): code.code for code in made.codes}

    async def open_link(self, code: str) -> SimulatedPhone:
        visitor = self.director.holding("")
        phone = await SimulatedPhone.open_link(
            visitor, self.event_id, code, self.seed, self.mishaps.wild_players
        )
        self.phones[phone.player_id] = phone
        return phone

    async def hand_out_links(self) -> None:
        """Every entrant who has no phone yet opens their link on one."""
        request = MakePlayerLinksRequest(event_id=self.event_id)
        for link in (await self.director.player_links.make_player_links(request)).links:
            if link.player_id not in self.phones:
                await self.open_link(link.code)

    async def device(self, table: int, role: str) -> Client:
        if (table, role) not in self.join_codes:  # A draw has added a table (C3).
            await self._make_join_codes()
        if (table, role) not in self._devices:
            self._devices[table, role] = await self.director.join(
                self.join_codes[table, role], f"Simulated {role}"
            )
        return self._devices[table, role]

    async def next_step(self) -> running.GetNextStepResponse:
        return await self.director.running.get_next_step(running.GetNextStepRequest(event_id=self.event_id))

    async def start_session(self, session: int) -> None:
        this: dict[str, Any] = {"event_id": self.event_id, "session": session}
        await self.director.running.draw_seats(running.DrawSeatsRequest(**this))
        await self.director.running.start_session(running.StartSessionRequest(**this))

    async def tables(self, session: int, leaving: Container[int] = ()) -> list[SimulatedTable]:
        """Those of an open session. They play when they are told to."""
        asking = GetDecksRequest(event_id=self.event_id, session=session)
        cards = {
            deck.cards.deal: deck.cards for deck in (await self.director.card_room.get_decks(asking)).decks
        }
        play = SessionInPlay(self.event_id, session, self.seed, cards, self.director, self.mishaps)
        return [
            SimulatedTable(
                play, table, await self.device(table, "recorder"), await self.device(table, "dealer")
            )
            for table in range(1, (await self.next_step()).event.sessions[session - 1].tables + 1)
            if table not in leaving
        ]

    async def open_session(self, session: int) -> list[SimulatedTable]:
        await self.start_session(session)
        return await self.tables(session)

    async def play_session(
        self, session: int, last_deal: int | None = None, on_hand: Callable[[], None] | None = None
    ) -> None:
        """An open session, with decks or on phones, until every table has finished that deal, or all."""
        rules = (await self.next_step()).event.sessions[session - 1].rules
        if not rules.HasField("phones"):
            await play_tables(await self.tables(session), last_deal, on_hand)
            return
        if not self.phones:
            await self.hand_out_links()
        await play_phones(self.phones.values(), session, last_deal or rules.deals, on_hand)

    async def close_session(self, session: int) -> None:
        """Once its tables have finished: settles their flags, ends the time for protests, and closes."""
        this: dict[str, Any] = {"event_id": self.event_id, "session": session}
        for flag in (await self.director.floor.get_floor(GetFloorRequest(**this))).flags:
            if flag.blocks_closing:
                resolution = ResolveFlagRequest(
                    table=flag.table, flag=flag.flag, reason="Seen at the table", **this
                )
                await self.director.floor.resolve_flag(resolution)
        give_up_at = time.monotonic() + CLOSING_SECONDS
        # A table whose last players are put out finishes only when that verdict arrives.
        while (await self.next_step()).step == running.STEP_KIND_PLAY and time.monotonic() < give_up_at:
            await asyncio.sleep(POLL_SECONDS)
        await self.director.running.announce_results(running.AnnounceResultsRequest(seconds=0, **this))
        closed = await self.director.running.finish_session(running.FinishSessionRequest(**this))
        if closed.session.phase != events.SESSION_PHASE_CLOSED:
            raise Conflict("not_closed", f"Session {session} did not close.")

    async def play_event(self, on_hand: Callable[[], None] | None = None) -> None:
        """Every session that is left, up to the final places."""
        while (step := await self.next_step()).step != running.STEP_KIND_FINISHED:
            await self.start_session(step.session)
            await self.play_session(step.session, on_hand=on_hand)
            await self.close_session(step.session)


async def play_tables(
    tables: Sequence[SimulatedTable], last_deal: int | None = None, on_hand: Callable[[], None] | None = None
) -> None:
    await together(table.play_through(last_deal, on_hand) for table in tables)
