"""A meet's online games, which playing keeps."""

from asyncio import to_thread
from collections.abc import AsyncIterator, Sequence

from evenhand_directing.archive import format_5
from evenhand_directing.archive.keeping import Keeping
from evenhand_directing.archive.kinds import SHELF
from evenhand_directing.events.state import EventState
from evenhand_proto.v1 import games_archive_pb2 as pb
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_runtime.archive.documents import is_bundle
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store import DamagedJournal


def room_of(state: EventState) -> str:
    """A qualifier's discipline. Empty for any other event."""
    return state.contest.settings.discipline if state.contest and not state.contest.is_final else ""


async def had_rooms(keeping: Keeping, meet_id: str) -> bool:
    """Whether any of its qualifiers was ever set to be played here, or may have been."""
    try:
        for event_id in await keeping.events_of_meet(meet_id):
            journals = await SHELF.copy_out(keeping.store, event_id)
            if await to_thread(format_5.names_a_room, (one for j in journals for one in SHELF.records(j))):
                return True
    except DamagedJournal:
        return True
    return False


async def may_have_games(keeping: Keeping, meet_id: str) -> bool:
    """Playing is asked too, as the qualifier that had a room may have been deleted for its damage."""
    return await had_rooms(keeping, meet_id) or bool(journals_of(await copy_lobby(keeping, meet_id)))


async def copy_lobby(
    keeping: Keeping, meet_id: str, only_length: bool = False, counted_until: int | None = None
) -> pb.CopyLobbyResponse:
    """A meet that never had a room needs no playing, which a deployment may do without."""
    request = pb.CopyLobbyRequest(event_id=meet_id, only_length=only_length, counted_until=counted_until)
    try:
        return await keeping.games.copy_lobby(request)
    except Unavailable:
        if await had_rooms(keeping, meet_id):
            raise
        return pb.CopyLobbyResponse()


def journals_of(lobby: pb.CopyLobbyResponse) -> list[PackedJournal]:
    return [lobby.lobby] if lobby.HasField("lobby") else []


async def copy_games(
    keeping: Keeping, meet_id: str, lobby: pb.CopyLobbyResponse, exported_as: str | None = None
) -> AsyncIterator[tuple[str, pb.CopyGamesResponse]]:
    """Each bundle with its room. They follow from the lobby, so play may go on meanwhile."""
    for bundle in lobby.bundles:
        request = pb.CopyGamesRequest(
            event_id=meet_id, bundle=bundle, for_export=exported_as is not None, event_name=exported_as
        )
        yield bundle.room, await keeping.games.copy_games(request)


async def load_games(keeping: Keeping, meet_id: str, journals: Sequence[PackedJournal]) -> None:
    """The lobby comes last, so that it names no game that is still to come."""
    for journal in sorted(journals, key=is_bundle, reverse=True):
        await keeping.games.load_games(pb.LoadGamesRequest(event_id=meet_id, journal=journal))
