"""Notices deals that spectators were shown, and whose play the store has since lost.

The witness keeps how many deals each open session has released. After the close, dealing answers for it.
"""

import re
from contextlib import suppress

from evenhand_proto.v1.incidents_pb2 import Incident
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_CLOSED
from evenhand_recording.journals import Journals, journal_name
from evenhand_recording.state import Play
from evenhand_runtime.errors import LaterRelease, Unavailable
from evenhand_runtime.integrity.incidents import DEALS_RELEASED, Incidents
from evenhand_runtime.integrity.witness import Witness
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal, Store

PREFIX = "released."
KEY = re.compile(r"released\.([^.]+)\.([0-9]+)")
SAVE_SECONDS = 1.0
COUNT_BYTES = 2


# An event and one of its sessions.
Session = tuple[str, int]


def _key(session: Session) -> str:
    return f"{PREFIX}{session[0]}.{session[1]}"


class ReleasedDeals:
    def __init__(self, journals: Journals, store: Store, witness: Witness) -> None:
        self._journals, self._witness = journals, witness
        self._incidents = Incidents(store)
        self._counts: dict[Session, int] = {}
        self._unsaved: set[Session] = set()
        self._closed: set[Session] = set()
        journals.on_commit.append(self._note)

    def _note(self, event_id: str, play: Play) -> None:
        session = event_id, play.number
        if play.phase == PLAY_PHASE_CLOSED:
            self._closed.add(session)
        elif play.released > self._counts.get(session, 0):
            self._counts[session] = play.released
            if not self._witness.put_at_once(_key(session), play.released.to_bytes(COUNT_BYTES)):
                self._unsaved.add(session)

    async def save(self) -> None:
        for session in list(self._unsaved):
            if count := self._counts.get(session):
                await self._witness.put(_key(session), count.to_bytes(COUNT_BYTES))
            if self._counts.get(session) == count:
                self._unsaved.discard(session)
        for session in list(self._closed):
            for incident in await self._noted(session):
                await self._incidents.end(incident)
            await self._witness.delete(_key(session))
            self._counts.pop(session, None)
            self._closed.discard(session)

    async def review(self, only_event: str = "") -> None:
        """An event that has come to be served or arrived in a file; or all, as after a loss."""
        with suppress(Unavailable):
            for key in await self._witness.keys(f"{PREFIX}{only_event}." if only_event else PREFIX):
                if named := KEY.fullmatch(key):
                    session = named[1], int(named[2])
                    saved = int.from_bytes((await self._witness.get(key))[:COUNT_BYTES])
                    self._counts[session] = max(saved, self._counts.get(session, 0))
        for session, count in list(self._counts.items()):
            if only_event in ("", session[0]):
                with suppress(DamagedJournal, LaterRelease):
                    await self._review(session, count)

    async def _review(self, session: Session, count: int) -> None:
        event_id, number = session
        play = await self._journals.plays.load(event_id, journal_name(number))
        self._note(event_id, play)
        # Also one that closed a moment ago, and whose event has been deleted since.
        if session in self._closed:
            return
        deals = range(play.released + 1, count + 1)
        if set(deals).difference(*(one.deals for one in await self._noted(session))):
            log.error("released_deals_lost", event_id=event_id, session=number)
            lost = Incident(kind=DEALS_RELEASED, event_id=event_id, session=number, deals=deals)
            await self._incidents.note(lost)

    async def _noted(self, session: Session) -> list[Incident]:
        event_id, number = session
        found = await self._incidents.all(event_id)
        return [one for one in found if one.kind == DEALS_RELEASED and one.session == number]
