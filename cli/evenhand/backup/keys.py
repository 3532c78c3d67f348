"""Which vault key a backup's deals are sealed under, and which the restored platform will have."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from evenhand.launch.data_folder import DataFolder, new_secret, write_private
from evenhand.terminal import BadInput

MAX_KEY_BYTES = 4096


@dataclass(frozen=True, repr=False)
class VaultKeys:
    """Either is empty if it is not known."""

    old: str
    new: str
    # Where the new key is to be kept, for a folder that has none yet.
    unsaved_at: Path | None

    def save(self) -> None:
        """With no key to take over it makes one, or `up` would find the folder's key missing."""
        if self.unsaved_at:
            write_private(self.unsaved_at, (self.new or new_secret()).encode())


def find_keys(folder: DataFolder | None, old_key_file: Path | None) -> VaultKeys:
    """A platform keeps the key that it has. One that has none takes over the old one."""
    old = _read_key(old_key_file) if old_key_file else os.environ.get("EVENHAND_OLD_VAULT_KEY", "")
    own = os.environ.get("EVENHAND_VAULT_KEY", "")
    own_file = folder.secret_file("vault") if folder and not own else None
    if own_file and own_file.exists():
        own = _read_key(own_file)
    return VaultKeys(old or own, own or old, None if own else own_file)


def _read_key(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_KEY_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    key = content.decode(json.detect_encoding(content), errors="replace").strip()
    if not key or len(content) > MAX_KEY_BYTES:
        raise BadInput(f"{path} is not a vault key, which is one line of text.")
    return key
