"""What the commands that move whole events share: a signed-in account, and the event that is meant."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from evenhand.client import Client
from evenhand.launch.lifetime import run
from evenhand.sign_in import chosen_api_key, signed_in
from evenhand.terminal import BadInput, warn
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest
from evenhand_proto.v1.events_pb2 import EventSummary, ListEventsRequest
from evenhand_runtime.errors import Conflict, Refusal, Unavailable

T = TypeVar("T")

LOCAL_URL = "http://127.0.0.1:8080"
INTERRUPTED = 130
EVENTS_LISTED = 20
Url = Annotated[str, typer.Option(envvar="EVENHAND_URL", help="The staff pages' address.")]
EventName = Annotated[
    str, typer.Option("--event", help="Its id or its name. Not needed where there is only one.")
]


def on_platform(
    url: str, username: str, work: Callable[[Client], Awaitable[T]], api_key_file: Path | None = None
) -> T:
    """Exits 1 where the platform cannot do it now, and 2 where it is asked wrongly."""

    async def signed_in_work() -> list[T]:
        async with signed_in(url, username, api_key=chosen_api_key(username, api_key_file)) as client:
            return [await work(client)]

    try:
        done = run(signed_in_work())
    except Refusal as refusal:
        if not isinstance(refusal, Conflict | Unavailable) and refusal.code != "export_differs":
            raise BadInput(refusal.message) from None
        warn(f"error: {refusal.message}")
        raise typer.Exit(1) from None
    if done is None:
        raise typer.Exit(INTERRUPTED)
    return done[0]


async def own_federation(client: Client) -> str:
    account = (await client.access.get_own_account(GetOwnAccountRequest())).account
    if not account.federation_id:
        raise BadInput(f"{account.name} belongs to no federation.")
    return account.federation_id


async def find_event(client: Client, wanted: str) -> EventSummary:
    listed = await client.events.list_events(ListEventsRequest(federation_id=await own_federation(client)))
    events = [one.event for one in listed.events]
    found = [one for one in events if (wanted in (one.event_id, one.name) if wanted else not one.meet_id)]
    if len(found) == 1:
        return found[0]
    problem = "Say which event with --event." if found else "You have a role in no such event."
    raise BadInput(problem + _choices(found or events))


def _choices(events: Sequence[EventSummary]) -> str:
    return "".join(f"\n  {event.event_id}  {event.name}" for event in events[:EVENTS_LISTED])


def read_upload(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > max_bytes:
        raise BadInput(f"{path} is larger than the limit of {max_bytes // 2**20} MiB.")
    return content
