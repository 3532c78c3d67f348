"""Wrote tests/meet/before_m6/, when run by release 0.1.0: a meet whose results rule M6 would change.

python tests/meet/freeze_absences.py FOLDER
"""

import asyncio
import sqlite3
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from evenhand.simulation.meet import MeetRehearsal, standard_contests
from evenhand.simulation.meet_finals import play_dou_dizhu, play_knockout
from evenhand_proto.v1.entries_pb2 import Entry, SetEntriesRequest
from tests.archive.events import cup_of, site
from tests.support.platforms import start_embedded


async def start(final, players, absent):
    entries = [Entry(name=f"Player {n // 2}", team=("Jade", "jade")[n % 2]) for n in range(players)]
    await final.director.entries.set_entries(SetEntriesRequest(event_id=final.event_id, entries=entries))
    await final.step("draw", player_ids=[f"p{number}" for number in range(1, players + 1)])
    await final.step("start")
    for number in absent:
        await final.report(reason="Absent", departure={"player_id": f"p{number}"})


async def play(owner):
    contests = [one for one in standard_contests() if one.HasField("day")][:3]
    contests[1].dou_dizhu.heats = contests[1].dou_dizhu.heat_games = contests[1].dou_dizhu.medal_games = 1
    meet = await MeetRehearsal.create(owner, contests=contests)
    holdem, dou_dizhu, go = meet.finals.values()
    await start(go, 8, absent=(1, 5, 2, 6))
    await play_knockout(go)
    await go.step("finish")
    await start(dou_dizhu, 3, absent=(3,))
    await play_dou_dizhu(dou_dizhu)
    await dou_dizhu.step("finish")
    await start(holdem, 3, absent=(3,))
    for action, seconds in (("run", 0), ("break", 900), ("pause", 0), ("run", 0)):
        await holdem.report(clock={"action": action, "seconds": seconds})
    return meet


async def freeze(data, out):
    async with site(start_embedded(data)) as running:
        meet = cup_of(await play(running.owner))
        (out / "meet.zip").write_bytes((await meet("ExportEvent")).file.content)
    with closing(sqlite3.connect(data / "evenhand.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with zipfile.ZipFile(out / "data-folder.zip", "w", zipfile.ZIP_LZMA) as folder:
        for name in ("evenhand.sqlite3", "keys/vault.secret"):
            folder.write(data / name, name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(freeze(Path(scratch), Path(sys.argv[1])))
