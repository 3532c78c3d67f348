"""A session's play as a pure fold of its journal. No I/O and no clock: `replay(records)` works offline.

The fold trusts its records, which `decisions` has checked. It derives results, flags and waits from them.
"""

from evenhand_recording.state.fold import Play, replay

__all__ = ["Play", "replay"]
