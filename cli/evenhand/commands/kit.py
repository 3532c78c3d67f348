"""`evenhand kit`: sets a recovery kit's passphrase, makes kits, and restores one."""

import asyncio
import os
import sys
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from getpass import getpass
from pathlib import Path
from typing import Annotated

import typer

from evenhand.client import Client
from evenhand.export import MAX_UPLOAD_BYTES, write_whole
from evenhand.remote import LOCAL_URL, EventName, Url, find_event, on_platform, own_federation, read_upload
from evenhand.sign_in import ApiKeyFile, Username
from evenhand.terminal import BadInput, warn
from evenhand_proto.v1 import archive_pb2 as pb
from evenhand_proto.v1.archive_client import RecoveryKitClient
from evenhand_runtime.errors import RateLimited, Unavailable


class Step(StrEnum):
    PASSPHRASE = "passphrase"
    MAKE = "make"
    RESTORE = "restore"
    DEALS = "deals"


def command(
    step: Annotated[
        Step,
        typer.Argument(
            help="The card room sets the passphrase, a director makes, an administrator restores. "
            "`deals` gives an imported event its unplayed deals."
        ),
    ],
    file: Annotated[Path | None, typer.Argument(help="The kit to write or to read.")] = None,
    event: EventName = "",
    every: Annotated[
        int | None, typer.Option(metavar="MINUTES", min=1, help="Keep making it anew, until stopped.")
    ] = None,
    url: Url = LOCAL_URL,
    username: Username = "",
    api_key_file: ApiKeyFile = None,
) -> None:
    """Move an unfinished event to another server. The passphrase is EVENHAND_KIT_PASSPHRASE, or asked."""
    if (file is None) != (step is Step.PASSPHRASE):
        raise BadInput(f"`kit {step}` takes {'the kit as its argument' if file is None else 'no file'}.")
    if every and step is not Step.MAKE:
        raise BadInput("--every is for `kit make`.")
    if file is None:
        passphrase = _passphrase(twice=True)
        on_platform(url, username, lambda client: _set_passphrase(client, event, passphrase), api_key_file)
    elif step is Step.MAKE:
        on_platform(url, username, lambda client: _make(client, event, file, every), api_key_file)
    elif step is Step.DEALS:
        kit = pb.RecoverDealsRequest(content=read_upload(file, MAX_UPLOAD_BYTES), passphrase=_passphrase())
        on_platform(url, username, lambda client: _recover_deals(client, event, kit), api_key_file)
    else:
        request = pb.RestoreKitRequest(content=read_upload(file, MAX_UPLOAD_BYTES), passphrase=_passphrase())
        on_platform(url, username, lambda client: _restore(client, request), api_key_file)


def _passphrase(twice: bool = False) -> str:
    if given := os.environ.get("EVENHAND_KIT_PASSPHRASE"):
        return given
    if not sys.stdin.isatty():
        raise BadInput("Set EVENHAND_KIT_PASSPHRASE, or run this in a terminal.")
    typed = getpass("The kit's passphrase: ")
    if twice and getpass("Once more: ") != typed:
        raise BadInput("The two passphrases differ.")
    return typed


async def _set_passphrase(client: Client, wanted: str, passphrase: str) -> None:
    event = await find_event(client, wanted)
    request = pb.SetKitPassphraseRequest(event_id=event.event_id, passphrase=passphrase)
    await RecoveryKitClient(client).set_kit_passphrase(request)
    print(f"Kits of {event.name} made from now on open with this passphrase.")


async def _make(client: Client, wanted: str, path: Path, every_minutes: int | None) -> None:
    request = pb.MakeKitRequest(event_id=(await find_event(client, wanted)).event_id)
    while True:
        try:
            write_whole(path, (await RecoveryKitClient(client).make_kit(request)).file.content)
            print(f"Wrote {path} at {datetime.now():%H:%M:%S}", flush=True)
        except OSError as error:
            raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
        except (Unavailable, RateLimited) as refusal:
            if not every_minutes:
                raise
            warn(f"No new kit at {datetime.now():%H:%M:%S}; the last one stays. {refusal.message}")
        if not every_minutes:
            return
        await asyncio.sleep(every_minutes * 60)


async def _restore(client: Client, request: pb.RestoreKitRequest) -> None:
    request.federation_id = await own_federation(client)
    event = (await RecoveryKitClient(client).restore_kit(request)).event
    made = f"{datetime.fromtimestamp(event.made_at_ms / 1000):%Y-%m-%d %H:%M:%S}"
    print(f"{'Already here' if event.already_here else 'Restored'}: {event.name}, as of {made}")
    warn_of_missing_deals(event.sessions_without_deals)


async def _recover_deals(client: Client, wanted: str, request: pb.RecoverDealsRequest) -> None:
    event = await find_event(client, wanted)
    request.event_id = event.event_id
    answer = await RecoveryKitClient(client).recover_deals(request)
    print(f"{event.name} has the kit's deals.")
    warn_of_missing_deals(answer.sessions_without_deals)


def warn_of_missing_deals(sessions: Sequence[int]) -> None:
    if sessions:
        warn(
            f"It lacks the unplayed deals of session{'s' * (len(sessions) > 1)} "
            f"{', '.join(map(str, sessions))}, which no export holds. Bring them from a recovery kit with "
            "`evenhand kit deals FILE`, or make new ones on the console's Deals page."
        )
