"""A meet whose rooms are open now, and its players."""

import uuid
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from evenhand.simulation.meet import MeetRehearsal
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.game_views_pb2 import GAME_STAGE_TERMS
from evenhand_rules.meet.formats import DISCIPLINES, presets
from evenhand_rules.meet.windows import DailyWindow
from evenhand_wire.contests import to_wire
from tests.directing.cups import Cup
from tests.support.players import links_of, open_link
from tests.support.waiting import eventually

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hua", "Ivy", "Jo")
# No clock runs out on a slow machine, unless a test sets it.
UNHURRIED = {"terms_seconds": 600, "first_move_seconds": 600}
FIVE_FOR_BLACK = ("hh", "aa", "ih", "ca", "jh", "ea", "kh", "ga", "lh")


def open_contests(rooms=DISCIPLINES, **online):
    """Qualifiers whose windows are always open, and their finals. `online` holds OnlineSettings."""
    today, contests = datetime.now(UTC).date(), []
    for preset in presets(today.year):
        if preset.discipline in rooms:
            if qualifier := preset.qualifier:
                qualifier = replace(
                    qualifier,
                    first_date=str(today - timedelta(2)),
                    last_date=str(today + timedelta(2)),
                    working_windows=(DailyWindow("00:00", "24:00"),),
                    online=replace(qualifier.online, **(UNHURRIED | online)),
                )
            contests.append(to_wire(ContestSettings, replace(preset, qualifier=qualifier)))
    return contests


@dataclass
class Player:
    """`await player("ReportGame", ...)` makes any call with this player's pass."""

    phone: Cup
    player_id: str
    name: str
    game_id: str = ""

    def __call__(self, rpc_name, /, **fields):
        return self.phone(rpc_name, **fields)

    async def own(self):
        return (await self("GetLobby")).own

    async def seen(self):
        return await self("GetGame", game_id=self.game_id)

    async def view(self):
        return (await self.seen()).view

    async def act(self, kind, text="", **fields):
        """Such as act("move", "hh") or act("resign"). It answers the game as it now stands."""
        if "after" not in fields:
            fields["after"] = (await self.view()).step
        fields.setdefault("id", uuid.uuid4().hex)
        kind = f"GAME_ACTION_KIND_{kind.upper()}"
        return await self("ActInGame", game_id=self.game_id, kind=kind, text=text, **fields)

    async def counted(self):
        """The summary of their game, once the ladder has it."""

        async def last():
            summary = (await self.own()).last
            return summary.pairing.game_id == self.game_id and summary.HasField("ladder") and summary

        return await eventually(last)


@dataclass
class OnlineMeet:
    rehearsal: MeetRehearsal
    # The meet as its director calls it.
    director: Cup
    links: list

    @property
    def event_id(self):
        return self.rehearsal.event_id

    async def players(self, visitor):
        """Opens every link, so do not use it for one that a page is to open."""
        return [await self.player(visitor, link) for link in self.links]

    async def player(self, visitor, link, device_id=None):
        phone = await open_link(visitor, self.director, link.code, device_id)
        return Player(phone, link.player_id, link.name)

    async def ladder(self, room):
        """Each player's points and games, by name."""
        rows = (await self.rehearsal.qualifiers[room].view()).qualifier.ladder
        return {row.name: (row.points, row.games) for row in rows}


async def online_meet(owner, rooms=DISCIPLINES, players=2, **online):
    """Its qualifiers have started, and its players have links: Ann is "p1", Bo "p2", and so on."""
    rehearsal = await MeetRehearsal.create(owner, contests=open_contests(rooms, **online))
    director = Cup(owner, rehearsal.event_id)
    names = [*NAMES, *(f"Player {number}" for number in range(len(NAMES) + 1, players + 1))][:players]
    await director("SetEntries", entries=[{"name": name} for name in names])
    for qualifier in rehearsal.qualifiers.values():
        await qualifier.step("start")
    return OnlineMeet(rehearsal, director, await links_of(director))


async def paired(players, room, accept=True):
    """They ask for a game, and any terms are accepted. Gives them by seat."""
    for player in players:
        await player("AskForGame", room=room)
    for player in players:

        async def game_id(player=player):
            return (await player.own()).game_id

        player.game_id = await eventually(game_id)
    seen = [await player.seen() for player in players]
    if accept and seen[0].view.stage == GAME_STAGE_TERMS:
        for player in players:
            await player.act("accept")
    return [player for _, player in sorted(zip([one.seat for one in seen], players, strict=True))]


async def play(seats, moves):
    """Each by whoever is to move."""
    for move in moves:
        view = await seats[0].view()
        await seats[view.to_move - 1].act("move", move, after=view.step)
