"""Events that are dealt on phones, with a simulated phone for each player.

cup = await phone_event(owner)
seats = await open_on_phones(cup)          # by (table, seat)
phone, seen = await to_act(seats, table=1)
await phone.act(seen, Action(Kind.FOLD))   # `phone.client` makes any other call as that player
await cup.play_session(1, last_deal=2)     # or `await cup.play_event()` in place of all this
"""

from dataclasses import replace
from random import Random

from evenhand.simulation.entrants import individuals
from evenhand.simulation.night import admit, night_settings
from evenhand.simulation.phone import is_own_turn
from evenhand.simulation.phone_session import QUICK, quick_phones
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_rules.settings import CLUB_EVENT
from evenhand_wire.settings import event_settings_to_wire
from tests.support.waiting import eventually


async def phone_event(owner, players=6, seats=3, deals=6, change=None, rules=None, **options):
    """A club event of two sessions, whose players have opened their links.

    `rules` changes its `PhoneRules`, as in `{"bank_seconds": 0}`, and `change` edits the settings' message.
    """
    ladder = replace(CLUB_EVENT.ladder, seats=seats, deals=deals)
    settings = _on_the_wire(quick_phones(replace(CLUB_EVENT, ladder=ladder)), change, rules)
    cup = await Rehearsal.create(owner, individuals(players, Random(1)), settings=settings, **options)
    await cup.hand_out_links()
    return cup


async def phone_night(owner, players=6, change=None, rules=None, **options):
    """A club night whose players have come in by the door. `start_round` of simulation.night opens play."""
    settings = _on_the_wire(night_settings(on_phones=True), change, rules)
    night = await Rehearsal.create(owner, [], settings=settings, **options)
    await admit(night, [entry.name for entry in individuals(players, Random(1))])
    return night


def _on_the_wire(settings, change, rules):
    message = event_settings_to_wire(replace(settings, phones=replace(QUICK, **(rules or {}))))
    if change:
        change(message)
    return message


async def open_on_phones(cup, session=1):
    await cup.start_session(session)
    return await seated(cup)


async def seated(cup):
    """The phones that have a place in the session in play, by table and seat."""
    places = [((await phone.look()).own, phone) for phone in cup.phones.values()]
    return dict(sorted(((own.table, own.seat), phone) for own, phone in places if own.table))


async def to_act(seats, table=1):
    """The phone whose turn it is at that table, once it is a person's, and what it sees."""

    async def whose_turn():
        for (at, _), phone in seats.items():
            if at == table and is_own_turn(seen := await phone.look()):
                return phone, seen
        return None

    return await eventually(whose_turn)
