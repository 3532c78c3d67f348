"""Events to move, and ways of reading and forging their exports."""

import io
import json
import zipfile
from contextlib import asynccontextmanager
from dataclasses import dataclass

from evenhand.client import Client, connect
from evenhand.simulation.rehearsal import play_tables
from evenhand.simulation.script import Mishaps
from evenhand.verification import verify
from evenhand_runtime.archive import documents
from evenhand_runtime.archive.files import Files, zip_files
from evenhand_runtime.archive.journals import pack
from tests.directing.cups import Cup, call, own_account
from tests.support.events import club_event, preset
from tests.support.platforms import set_up_owner

PASSPHRASE = "plum anchor violin 森林 ladder"
MISHAPS = Mishaps(undos=0.1, fouled_deals=0.05, exposed_cards=0.1, wild_players=0.4)


@dataclass
class Site:
    platform: object
    owner: Client

    def store(self, service):
        return self.platform.hosts[service].store


@asynccontextmanager
async def site(starting):
    async with starting as platform, connect(platform.addresses.staff_url) as visitor:
        yield Site(platform, await set_up_owner(visitor))


def cup_of(rehearsal):
    return Cup(rehearsal.director, rehearsal.event_id)


async def eventful_club(owner):
    """Two finished sessions, with a reserve set, mishaps, a bare result, and early and late rulings."""
    rehearsal = await club_event(
        owner, players=6, seats=3, deals=6, name="Spring Cup 春季杯", mishaps=MISHAPS
    )
    cup = cup_of(rehearsal)
    await cup("ReplaceDeals", session=1, leaked_set=1, from_deal=4, reason="A tray fell open")
    tables = await rehearsal.open_session(1)
    await cup.rule(1, "BARE_RESULT", table=2, deal=1, chips=[300, -100, -200])
    await play_tables(tables)
    await cup.rule(1, "ADJUST_TOTAL", player_id="p2", amount=-500)
    await rehearsal.close_session(1)
    await rehearsal.play_event()
    await cup.rule(1, "ADJUST_TOTAL", player_id="p3", amount=90_000)
    return cup


async def short_ladder(owner):
    """Settings for a championship that goes through every stage in few deals, and puts players out."""
    settings = await preset(owner, "championship")
    settings.ladder.deals, settings.ladder.quarter_final.deals, settings.ladder.semi_final.deals = 9, 6, 6
    settings.three_stack.loss = settings.three_stack.gap = 20_000
    settings.ladder.match_deals[:] = [2] * 5
    return settings


async def exported(cup):
    """The export's files, by name."""
    files = zip_files((await cup("ExportEvent")).file.content)
    return {name: files.read(name) for name in files.names}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


async def as_admin(admin, rpc_name, **fields):
    return await call(admin, rpc_name, federation_id=(await own_account(admin)).federation_id, **fields)


async def import_into(admin, files):
    return (await as_admin(admin, "ImportEvent", content=zipped(files))).event


def checked(files):
    return verify(Files(frozenset(files), lambda name, size: files[name][:size]))


def differences(files):
    return "\n".join(checked(files).all_differences())


def records_of(files, journal):
    return [json.loads(line) for line in files[f"journals/{journal}.jsonl"].splitlines()]


def forged(files, journal, change):
    """As by someone who knows the format: `change` alters the records, and every checksum is made to fit."""
    path = f"journals/{journal}.jsonl"
    manifest = documents.read_manifest(zip_files(zipped({"manifest.json": files["manifest.json"]})))
    (listed,) = [one for one in manifest.journals if documents.journal_path(one) == path]
    record_type = documents.record_class(listed.record_type)
    records = [line.record for line in documents.read_journal(files[path], record_type)[0]]
    change(records)
    content = b"".join(
        documents.journal_lines(pack(listed.service, listed.name, record_type, records), listed)
    )
    manifest.fingerprint = documents.fingerprint_of(manifest)
    return files | {path: content, "manifest.json": documents.json_file(documents.sparse_json(manifest))}


def results_of(files):
    """What must be the same wherever the event is."""
    own = ("manifest.json", "audit.json", "results.xlsx", "journals/directing/")
    return {name: content for name, content in files.items() if not name.startswith(own)}
