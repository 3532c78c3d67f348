"""A whole simulated meet, from its qualifiers to its medal table."""

import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

from rich.progress import Progress

from evenhand.client import Client
from evenhand.simulation.meet_contest import SimulatedContest
from evenhand.simulation.meet_finals import play_dou_dizhu, play_knockout
from evenhand.simulation.meet_freeze_out import play_freeze_out
from evenhand.simulation.meet_qualifier import play_qualifier
from evenhand.simulation.meet_rooms import enter_players, open_all_hours, play_room
from evenhand.simulation.together import together
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.entries_pb2 import ListEntriesRequest, WithdrawEntryRequest
from evenhand_proto.v1.meets_pb2 import CreateMeetRequest, GetMeetRequest, Meet
from evenhand_rules.meet.formats import presets
from evenhand_wire.contests import to_wire

FINALS: dict[str | None, Callable[[SimulatedContest], Awaitable[None]]] = {
    "freeze_out": play_freeze_out,
    "dou_dizhu": play_dou_dizhu,
    "knockout": play_knockout,
}
TIME_ZONE = "Asia/Shanghai"
WITHDRAWAL_CHANCE = 0.4


def standard_contests() -> list[ContestSettings]:
    """Last year's, as a game cannot end in the future."""
    year = datetime.now(UTC).year - 1
    contests = [to_wire(ContestSettings, preset) for preset in presets(year)]
    for contest in contests:
        if contest.HasField("qualifier"):
            contest.qualifier.holidays.extend(f"{year}-10-0{day}" for day in range(1, 8))
        else:
            contest.day.date = f"{year}-11-16"
    return contests


def contests_of_today() -> list[ContestSettings]:
    """Their rooms are open now."""
    today = datetime.now(ZoneInfo(TIME_ZONE)).date()
    contests = [to_wire(ContestSettings, preset) for preset in presets(today.year)]
    for contest in contests:
        if contest.HasField("qualifier"):
            open_all_hours(contest.qualifier, today)
        else:
            contest.day.date = str(today)
    return contests


@dataclass
class MeetRehearsal:
    director: Client
    event_id: str
    # Each by discipline.
    qualifiers: dict[str, SimulatedContest]
    finals: dict[str, SimulatedContest]

    @classmethod
    async def create(
        cls,
        admin: Client,
        seed: str = "1",
        name: str = "Rehearsal meet",
        contests: Sequence[ContestSettings] = (),
    ) -> "MeetRehearsal":
        account = (await admin.access.get_own_account(GetOwnAccountRequest())).account
        request = CreateMeetRequest(
            federation_id=account.federation_id, contests=contests or standard_contests()
        )
        request.request_id, request.rehearsal, request.rehearsal_secret = uuid.uuid4().hex, True, seed
        request.details.name, request.details.time_zone = name, TIME_ZONE
        meet = (await admin.meets.create_meet(request)).meet
        rehearsal = cls(admin, meet.event.event_id, {}, {})
        for contest in meet.contests:
            event = contest.event
            stage = rehearsal.qualifiers if event.format == "qualifier" else rehearsal.finals
            rng = Random(f"{seed}/{event.discipline}/{event.format}")
            stage[event.discipline] = SimulatedContest(admin, event.event_id, contest.settings, rng)
        return rehearsal

    async def overview(self) -> Meet:
        return (await self.director.meets.get_meet(GetMeetRequest(event_id=self.event_id))).meet

    async def qualify(self, discipline: str, players: int = 200, games: int = 2_000) -> None:
        """Plays the qualifier, and gives the final its entry list."""
        async with self.qualifying(discipline) as qualifier:
            await play_qualifier(qualifier, players, games)

    @asynccontextmanager
    async def qualifying(self, discipline: str) -> AsyncIterator[SimulatedContest]:
        """The qualifier is live within it."""
        qualifier = self.qualifiers[discipline]
        await qualifier.step("start")
        yield qualifier
        await qualifier.step("finish")
        await self.finals[discipline].step("take_finalists")

    async def play_final(self, discipline: str) -> None:
        """From its entry list to its medals."""
        final = self.finals[discipline]
        await final.step("draw")
        if final.rng.random() < WITHDRAWAL_CHANCE:
            entries = (
                await self.director.entries.list_entries(ListEntriesRequest(event_id=final.event_id))
            ).entries
            await self.director.entries.withdraw_entry(
                WithdrawEntryRequest(
                    event_id=final.event_id, player_id=entries[2].player_id, reason="Cannot travel"
                )
            )
        await final.step("start")
        await FINALS[final.settings.WhichOneof("format")](final)
        await final.step("finish")


async def play_meet(
    admin: Client, number: int, seed: str, progress: Progress, on_phones: bool = False
) -> str:
    contests = contests_of_today() if on_phones else standard_contests()
    meet = await MeetRehearsal.create(admin, seed, f"Simulated meet {number}", contests)
    players = await enter_players(admin, meet.event_id, seed) if on_phones else {}

    async def qualify(discipline: str) -> str:
        if not on_phones:
            await meet.qualify(discipline)
            return ""
        async with meet.qualifying(discipline):
            games = await play_room(discipline, players[discipline])
        return f", {len(games)} games of {sum(game.moves for game in games):,} moves in all"

    async def play(discipline: str) -> None:
        played = await qualify(discipline)
        progress.console.print(f"Meet {number}: the {discipline} qualifier has finished{played}")
        await meet.play_final(discipline)
        progress.console.print(f"Meet {number}: the {discipline} final has finished")

    await together(map(play, meet.finals))
    for row in (await meet.overview()).medal_table:
        progress.console.print(
            f"{row.rank:>2} {row.name:<10} {row.gold} gold, {row.silver} silver, {row.bronze} bronze"
        )
    return meet.event_id
