"""The processes that draw PDFs."""

from evenhand_dealing.printing.worker import Draw
from evenhand_runtime import worker_pool
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.worker_pool import IDLE_SECONDS

# The longest that any caller waits.
DRAWING_SECONDS = 120.0


def _interrupted() -> Unavailable:
    return Unavailable("printing_interrupted", "The document could not be finished. Ask for it again.")


class WorkerPool(worker_pool.WorkerPool):
    def __init__(self, idle_seconds: float = IDLE_SECONDS, drawing_seconds: float = DRAWING_SECONDS) -> None:
        super().__init__("pdf", _interrupted, drawing_seconds, idle_seconds)

    def draw(self, draw: Draw) -> bytes:
        return self.run(draw)
