"""What someone who had the disk could read."""

from contextlib import suppress
from pathlib import Path


def files_holding(folder: Path, *texts: str | bytes) -> set[str]:
    """The names of the files anywhere in the folder whose bytes have any of the texts."""
    wanted = [text.encode() if isinstance(text, str) else text for text in texts]
    while True:
        with suppress(FileNotFoundError):  # A server has replaced a file, so its successor must be read.
            contents = {path: path.read_bytes() for path in list(folder.rglob("*")) if not path.is_dir()}
            return {
                str(path.relative_to(folder))
                for path, content in contents.items()
                if any(text in content for text in wanted)
            }
