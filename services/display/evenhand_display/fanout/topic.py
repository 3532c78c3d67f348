"""One view's present document, its last update and its viewers."""

from evenhand_display.fanout.audience import Audience
from evenhand_display.fanout.document import Document


class Topic:
    def __init__(self, document: Document, audience: Audience) -> None:
        self.document = document
        self.audience = audience
        # Only the last is kept: it holds present values alone, while older ones may hold what is now hidden.
        self._last_update: tuple[str, bytes] | None = None

    def publish(self, document: Document) -> None:
        if document.version == self.document.version:
            return
        update = document.update_from(self.document)
        self._last_update = (self.document.version, update)
        self.document = document
        self.audience.drop_slow(patience_seconds=0)
        self.audience.send(update)

    def catch_up(self, version: str | None) -> bytes:
        """What takes a viewer from `version`, which any replica may have sent, to the present."""
        if version == self.document.version:
            return b""
        if self._last_update and self._last_update[0] == version:
            return self._last_update[1]
        return self.document.snapshot
