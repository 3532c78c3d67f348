"""How commands that work on a running platform sign in to it."""

import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from getpass import getpass
from pathlib import Path
from typing import Annotated

import typer

from evenhand.client import Client, connect
from evenhand.terminal import BadInput
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest, GetSetupStateRequest, SetUpRequest
from evenhand_runtime.api_keys import PREFIX, is_api_key
from evenhand_runtime.errors import Refusal

SETUP_FRAGMENT = "/setup/"
ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w./-]*)?", re.IGNORECASE)
Username = Annotated[
    str,
    typer.Option(
        envvar="EVENHAND_USERNAME", help="Who signs in. The password is EVENHAND_PASSWORD, or asked."
    ),
]
ApiKeyFile = Annotated[
    Path | None,
    typer.Option(
        envvar="EVENHAND_API_KEY_FILE",
        metavar="FILE",
        help="Holds an API key to use instead of signing in. Or set EVENHAND_API_KEY, and no user name.",
    ),
]
KEY = re.compile(PREFIX + r"[\w-]+", re.ASCII)
KEY_FILE_BYTES = 4096


def chosen_api_key(username: str, file: Path | None = None) -> str:
    """Empty if someone is to sign in. No flag takes the key itself, as other users can list processes."""
    if file is None:
        source, text = "EVENHAND_API_KEY", "" if username else os.environ.get("EVENHAND_API_KEY", "")
        if not text:
            return ""
    else:
        source, text = str(file), _key_file_text(file)
    if len(found := set(KEY.findall(text))) != 1:
        raise BadInput(f"{source} must hold one API key, which starts with {PREFIX}. It holds {len(found)}.")
    return str(found.pop())


def _key_file_text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            # PowerShell writes UTF-16.
            return opened.read(KEY_FILE_BYTES).replace(b"\0", b"").decode("latin-1")
    except OSError as error:
        if is_api_key(str(file)):
            raise BadInput(
                "--api-key-file takes the name of a file that holds the key, not the key."
            ) from None
        raise BadInput(f"Cannot read {file}: {error.strerror}.") from None


def _password(username: str) -> str:
    password = os.environ.get("EVENHAND_PASSWORD") or (sys.stdin.isatty() and username and getpass())
    if not (username and password):
        raise BadInput(
            "Say who signs in: give --username (or EVENHAND_USERNAME) and set EVENHAND_PASSWORD. "
            "Or use an API key: set EVENHAND_API_KEY."
        )
    return password


async def set_up(visitor: Client, token: str, username: str, password: str) -> Client:
    """Makes a new platform's first account and federation."""
    request = SetUpRequest(token=token, username=username, password=password, federation_name="Evenhand")
    return visitor.holding((await visitor.access.set_up(request)).credential)


@asynccontextmanager
async def signed_in(
    url: str, username: str, patience_seconds: float = 30, api_key: str = ""
) -> AsyncIterator[Client]:
    """`url` is the staff pages' address. A new platform's set-up link also does, and makes the account."""
    address, _, fragment = url.partition("#")
    if not ADDRESS.fullmatch(address):
        raise BadInput(f"--url: {url!r} is not an address such as http://127.0.0.1:8080.")
    try:
        # Without patience, so that a mistyped address fails at once.
        async with connect(address) as visitor:
            is_new = (await visitor.access.get_setup_state(GetSetupStateRequest())).needs_setup
            if api_key:
                account = visitor.holding(api_key)
                await account.access.get_own_account(GetOwnAccountRequest())
            elif not is_new:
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
