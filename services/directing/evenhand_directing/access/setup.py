"""The first run. There is no default password: whoever can read the start-up's output makes the operator."""

import hmac
import json
import sys

from evenhand_directing.access.directory import Directory
from evenhand_directing.access.journals import AccessJournals
from evenhand_directing.identifiers import digest, new_secret
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_runtime.clock import now_ms
from evenhand_runtime.settings import Settings


def staff_link(settings: Settings, path: str) -> str:
    return f"{settings.staff_url.rstrip('/')}{path}"


async def offer_setup(journals: AccessJournals, settings: Settings) -> None:
    """Each replica prints a link of its own, and any replica honours any of them.

    Whoever configured a token knows it already, and more people read logs than secrets.
    """
    if settings.setup_token:
        return
    token = new_secret()

    def decide(directory: Directory) -> list[DirectoryRecord]:
        return [] if directory.has_operator else [DirectoryRecord(setup_offered=digest(token))]

    if not (await journals.change_directory(Stamp(at_ms=now_ms()), decide)).has_operator:
        link = staff_link(settings, f"/#/setup/{token}")
        offer = f"To make the first account, open {link}"
        if settings.log_json:
            offer = json.dumps({"level": "warning", "message": offer})
        print(offer, file=sys.stderr, flush=True)


def is_configured_token(settings: Settings, token_hash: bytes) -> bool:
    return bool(settings.setup_token) and hmac.compare_digest(token_hash, digest(settings.setup_token))
