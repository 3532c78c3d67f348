"""`evenhand import`: loads an export into a running platform."""

from pathlib import Path
from typing import Annotated

import typer

from evenhand.client import Client
from evenhand.commands.kit import warn_of_missing_deals
from evenhand.export import zip_of
from evenhand.remote import LOCAL_URL, Url, on_platform, own_federation
from evenhand.sign_in import ApiKeyFile, Username
from evenhand.terminal import JsonFlag, print_json
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.archive_client import ArchiveClient
from evenhand_proto.v1.archive_pb2 import ArrivedEvent, ImportEventRequest


def command(
    export: Annotated[Path, typer.Argument(metavar="DIR", help="The export's folder or zip.")],
    url: Url = LOCAL_URL,
    username: Username = "",
    as_json: JsonFlag = False,
    api_key_file: ApiKeyFile = None,
) -> None:
    """Load an export into your federation, once the server has verified it. Needs an administrator."""
    content = zip_of(export)

    async def load(admin: Client) -> ArrivedEvent:
        request = ImportEventRequest(federation_id=await own_federation(admin), content=content)
        return (await ArchiveClient(admin).import_event(request)).event

    event = on_platform(url, username, load, api_key_file)
    if as_json:
        print_json(to_json(event))
    else:
        print(f"{'Already here' if event.already_here else 'Imported'}: {event.name}, as {event.event_id}")
    warn_of_missing_deals(event.sessions_without_deals)
