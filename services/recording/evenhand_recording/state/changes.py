"""Which tables have changed since an observer last looked, without looking at the others."""

from evenhand_recording.state.session import Session


class ChangedTables:
    def __init__(self) -> None:
        self._session: Session | None = None
        self._records = self._changes = 0

    def since_last(self, session: Session) -> list[int] | None:
        """None if the change is for all tables, or this is another state, as after a restore."""
        is_for_all = session is not self._session or session.changes != self._changes
        seen = self._records
        self._session, self._records, self._changes = session, session.records, session.changes
        if is_for_all:
            return None
        changed = []
        for number, records in reversed(session.last_changed.items()):
            if records <= seen:
                break
            changed.append(number)
        return changed
