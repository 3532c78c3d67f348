"""`evenhand delete`: removes an exported event from a running platform."""

from typing import Annotated

import typer

from evenhand.client import Client
from evenhand.remote import LOCAL_URL, Url, find_event, on_platform, own_federation
from evenhand.sign_in import ApiKeyFile, Username
from evenhand.terminal import BadInput
from evenhand_proto.v1.archive_client import ArchiveClient
from evenhand_proto.v1.archive_pb2 import DeleteEventRequest


def command(
    event: Annotated[str, typer.Argument(help="Its id or its name.")],
    reason: Annotated[str, typer.Option(help="It stays in the federation's list of deletions.")],
    without_export: Annotated[
        bool,
        typer.Option(
            "--without-export", help="Even if no export holds all of it, or no kit its unplayed deals."
        ),
    ] = False,
    url: Url = LOCAL_URL,
    username: Username = "",
    api_key_file: ApiKeyFile = None,
) -> None:
    """Delete an exported event from every service, for good. Needs an administrator."""
    if not event:
        raise BadInput("Name the event to delete.")

    async def delete(admin: Client) -> str:
        found = await find_event(admin, event)
        request = DeleteEventRequest(event=found.event_id, reason=reason, without_export=without_export)
        request.federation_id = await own_federation(admin)
        await ArchiveClient(admin).delete_event(request)
        return found.name

    print(f"Deleted {on_platform(url, username, delete, api_key_file)}")
