"""Keeps each followed floor up to date: a flag or a pause at once, and progress and the clock in steps."""

import asyncio
from contextlib import ExitStack

from evenhand_recording.decisions.checks import require_opened
from evenhand_recording.journals import Journals, journal_name
from evenhand_recording.presence import Heard, Presence
from evenhand_recording.state import Play
from evenhand_recording.views.floor import Onlooker, floor
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal
from evenhand_runtime.live import Follower, Part, Rooms
from evenhand_runtime.logs import log

STEP_SECONDS = 2.0
# What is urgent waits this long for whatever else comes with it.
GATHER_SECONDS = 0.1


class _Floor:
    def __init__(
        self,
        event_id: str,
        play: Play,
        presence: Presence,
        heard: Heard,
        with_resolved: bool,
        onlooker: Onlooker,
    ) -> None:
        self._event_id, self._play, self._session = event_id, play, play.number
        self._presence, self._heard, self._with_resolved = presence, heard, with_resolved
        self._onlooker, self._news = onlooker, self._urgent()
        self.part = Part(floor(play, heard, now_ms(), with_resolved, onlooker))
        self._timer = asyncio.get_running_loop().call_later(STEP_SECONDS, self.update)
        self._is_hurrying = False

    def _urgent(self) -> object:
        """Most steps by a director leave a line in the audit trail."""
        play = self._play
        return (
            play.phase,
            play.feed.version,
            len(play.audit),
            sum([len(one.flags) + len(one.extra_flags) for one in play.tables.values()]),
        )

    def observe(self, play: Play) -> None:
        self._play = play
        if not self._is_hurrying and self._urgent() != self._news:
            self._is_hurrying = True
            self._update_after(GATHER_SECONDS)

    def update(self) -> None:
        try:
            self.rebuild()
        except Refusal as refusal:
            self.part.refuse(refusal)
        except Exception:
            log.exception("floor_not_followed")
            self.part.fail()

    def rebuild(self) -> None:
        self._news, self._is_hurrying = self._urgent(), False
        self._update_after(STEP_SECONDS)
        require_opened(self._play)  # A deletion or a restore can take the session away.
        heard = self._presence.add_heard(self._event_id, self._session, self._heard)
        self.part.set(floor(self._play, heard, now_ms(), self._with_resolved, self._onlooker))

    def _update_after(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.update)

    def stop(self) -> None:
        self._timer.cancel()


class LiveFloors:
    def __init__(self, journals: Journals, presence: Presence) -> None:
        self._journals = journals
        self._presence = presence
        self._floors: Rooms[_Floor] = Rooms()
        self.close = self._floors.close

    async def follow(
        self,
        follower: Follower,
        event_id: str,
        session: int,
        with_resolved: bool,
        onlooker: Onlooker | None = None,
    ) -> None:
        looking = onlooker or Onlooker()
        heard = await self._presence.of_session(event_id, session)
        play = await self._journals.load(event_id, session)

        def make(resources: ExitStack) -> _Floor:
            made = _Floor(event_id, play, self._presence, heard, with_resolved, looking)
            resources.callback(made.stop)
            resources.enter_context(
                self._journals.plays.observing(event_id, journal_name(session), made.observe, made.part.fail)
            )
            return made

        followed = self._floors.enter(follower, (event_id, session, with_resolved, looking.plays), make)
        followed.rebuild()
        follower.show(followed.part)
