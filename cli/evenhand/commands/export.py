"""`evenhand export`: saves an event from a running platform."""

from pathlib import Path
from typing import Annotated

import typer

from evenhand.client import Client
from evenhand.export import export_event
from evenhand.remote import LOCAL_URL, EventName, Url, find_event, on_platform
from evenhand.sign_in import ApiKeyFile, Username


def command(
    out: Annotated[Path, typer.Argument(metavar="DIR", help="A folder, or a file whose name ends in .zip.")],
    event: EventName = "",
    url: Url = LOCAL_URL,
    username: Username = "",
    api_key_file: ApiKeyFile = None,
) -> None:
    """Save an event: its results, hands, deals, journals and audit trail. Needs a director."""

    async def export(director: Client) -> str:
        found = await find_event(director, event)
        await export_event(director, found.event_id, out)
        return found.name

    print(f"Exported {on_platform(url, username, export, api_key_file)} to {out}")
