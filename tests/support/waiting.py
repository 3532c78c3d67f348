import asyncio
import inspect
import time


async def eventually(check, seconds=30):
    """Repeats `check`, plain or async, until it gives a true value without failing an assertion."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            result = check()
            if inspect.isawaitable(result):
                result = await result
            assert result, f"still {result!r} after {seconds} s"
            return result
        except AssertionError:
            if time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.05)
