"""What the player's page weighs on the wire."""

import aiohttp

from evenhand_gateway.pages import BUILT


async def page_bytes(staff_url: str) -> int:
    """Every file of the page as the gateway sends it, so a first visit takes no more."""
    folder, total = BUILT / "play", 0
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    if "index.html" not in names:
        raise SystemExit("The player's page is not built. Run `make pages`.")
    async with aiohttp.ClientSession(auto_decompress=False, raise_for_status=True) as session:
        for name in names:
            async with session.get(f"{staff_url}/play/{name}", headers={"accept-encoding": "gzip"}) as answer:
                total += len(await answer.read())
    return total
