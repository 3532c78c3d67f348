"""Keeps each followed event's screens on the journal of its current session."""

import asyncio
from contextlib import ExitStack, suppress
from functools import partial

from evenhand_proto.v1 import table_pb2 as pb
from evenhand_recording.decisions.commands import pass_revoked
from evenhand_recording.journals import SESSION_LIST, Journals, SessionList, journal_name
from evenhand_recording.phones.deal_cards import DealCards
from evenhand_recording.phones.player_presence import PlayerPresence
from evenhand_recording.presence import Presence
from evenhand_recording.screens import TABLES_AT_ONCE as TABLES_AT_ONCE
from evenhand_recording.screens import Screens
from evenhand_recording.state import Play
from evenhand_recording.state.places import place_of
from evenhand_recording.views import seat
from evenhand_recording.views import table as views
from evenhand_runtime.errors import Refusal
from evenhand_runtime.live import Follower, Rooms
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal

CARDS_RETRY_SECONDS = 1.0


class _Hall:
    def __init__(self, live: "LiveTables", event_id: str, resources: ExitStack) -> None:
        self._live, self._journals, self._presence = live, live.journals, live.presence
        self._event_id = event_id
        self.screens = Screens(partial(live.devices, event_id), self._want_cards)
        self._fetching: dict[int, asyncio.Task[None]] = {}
        self._barred: set[str] = set()
        self._barred_in_play = 0
        self._session: int | None = None
        self._watching_play = resources.enter_context(ExitStack())
        self._turning: asyncio.Task[None] | None = None
        resources.callback(
            lambda: [task.cancel() for task in (self._turning, *self._fetching.values()) if task]
        )
        resources.enter_context(
            live.journals.lists.observing(event_id, SESSION_LIST, self._on_list, self._fail)
        )

    @property
    def is_loaded(self) -> bool:
        return self._session is not None

    async def load(self) -> None:
        """Moves to the current session, as the store has it now."""
        while True:
            listed = await self._journals.session_list(self._event_id)
            session = listed.current
            play = await self._journals.plays.load(self._event_id, journal_name(session))
            if session == listed.current:
                break
        if session != self._session:
            self._session = session
            self._watching_play.close()
            watching = self._journals.plays.observing(
                self._event_id, journal_name(session), self._on_play, self._fail
            )
            self._watching_play.enter_context(watching)
        self._bar(listed.barred)
        self._on_play(play)

    def _on_list(self, listed: SessionList) -> None:
        self._bar(listed.barred)
        if self.is_loaded and listed.current != self._session and not self._turning:
            self._turning = asyncio.create_task(self._turn())

    async def _turn(self) -> None:
        try:
            await self.load()
        except (Refusal, DamagedJournal):
            self._fail()
        except Exception:
            log.exception("tables_not_followed")
            self._fail()
        finally:
            self._turning = None

    def _fail(self) -> None:
        self._session = None
        self.screens.fail()

    def _bar(self, subjects: set[str]) -> None:
        if not subjects <= self._barred:
            self._barred |= subjects
            for follower, viewer in self.screens.viewers():
                if viewer.device in subjects:
                    follower.end(pass_revoked())

    def _on_play(self, play: Play) -> None:
        # Every change of phone bars a pass, so the set is not gone through at every action.
        if play is not self.screens.play or len(play.barred) != self._barred_in_play:
            self._barred_in_play = len(play.barred)
            self._bar(play.barred)
        self.screens.show(play)
        self._note_session()

    def _note_session(self) -> None:
        play = self.screens.play
        self._presence.note_session(self._event_id, play.number if views.is_on(play) else 0)

    def _want_cards(self, deal: int) -> None:
        """Of a deal that another replica opened."""
        if self._live.cards and deal not in self._fetching:
            self._fetching[deal] = asyncio.create_task(
                self._fetch_cards(self._live.cards, self.screens.play, deal)
            )

    async def _fetch_cards(self, cards: DealCards, play: Play, deal: int) -> None:
        try:
            await cards.fetch(self._event_id, play, deal)
        except Refusal:
            await asyncio.sleep(CARDS_RETRY_SECONDS)
        del self._fetching[deal]
        self.screens.show_cards()

    def add(self, follower: Follower, number: int, viewer: views.Viewer) -> None:
        if viewer.device in self._barred:
            raise pass_revoked()
        if viewer.player_id:
            self._live.players.connect(self._event_id, viewer.player_id)
            follower.on_end(partial(self._live.players.disconnect, self._event_id, viewer.player_id))
        else:
            self._presence.connect(self._event_id, number, viewer.role)
            follower.on_end(partial(self._presence.disconnect, self._event_id, number, viewer.role))
        self._note_session()
        self.screens.add(follower, number, viewer)


class LiveTables:
    def __init__(
        self,
        journals: Journals,
        presence: Presence,
        players: PlayerPresence | None = None,
        cards: DealCards | None = None,
    ) -> None:
        """Without `cards`, it serves no phones."""
        self.journals, self.presence, self.cards = journals, presence, cards
        self.players = players or PlayerPresence()
        self._halls: Rooms[_Hall] = Rooms()
        self.close = self._halls.close
        presence.on_change = self._show_devices
        self.players.on_change.append(self._show_player)

    def devices(self, event_id: str, play: Play, table: int) -> list[pb.TableDevice]:
        stays = play.roster.at(table) if play.rules.phones else ()
        people = dict.fromkeys(stay.player_id for stay in stays if not stay.house)
        return self.presence.devices(event_id, table) + [
            pb.TableDevice(role="player", player_id=one, connected=self.players.is_connected(event_id, one))
            for one in people
        ]

    def _show_devices(self, event_id: str, table: int) -> None:
        if hall := self._halls.get(event_id):
            hall.screens.show_devices(table)

    def _show_player(self, event_id: str, player_id: str) -> None:
        if hall := self._halls.get(event_id):
            for stay in hall.screens.play.roster.stays_of(player_id):
                hall.screens.show_devices(stay.table)

    async def follow(self, follower: Follower, event_id: str, table: int, viewer: views.Viewer) -> Play:
        """A player's table is found from the seating."""
        hall = self._halls.enter(follower, event_id, partial(_Hall, self, event_id))
        table = hall.screens.table_of(viewer.player_id) if viewer.player_id else table
        # A screen that comes from another replica may be ahead of this one, and must never be taken back.
        if not (hall.is_loaded and hall.screens.has_shown(table, follower.cursor)):
            await hall.load()
        if self.cards and (
            deal := seat.deal_lacking_cards(hall.screens.play, place_of(hall.screens.play, viewer.player_id))
        ):
            with suppress(Refusal):  # The table is shown meanwhile, and the cards follow.
                await self.cards.fetch(event_id, hall.screens.play, deal)
        hall.add(follower, table, viewer)
        return hall.screens.play
