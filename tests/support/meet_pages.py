"""A small meet for the browser tests, and the freeze-out's additions to the recorder."""

from evenhand.simulation.meet import MeetRehearsal, standard_contests
from evenhand_proto.v1.entries_pb2 import Entry, SetEntriesRequest
from tests.support.browser import AWKWARD_NAMES, at_venue
from tests.support.recorder import Recorder, join_url

NAMES = [*AWKWARD_NAMES, *(f"Player {letter}" for letter in "DEFGHIJ")]
TEAMS = ["<img src=x onerror=alert(1)>", "北京队", "Blue"]


async def final_with_entries(owner, discipline, players, reserves=0):
    """A meet of one final, whose entry list starts with the awkward names."""
    finals = [one for one in standard_contests() if one.discipline == discipline and one.HasField("day")]
    meet = await MeetRehearsal.create(owner, name=f"{AWKWARD_NAMES[0]} meet", contests=finals)
    entries = [
        Entry(name=name, team=TEAMS[at % 3], status="ENTRY_STATUS_RESERVE" if at >= players else None)
        for at, name in enumerate(NAMES[: players + reserves])
    ]
    final = meet.finals[discipline]
    await owner.entries.set_entries(SetEntriesRequest(event_id=final.event_id, entries=entries))
    return meet, final


async def recorder_of_final(platform, owner, open_page, players, device="laptop"):
    """A hold'em final that has started, and its recorder's screen."""
    _, final = await final_with_entries(owner, "holdem", players)
    await final.step("draw")
    await final.step("start")
    url = join_url(platform.addresses.staff_url, await final.join_code(1, "recorder"))
    return final, FreezeOutRecorder(await open_page(url, device))


def public_page(platform, event_id, page=""):
    return f"{at_venue(platform.addresses.public_url)}/events/{event_id}{page}"


async def draw_in_order(console, players):
    """A draw in the hall that gives NAMES their numbers in order."""
    numbers = {name: number for number, name in enumerate(players, 1)}
    await console.ask("Enter a draw made in the hall", numbers, submit="Record the draw")


class FreezeOutRecorder(Recorder):
    async def start_hand(self):
        await self.step.locator(".start-hand").wait_for()
        await self.press("Enter")

    async def play_hand(self):
        """Everyone folds to the big blind."""
        await self.start_hand()
        await self.fold_round()
        await self.confirm()

    async def type_cards(self, key, cards):
        """`key` asks for them: Enter for a street, S for a show."""
        await self.press(key)
        await self.step.locator(".card-entry").wait_for()
        await self.page.keyboard.type(cards)

    async def run_out(self, shown, board):
        """After an all-in: the hands in the order asked for, then three streets."""
        for cards in shown.split():
            await self.type_cards("S", cards)
        for cards in board.split():
            await self.type_cards("Enter", cards)
