"""How commands that work on a running platform sign in to it."""

import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from getpass import getpass
from typing import Annotated

import typer

from evenhand.client import Client, connect
from evenhand.terminal import BadInput
from evenhand_proto.v1.accounts_pb2 import GetSetupStateRequest, SetUpRequest
from evenhand_runtime.errors import Refusal

SETUP_FRAGMENT = "/setup/"
ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w./-]*)?", re.IGNORECASE)
Username = Annotated[
    str,
    typer.Option(
        envvar="EVENHAND_USERNAME", help="Who signs in. The password is EVENHAND_PASSWORD, or asked."
    ),
]


def _password(username: str) -> str:
    password = os.environ.get("EVENHAND_PASSWORD") or (sys.stdin.isatty() and username and getpass())
    if not (username and password):
        raise BadInput("Say who signs in: give --username (or EVENHAND_USERNAME) and set EVENHAND_PASSWORD.")
    return password


async def set_up(visitor: Client, token: str, username: str, password: str) -> Client:
    """Makes a new platform's first account and federation."""
    request = SetUpRequest(token=token, username=username, password=password, federation_name="Evenhand")
    return visitor.holding((await visitor.access.set_up(request)).credential)


@asynccontextmanager
async def signed_in(url: str, username: str, patience_seconds: float = 30) -> AsyncIterator[Client]:
    """`url` is the staff pages' address. A new platform's set-up link also does, and makes the account."""
    address, _, fragment = url.partition("#")
    if not ADDRESS.fullmatch(address):
        raise BadInput(f"--url: {url!r} is not an address such as http://127.0.0.1:8080.")
    try:
        # Without patience, so that a mistyped address fails at once.
        async with connect(address) as visitor:
            is_new = (await visitor.access.get_setup_state(GetSetupStateRequest())).needs_setup
            if not is_new:
                account = await visitor.sign_in(username, _password(username))
            elif fragment.startswith(SETUP_FRAGMENT):
                account = await set_up(
                    visitor, fragment.removeprefix(SETUP_FRAGMENT), username, _password(username)
                )
            else:
                raise BadInput(
                    f"{address} has no account yet. Open its set-up link, or give that link as --url."
                )
    except Refusal as refusal:
        raise BadInput(f"Cannot sign in: {refusal.message}") from None
    async with connect(address, account.credential, patience_seconds) as client:
        yield client
