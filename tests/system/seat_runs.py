"""One scripted session on phones, and all that it shows to those who must not know everything.

There are two tables of three. The onlookers sit at table 2, where the director plays seat 1. Both tables
finish deal 1, and table 2 stops on the flop of deal 2. Table 1 plays on as the run says.
"""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass, field
from itertools import product

import pytest
from prometheus_client import REGISTRY

from evenhand.client import connect
from evenhand.simulation.night import night_settings, start_round
from evenhand.simulation.phone import action_request, is_own_turn
from evenhand_dealing import keeper
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1 import rulings_pb2 as rulings
from evenhand_proto.v1.commands_pb2 import CommandKind
from evenhand_proto.v1.events_pb2 import EventDetails, UpdateEventRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.players_pb2 import PlayAsDirectorRequest
from evenhand_proto.v1.seats_pb2 import GetSeatViewRequest
from evenhand_proto.v1.table_pb2 import GetTableViewRequest
from evenhand_rules.deals.commitment import rehearsal_secret
from evenhand_rules.deals.shuffle import Deal, make_deal
from evenhand_rules.hand import Action, Kind
from evenhand_runtime import served, work_metrics
from evenhand_wire.settings import event_settings_to_wire
from tests.directing.cups import own_account
from tests.support.federations import PLAUSIBLE
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.public import public_json
from tests.support.seats import phone_event, seated, to_act
from tests.support.streams import listening
from tests.support.waiting import eventually
from tests.system.observing import (
    PUBLICATIONS,
    RANDOM,
    STAFF_ROUTES,
    ask_every_route,
    ask_the_public_site,
    outcome,
    public_paths,
    readable,
    requests_for,
    route_values,
    until_streams_say,
    watch_every_view,
    without_ids_and_times,
)
from tests.system.telemetry import counters, note_logs, samples

OTHER, OWN = 1, 2
BOARD, ACES, KINGS = ("Qs", "Jd", "6c", "5h", "2d"), ("As", "Ah"), ("Ks", "Kh")
# The streams of a meet's online games are followed in `online_runs.py`.
LIVE_ROUTES = [rpc for rpc in STAFF_ROUTES if rpc.is_live and rpc.name not in ("GetGame", "GetLobby")]
# The first takes effect in its own time, and after the last three the caller is no director.
LAST_STEPS = ("DeclareDealsPublic", "GetCommitments", "RemoveRole", "ResetPassword", "UpdateAccount")


def calmly(seen):
    """Seat 1 bets the river and so shows first. The others call, are beaten, and muck."""
    if seen.view.phones.turn.to_call:
        return Action(Kind.CALL)
    return (
        Action(Kind.BET, amount=400)
        if (seen.own.seat, len(seen.view.hand.board)) == (1, 5)
        else Action(Kind.CHECK)
    )


def wildly(seen):
    return Action(Kind.FOLD if seen.own.seat == 2 else Kind.ALL_IN)


@dataclass(frozen=True)
class Run:
    is_night: bool = False
    # From deal 2 on. Seat 3 is always beaten, and never has to show.
    third_seat: tuple[str, str] = ("7c", "3h")
    # Of the two deals that no table opens.
    last_board: tuple[str, ...] = BOARD
    # How table 1 plays deals 2 and 3, and then how many turns of deal 4.
    other_table: Callable | None = calmly
    turns_of_deal_4: int = 4
    every_route: bool = True

    def make_deal(self, secret, public_value, deal, seats):
        if seats != 3:  # The solo match that asking every route starts.
            return make_deal(secret, public_value, deal, seats)
        third = self.third_seat if deal > 1 else Run.third_seat
        return Deal(BOARD if deal < 5 else self.last_board, (ACES, KINGS, third))


@dataclass
class Session:
    run: Run
    platform: object
    cup: object
    seats: dict
    values: dict
    account_id: str
    # By name, the client and its role.
    onlookers: dict = field(default_factory=dict)
    seen: dict = field(default_factory=dict)
    streams: dict = field(default_factory=dict)

    async def turn(self, table, choose):
        phone, seen = await to_act(self.seats, table)
        await phone.act(seen, choose(seen))

    async def play(self, table, deal, choose):
        while (await to_act(self.seats, table))[1].view.hand.deal == deal:
            await self.turn(table, choose)

    async def listen(self, running, name):
        client, role = self.onlookers[name]
        own = self.values | {"table": [OWN]}
        for rpc in LIVE_ROUTES:
            if role in rpc.allow:
                listener = await running.enter_async_context(listening(client, next(requests_for(rpc, own))))
                self.streams[name, rpc.name] = listener

    async def own_turn(self):
        """It has reached table 2's streams when this returns, and so has all that was sent before it."""
        await self.turn(OWN, calmly)
        head = (await self.seats[OWN, 1].look()).view.hand.head
        views = [one for (_, rpc), one in self.streams.items() if rpc in ("GetSeatView", "GetTableView")]
        await eventually(lambda: all(one.answer["view"]["hand"]["head"] == head for one in views))

    async def floor(self):
        return await self.cup.director.floor.get_floor(GetFloorRequest(event_id=self.cup.event_id, session=1))

    async def other_tables_row(self):
        row = (await self.floor()).tables[OTHER - 1]
        row.ClearField("devices")
        return row

    async def publish(self, name, public_streams):
        choice = {"details": EventDetails(name=f"Now {name}"), "publication": PUBLICATIONS[name]}
        await self.cup.director.events.update_event(UpdateEventRequest(event_id=self.cup.event_id, **choice))
        await until_streams_say(self.platform, public_streams, f"Now {name}")

    async def ask(self, name, rpcs, values):
        answers = await ask_every_route(self.onlookers[name][0], rpcs, values)
        return {asked: readable(answer) for asked, answer in answers.items()}

    async def refusals(self):
        """Of actions out of turn, and of those that name a deal which only table 1 has reached."""
        looks = {seat: await self.seats[OWN, seat].look() for seat in (1, 2)}
        seat = next(seat for seat, seen in looks.items() if not is_own_turn(seen))
        request, answers = action_request(self.cup.event_id, looks[seat], Action(Kind.FOLD)), []
        heads = [request.after, "", *(f"server-{number}" for number in (1, 4, 8))]
        # The ids are those of table 1's actions, which a repeat would give away.
        for deal, after, kind in product(range(1, 6), heads, ("FOLD", "RAISE")):
            request.id, request.deal, request.after = f"1.{OTHER}.{deal}.{2 + len(answers) % 5}", deal, after
            request.kind, request.amount = CommandKind.Value(f"COMMAND_KIND_{kind}"), 600 * (kind == "RAISE")
            answers.append(await outcome(self.seats[OWN, seat].client.seats.take_action(request)))
        return answers

    async def previews(self):
        """A ruling's preview, or its refusal, could tell who is still in a hand or what it came to."""
        answers = {}
        for kind, deal, seat in product(rulings.RulingKind.values()[1:], (2, 4), (1, 2, 3)):
            ruling = rulings.Ruling(kind=kind, table=OTHER, deal=deal, seat=seat, chips=[100, -100, 0])
            ruling.player_id, ruling.amount = self.seats[OTHER, seat].player_id, 100
            request = rulings.PreviewRulingRequest(event_id=self.cup.event_id, session=1, ruling=ruling)
            asked = f"{rulings.RulingKind.Name(kind)} {deal} {seat}"
            answers[asked] = await outcome(self.cup.director.rulings.preview_ruling(request))
        return answers


def _news(listener):
    """A stream's events, but for those that only move a clock on."""
    said = listener.said("snapshot", "patch", "problem")
    for event in said:
        if "patch" in event:
            event["patch"] = [one for one in event["patch"] if one["path"] not in ("/now_ms", "/played_ms")]
    return [event for event in said if event.get("patch", True)]


async def _gauges(event_id):
    """Recording sets them only now and then. Viewers are the test's own, and have just left."""
    await eventually(lambda: REGISTRY.get_sample_value("evenhand_cup_deals_released", {"event_id": event_id}))
    return sorted(
        f"{name} {pairs} {value}"
        for (name, pairs), (value, _) in samples().items()
        if event_id in dict(pairs).values() and name != "evenhand_cup_viewers"
    )


async def _stay_connected(client, request):
    async with aclosing(client.follow(request)) as views:
        async for _ in views:
            pass


async def _open(running, folder, run):
    platform = await running.enter_async_context(start_embedded(folder))
    owner = await set_up_owner(await running.enter_async_context(connect(platform.addresses.staff_url)))

    def chosen(settings):
        if run.is_night:
            settings.CopyFrom(event_settings_to_wire(night_settings(on_phones=True)))
        settings.play.action_seconds = 600

    # From an entry list, as those who come by the door get random ids, and with them another draw.
    cup = await phone_event(owner, change=chosen)
    await (start_round(cup, 1) if run.is_night else cup.start_session(1))
    seats = await seated(cup)
    devices = [(phone.client, GetSeatViewRequest(event_id=cup.event_id)) for phone in seats.values()]
    for table in (OTHER, OWN):
        following = GetTableViewRequest(event_id=cup.event_id, table=table)
        devices.append((await cup.device(table, "table_display"), following))
    for device in devices:
        running.callback(asyncio.create_task(_stay_connected(*device)).cancel)
    await owner.player_links.play_as_director(
        PlayAsDirectorRequest(event_id=cup.event_id, player_id=seats[OWN, 1].player_id)
    )
    values, _ = await route_values(owner, cup)
    onlookers = {f"seat {seat}": (seats[OWN, seat].client, "player") for seat in (1, 2)}
    onlookers["display"] = (await cup.device(OWN, "table_display"), "table_display")
    onlookers["director"] = (cup.director, "director")
    values["with_shown_cards"] = [True]
    return Session(run, platform, cup, seats, values, (await own_account(owner)).account_id, onlookers)


async def _play(session):
    run, platform, event_id = session.run, session.platform, session.cup.event_id
    for table in (OTHER, OWN):
        await session.play(table, 1, calmly)

    async def is_settled():
        public = await public_json(platform, f"events/{event_id}/standings")
        floor = await session.floor()
        are_connected = all(seat.connected for table in floor.tables for seat in table.seats)
        return public["event"]["sessions"]["1"]["released"] == 1 and are_connected

    await eventually(is_settled)
    async with AsyncExitStack() as running:
        public_streams = await watch_every_view(running, platform, session.values)
        for name in ("seat 1", "seat 2", "display"):
            await session.listen(running, name)
        await session.own_turn()
        for deal in (2, 3) if run.other_table else ():
            await session.play(OTHER, deal, run.other_table)
        await session.own_turn()
        # From here on no table's progress changes, so the director's streams have nothing to say either.
        await session.listen(running, "director")
        before = await session.other_tables_row()
        for _ in range(run.turns_of_deal_4):
            await session.turn(OTHER, lambda seen: Action(Kind.FOLD) if seen.own.seat == 2 else calmly(seen))
        # Runs are compared without their times, and a time that moves tells of an action too.
        session.seen["director", "stood still"] = await session.other_tables_row() == before
        await session.own_turn()
        for name in PUBLICATIONS if run.every_route else ["default"]:
            await session.publish(name, public_streams)
            paths = public_paths([*VIEWS, *DOWNLOADS] if run.every_route else VIEWS, session.values)
            session.seen["public", name] = await ask_the_public_site(platform, paths)
            named = [one for (_, rpc), one in session.streams.items() if rpc in ("GetEvent", "GetPlayerPage")]
            await eventually(lambda: all(f"Now {name}" in str(one.answer) for one in named))  # noqa: B023
        session.seen["public", "streams"] = public_streams
        session.seen |= {(name, f"{rpc} stream"): _news(one) for (name, rpc), one in session.streams.items()}


async def _ask(session):
    seen, every_route = session.seen, session.run.every_route
    reads = [rpc for rpc in STAFF_ROUTES if rpc.http[0] == "GET"]
    seen["seat 1", "refusals"] = await session.refusals()
    seen["director", "previews"] = await session.previews()
    # These two may see what the runs differ in.
    other_display = await session.cup.device(OTHER, "table_display")
    looking = GetTableViewRequest(event_id=session.cup.event_id, table=OTHER)
    seen["other display", "view"] = to_json((await other_display.tables.get_table_view(looking)).view.hand)
    seen["seat 3", "view"] = to_json((await session.seats[OWN, 3].look()).own)
    for name, (_, role) in session.onlookers.items():
        rpcs = [rpc for rpc in reads if role in rpc.allow and not rpc.is_download]
        seen[name, "reads"] = await session.ask(name, reads if every_route else rpcs, session.values)
    if not every_route:
        return
    # Then all that can change something, and what that has left to be read.
    chosen = {"role": "card_room", "hold_both": True, "leaked_set": 1, "from_deal": 5, "deal_set": 0}
    chosen["player_id"] = session.seats[OTHER, 3].player_id
    values = {name: [value] for name, value in PLAUSIBLE.items()} | session.values
    values |= {name: [value] for name, value in chosen.items()}
    values["account_id"] = [session.account_id]
    changes = [rpc for rpc in STAFF_ROUTES if rpc not in reads and rpc.name not in LAST_STEPS]
    for name in session.onlookers:
        seen[name, "changes"] = await session.ask(name, changes, values)

    async def has_dropped_off():
        """That player's link has been replaced, and their phone counts as connected for a few seconds."""
        return not (await session.other_tables_row()).seats[2].connected

    await eventually(has_dropped_off)
    seen["director", "afterwards"] = await session.ask("director", reads, session.values)
    last = [rpc for name in LAST_STEPS for rpc in STAFF_ROUTES if rpc.name == name]
    seen["director", "last steps"] = await session.ask("director", last, values)


async def observe(folder, run):
    """By onlooker, the lines of what they were told."""
    before = samples()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keeper, "make_deal", run.make_deal)
        # Or whether scoring still serves the event would depend on how long the gauges took to come.
        patch.setattr(served, "LINGER_SECONDS", 3600)
        # Dealing's work is counted in lumps of random size, and a quick run may not fill a large one.
        patch.setattr(work_metrics, "LUMP_SIZES", (min(work_metrics.LUMP_SIZES),) * 2)
        logged = note_logs(patch)
        async with AsyncExitStack() as running:
            session = await _open(running, folder, run)
            await _play(session)
            metrics = counters(before) + (await _gauges(session.cup.event_id) if run.every_route else [])
            await _ask(session)
            # Services stop one by one, and whether one notices that another has gone is a matter of timing.
            logs = sorted(logged)
    failures = [line for line in logs if line.split()[0].endswith(("_failed", "_not_followed"))]
    assert not failures, failures
    ids = {"EVENT": session.cup.event_id, "FEDERATION": session.values["federation_id"][0]}
    ids["ACCOUNT"] = session.account_id
    ids |= {"STAFF": session.platform.addresses.staff_url, "PUBLIC": session.platform.addresses.public_url}
    told = {"logs": logs, "metrics": metrics}
    for (name, what), answers in session.seen.items():
        told.setdefault(name, {})[what] = answers
    # The runs share their secret, so no comparison would notice it.
    assert rehearsal_secret(session.cup.seed, 1, 1) not in str(told)
    return {
        name: [RANDOM.sub("RANDOM", line) for line in without_ids_and_times(said, ids)]
        for name, said in told.items()
    }
