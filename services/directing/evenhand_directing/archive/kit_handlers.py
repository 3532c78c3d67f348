"""RecoveryKitService."""

import hashlib
from asyncio import to_thread
from datetime import UTC, datetime

from evenhand_directing import duties, fields
from evenhand_directing.access.interface import Access
from evenhand_directing.archive import arrivals, format_4, format_5, games, kit_files, moves
from evenhand_directing.archive.exporting import file_stem
from evenhand_directing.archive.keeping import Keeping
from evenhand_directing.archive.kinds import SHELF, format_version
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import CARD_ROOM
from evenhand_directing.passes import code_index
from evenhand_directing.players import embargo
from evenhand_directing.running import lost_play
from evenhand_proto.v1 import archive_owners_pb2 as owners
from evenhand_proto.v1 import archive_pb2 as pb
from evenhand_proto.v1.archive_files_pb2 import KitContents, KitLock, PackedJournal
from evenhand_proto.v1.archive_records_pb2 import CopyRecord
from evenhand_proto.v1.common_pb2 import File, Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.archive import sealing
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, Invalid, TooLarge, Unavailable

SHORTEST_PASSPHRASE, LONGEST_PASSPHRASE = 16, 200
FEWEST_DIFFERENT_LETTERS = 8
ATTEMPTS = 5
# It leaves room for the rest of a meet in an upload.
GAMES_BYTES = 44 * 2**20
CODES_DUTY = "codes"
# A kit may have been made half-way through any step.
DUTIES = (CODES_DUTY, duties.PLAN, lost_play.DUTY, duties.SESSION, duties.OPTIONS, duties.REVOCATIONS)


class KitHandlers:
    def __init__(self, keeping: Keeping, duties: Duties, access: Access) -> None:
        self._keeping = keeping
        self._journals = keeping.journals
        self._duties = duties
        self._access = access

    async def set_kit_passphrase(
        self, request: pb.SetKitPassphraseRequest, caller: Caller
    ) -> pb.SetKitPassphraseResponse:
        passphrase = fields.line(request.passphrase, "passphrase", most=LONGEST_PASSPHRASE)
        if len(passphrase) < SHORTEST_PASSPHRASE or len(set(passphrase)) < FEWEST_DIFFERENT_LETTERS:
            message = (
                "Whoever holds a kit can guess at its passphrase for days. "
                f"Use {SHORTEST_PASSPHRASE} or more varied characters, such as five unrelated words."
            )
            raise Invalid("weak_passphrase", message, least=SHORTEST_PASSPHRASE)
        async with self._keeping.kit_work:
            lock = await to_thread(sealing.new_lock, passphrase)
        record = CopyRecord(stamp=caller.stamp(CARD_ROOM), kit_passphrase_set=lock)
        await self._keeping.note_copy(request.event_id, record)
        return pb.SetKitPassphraseResponse()

    async def get_kit_status(self, request: pb.GetKitStatusRequest, _: Caller) -> pb.GetKitStatusResponse:
        record = await self._passphrase(request.event_id)
        last_kit = (await self._keeping.copies(request.event_id)).last_kit
        return pb.GetKitStatusResponse(passphrase_set=record.stamp if record else None, last_kit=last_kit)

    async def _passphrase(self, event_id: str) -> CopyRecord | None:
        """It lapses when its owner is no longer one who may see the event's unplayed cards."""
        record = (await self._keeping.copies(event_id)).passphrase
        directory, state = await self._access.directory(), await self._journals.event(event_id)
        account = directory.accounts.get(record.stamp.actor_id) if record else None
        if not account or account.disabled or account.federation_id != state.federation_id:
            return None
        return record if CARD_ROOM in state.roles_of(account.account_id, account.admin) else None

    async def make_kit(self, request: pb.MakeKitRequest, caller: Caller) -> pb.MakeKitResponse:
        embargo.require_not_playing(caller)
        embargo.require_no_stand_in(await self._journals.event(request.event_id), caller)
        record = await self._passphrase(request.event_id)
        if not record:
            raise Conflict(
                "no_kit_passphrase", "Someone in the card room must set the kit's passphrase first."
            )
        stamp = caller.stamp("director")
        await self._keeping.note_copy(request.event_id, CopyRecord(stamp=stamp, kit_made=True))
        async with self._keeping.kit_work:
            content = await self._kit(request.event_id, record.kit_passphrase_set)
        stem = file_stem((await self._journals.event(request.event_id)).details.name)
        name = f"{stem}-{datetime.fromtimestamp(stamp.at_ms / 1000, UTC):%Y%m%d-%H%M%S}Z.kit"
        return pb.MakeKitResponse(
            file=File(name=name, media_type="application/octet-stream", content=content)
        )

    async def _kit(self, event_id: str, lock: KitLock) -> bytes:
        """Dealing is read after recording, so it is never behind the play. Directing must not have moved."""
        keeping = self._keeping
        for _ in range(ATTEMPTS):
            state = await self._journals.event(event_id)
            version = state.version
            contents = KitContents(event_id=event_id, meet_id=state.meet_id, made_at_ms=now_ms())
            own = await SHELF.copy_out(keeping.store, event_id)
            play = await keeping.play.copy_play(owners.CopyPlayRequest(event_id=event_id))
            deals = await keeping.deals.seal_deals(owners.SealDealsRequest(event_id=event_id, lock=lock))
            if version == (await self._journals.event(event_id)).version:
                contents.journals.extend([*own, *play.journals])
                # An earlier release would restore the event without its players' links, and not say so.
                has_links = bool((await self._journals.passes(event_id)).links.of_player)
                kit_version = 3 if has_links else format_version(state)
                if await to_thread(format_4.has_new_records, contents.journals):
                    kit_version = format_4.VERSION
                if await to_thread(format_5.has_new_records, contents.journals):
                    kit_version = format_5.VERSION
                if state.is_meet and (online := await _online_games(keeping, event_id)):
                    contents.journals.extend(online)
                    kit_version = format_5.VERSION
                return await to_thread(kit_files.write_kit, lock, contents, deals.sealed, kit_version)
        raise Unavailable("busy", "The event kept changing while the kit was being made. Try again.")

    async def restore_kit(self, request: pb.RestoreKitRequest, caller: Caller) -> pb.RestoreKitResponse:
        await self._access.acting_admin(caller, request.federation_id)
        async with self._keeping.kit_work:
            arrival = await to_thread(_arrival, request, caller.stamp("admin"))
            here = await self._keeping.event_if_any(arrival.event_id)
            if not here:
                await arrivals.load(self._keeping, self._duties, arrival)
            elif here.federation_id != request.federation_id:
                raise moves.id_unavailable()
            elif not await arrivals.is_loaded(self._keeping, arrival.event_id, arrival.digest):
                raise arrivals.other_copy_here(here.details.name)
        if arrival.owner.meet_id:
            await arrivals.catch_up_with_meet(self._keeping, self._duties, arrival.owner.meet_id)
        arrived = pb.ArrivedEvent(
            event_id=arrival.event_id,
            name=(await self._journals.event(arrival.event_id)).details.name,
            already_here=here is not None,
            made_at_ms=arrival.note.kit_restored.kit_made_at_ms,
        )
        deals = await self._keeping.commitments(arrival.event_id)
        arrived.sessions_without_deals.extend(deals.sessions_without_deals)
        return pb.RestoreKitResponse(event=arrived)

    async def recover_deals(self, request: pb.RecoverDealsRequest, caller: Caller) -> pb.RecoverDealsResponse:
        embargo.require_not_playing(caller)
        await self._journals.event(request.event_id)
        async with self._keeping.kit_work:
            _, sealed, key = await to_thread(kit_files.open_kit, request.content, request.passphrase)
        stamp = caller.stamp(CARD_ROOM if CARD_ROOM in caller.roles else "director")
        loaded = await self._keeping.deals.load_secrets(
            owners.LoadSecretsRequest(event_id=request.event_id, sealed=sealed, key=key, on_behalf_of=stamp)
        )
        return pb.RecoverDealsResponse(sessions_without_deals=loaded.sessions_without_deals)


async def _online_games(keeping: Keeping, meet_id: str) -> list[PackedJournal]:
    """Refused as soon as they are more than a kit that can be restored holds."""
    lobby = await games.copy_lobby(keeping, meet_id)
    journals = games.journals_of(lobby)
    async for _, copied in games.copy_games(keeping, meet_id, lobby):
        journals.append(copied.journal)
        if sum(len(journal.packed) for journal in journals) > GAMES_BYTES:
            message = (
                f"A kit holds at most {GAMES_BYTES // 2**20} MiB of online games. Take a backup instead."
            )
            raise TooLarge("too_many_games_for_a_kit", message, mib=GAMES_BYTES // 2**20)
    return journals


def _arrival(request: pb.RestoreKitRequest, stamp: Stamp) -> arrivals.Arrival:
    contents, sealed_deals, key = kit_files.open_kit(request.content, request.passphrase)
    if not arrivals.is_event_id(contents.event_id):
        raise sealing.damaged_kit()
    return arrivals.Arrival(
        event_id=contents.event_id,
        owner=EventRecord.Ownership(federation_id=request.federation_id, meet_id=contents.meet_id),
        digest=hashlib.sha256(request.content).hexdigest(),
        journals=contents.journals,
        deals=owners.LoadDealsRequest(sealed=sealed_deals, key=key),
        note=CopyRecord(stamp=stamp, kit_restored=CopyRecord.Restored(kit_made_at_ms=contents.made_at_ms)),
        duties=DUTIES,
    )


async def index_join_codes(keeping: Keeping, event_id: str) -> None:
    """The cards on the tables still show these. A code that leads to another event here stays that one's."""
    await keeping.journals.event(event_id)
    codes = list((await keeping.journals.passes(event_id)).posts)
    free = [code for code in codes if not await code_index.event_of(keeping.store, code)]
    await code_index.index_codes(keeping.store, event_id, free, now_ms())
