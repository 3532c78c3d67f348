"""Freezes what this release stores: `python -m tests.released.freeze`, once, just before it is tagged.

It plays small simulated events, and writes tests/released/VERSION/. A folder there is never changed after its
release. Its players are made up, and its keys and passwords guard nothing.
"""

import asyncio
import json
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from evenhand.simulation.meet import MeetRehearsal, standard_contests
from evenhand.simulation.rehearsal import play_tables
from tests.archive.events import PASSPHRASE, cup_of, eventful_club, site
from tests.released.contracts import freeze_contracts
from tests.support.command import evenhand
from tests.support.events import club_event
from tests.support.platforms import start_embedded


async def small_meet(owner):
    """One discipline of each format."""
    contests = standard_contests()
    contests[1].freeze_out.stack = 300
    contests[3].dou_dizhu.heat_games = contests[3].dou_dizhu.medal_games = 2
    kept = [one for one in contests if one.discipline in ("holdem", contests[3].discipline, "xiangqi")]
    meet = await MeetRehearsal.create(owner, contests=kept)
    for discipline in meet.finals:
        await meet.qualify(discipline, players=12, games=60)
        await meet.play_final(discipline)
    return meet


async def standings_of(cup, session):
    return json.loads((await cup("DownloadStandings", session=session)).file.content)


async def play(owner, out):
    """Leaves a finished event, a finished meet, and an event that is two deals into its first session."""
    club, meet = await eventful_club(owner), cup_of(await small_meet(owner))
    rehearsal = await club_event(owner, name="Live Cup", seed="live")
    await play_tables(await rehearsal.open_session(1), last_deal=2)
    live = cup_of(rehearsal)
    await live("SetKitPassphrase", passphrase=PASSPHRASE)
    (out / "live.kit").write_bytes((await live("MakeKit")).file.content)
    for name, cup in (("club", club), ("meet", meet)):
        (out / f"{name}.zip").write_bytes((await cup("ExportEvent")).file.content)
    known = {
        "club_id": club.event_id,
        "meet_id": meet.event_id,
        "live_id": live.event_id,
        "live_standings": await standings_of(live, 1),
        "live_decks": [" ".join(deck.order) for deck in (await live("GetDecks", session=2)).decks],
        "live_codes": [[table, role, code] for (table, role), code in rehearsal.join_codes.items()],
    }
    (out / "known.json").write_text(json.dumps(known, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


async def freeze(data, out):
    async with site(start_embedded(data)) as running:
        await play(running.owner, out)
    evenhand("backup", out / "deployment.backup", "--data", data)
    (out / "vault.secret").write_bytes((data / "keys/vault.secret").read_bytes())
    with closing(sqlite3.connect(data / "evenhand.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with zipfile.ZipFile(out / "data-folder.zip", "w", zipfile.ZIP_LZMA) as folder:
        for name in ("evenhand.sqlite3", "keys/vault.secret"):
            folder.write(data / name, name)


if __name__ == "__main__":
    frozen = Path(__file__).parent / version("evenhand")
    frozen.mkdir()
    freeze_contracts(frozen)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(freeze(Path(scratch), frozen))
