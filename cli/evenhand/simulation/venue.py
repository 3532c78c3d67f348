"""The platform that a simulation plays on, and the administrator who runs it."""

import secrets
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from evenhand.client import Client, connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import distributed
from evenhand.launch.embedded import embedded
from evenhand.sign_in import set_up

# Long enough for a killed service or store to come back.
PATIENCE_SECONDS = 120
USERNAME = "simulator"


@asynccontextmanager
async def throwaway_platform(in_processes: bool) -> AsyncIterator[Client]:
    token = secrets.token_urlsafe()
    # Simulated tables play hundreds of times faster than real ones.
    settings: dict[str, Any] = {"event_requests_per_second": 0, "federation_requests_per_second": 0}
    settings["setup_token"] = token
    async with AsyncExitStack() as running:
        folder = DataFolder(Path(running.enter_context(tempfile.TemporaryDirectory(prefix="evenhand-"))))
        addresses = Addresses.spare()
        if in_processes:
            await running.enter_async_context(distributed(folder, addresses, quiet=True, **settings))
        else:
            await running.enter_async_context(embedded(folder, addresses, **settings))
        visitor = await running.enter_async_context(connect(addresses.staff_url, "", PATIENCE_SECONDS))
        yield await set_up(visitor, token, USERNAME, secrets.token_urlsafe())
