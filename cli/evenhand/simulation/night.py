"""A simulated club night: people come in by the door, one comes late, and one goes home early."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from random import Random

from rich.progress import Progress

from evenhand.client import Client
from evenhand.simulation.cups import size_of
from evenhand.simulation.entrants import individuals
from evenhand.simulation.phone import SimulatedPhone
from evenhand.simulation.phone_session import quick_phones
from evenhand.simulation.rehearsal import Rehearsal
from evenhand.simulation.script import Mishaps
from evenhand.simulation.together import together
from evenhand_proto.v1 import players_pb2 as players
from evenhand_proto.v1.club_night_pb2 import EndNightRequest, StartRoundRequest
from evenhand_proto.v1.seats_pb2 import GetSeatViewResponse
from evenhand_rules.settings import CLUB_NIGHT, ClubNightSettings, EventSettings
from evenhand_wire.settings import event_settings_to_wire

FEWEST, MOST = 4, 60
ROUNDS = 3
# The latecomer arrives in the first round and the leaver goes in the last, each once this deal is over.
COMING_AND_GOING_AFTER = 2


def night_settings(on_phones: bool) -> EventSettings:
    """The director starts each round."""
    settings = replace(CLUB_NIGHT, phones=None, club_night=ClubNightSettings(break_seconds=None))
    return quick_phones(settings) if on_phones else settings


async def admit(night: Rehearsal, names: Sequence[str]) -> list[SimulatedPhone]:
    """They scan the door's code and give their names, and the director lets them in."""
    director, event_id, visitor = night.director, night.event_id, night.director.holding("")
    door = (await director.door.set_door(players.SetDoorRequest(event_id=event_id, open=True))).door
    phones = []
    for name in names:
        asking = players.AskToJoinRequest(event_id=event_id, code=door.code, name=name)
        # The player's id follows from this, and the draws from the ids.
        asking.request_id = sha256(f"{night.seed}/{name}".encode()).hexdigest()
        phones.append(await night.open_link((await visitor.door.ask_to_join(asking)).code))
    admitted = [phone.player_id for phone in phones]
    await director.door.answer_door(players.AnswerDoorRequest(event_id=event_id, admitted_ids=admitted))
    return phones


async def start_round(night: Rehearsal, number: int) -> None:
    await night.director.nights.start_round(StartRoundRequest(event_id=night.event_id, session=number))


async def play_night(
    size: int, rounds: int, on_phones: bool, admin: Client, number: int, seed: str, progress: Progress
) -> str:
    """Plays the night to its end, and gives its id. Of the smallest field, nobody can be spared."""
    settings = event_settings_to_wire(night_settings(on_phones))
    name = f"Simulated club night {number}"
    night = await Rehearsal.create(admin, [], seed, name, Mishaps(), settings=settings)
    names = [entry.name for entry in individuals(size, Random(seed))]
    punctual = max(size - 1, FEWEST)
    leaver, *_ = await admit(night, names[:punctual])
    bar = progress.add_task(f"Cup {number}", total=None)
    for session in range(1, rounds + 1):
        await start_round(night, session)
        if size > punctual:
            await night.play_session(session, COMING_AND_GOING_AFTER, lambda: progress.advance(bar))
            await together(phone.watch_until(_stands_still) for phone in night.phones.values())
            if session == 1:
                await admit(night, names[punctual:])
            if session == rounds:
                leaving = players.SetLeavingRequest(event_id=night.event_id, leaving=True)
                await leaver.client.players.set_leaving(leaving)
        await night.play_session(session, on_hand=lambda: progress.advance(bar))
        if session == rounds:
            await admin.nights.end_night(EndNightRequest(event_id=night.event_id))
        await night.close_session(session)
        played = await size_of(night, session)
        progress.console.print(f"Cup {number}: round {session} of {rounds} closed, {played}")
    progress.remove_task(bar)
    return night.event_id


def _stands_still(seen: GetSeatViewResponse) -> bool:
    """Nothing happens at the table until a person acts, so what the seed gives does not hang on timing."""
    view = seen.view
    if not (view.HasField("phones") and view.deal):
        return True
    house = {stay.player.seat for stay in view.setup.seatings if stay.player.house}
    return view.phones.HasField("turn") and view.hand.seat_to_act not in house
