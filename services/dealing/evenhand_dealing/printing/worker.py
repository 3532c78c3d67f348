"""What a PDF worker is given. The process, which earlier releases had here, is `evenhand_runtime.worker`."""

from collections.abc import Callable

from evenhand_runtime.worker import LOW_PRIORITY as LOW_PRIORITY
from evenhand_runtime.worker import Outcome as Outcome
from evenhand_runtime.worker import main as main

Draw = Callable[[], bytes]
