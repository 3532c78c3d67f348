import time


def now_ms() -> int:
    """Milliseconds since 1970, as every record and route counts time."""
    return time.time_ns() // 1_000_000
