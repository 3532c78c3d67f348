"""Fetches the PDFs' fonts, with their licences, into the dealing package: `make fonts`.

They are Google's Noto Sans families, which Expo publishes whole and unchanged on npm. Fontsource has only the
subsets made for web pages, which lack the rare characters of Chinese names. npm caches each download.
"""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "services/dealing/evenhand_dealing/printing/typefaces"


class Family(NamedTuple):
    name: str
    package: str
    sha256: str


FAMILIES = (
    Family(
        "NotoSans",
        "@expo-google-fonts/noto-sans@0.4.2",
        "fe8c022f48d8dd29f17b744d16f9346f4357e16f7d4f7be58b000ae7c291b614",
    ),
    Family(
        "NotoSansSC",
        "@expo-google-fonts/noto-sans-sc@0.4.3",
        "d45f67f0a7c0ca3f256950777ce6a61cc7ce5f9696d02900cbbaac25f8aa7d16",
    ),
    Family(
        "NotoSansKR",
        "@expo-google-fonts/noto-sans-kr@0.4.3",
        "8cbc9b353bb9ce848fd69bb6a507319dfacc659cf5fd643db5d88f3c4970e1dd",
    ),
)


def fetch_fonts(folder: Path = FOLDER) -> None:
    """Does nothing for a font that is already there."""
    folder.mkdir(exist_ok=True)
    for family in FAMILIES:
        font, licence = folder / f"{family.name}.ttf", folder / f"{family.name}-LICENSE.txt"
        if licence.exists() and font.exists() and _is_pinned(family, font.read_bytes()):
            continue
        content, terms = _from_npm(family.package, f"400Regular/{family.name}_400Regular.ttf", "LICENSE_FONT")
        if not _is_pinned(family, content):
            raise RuntimeError(f"The font in {family.package} is not the one whose SHA-256 is pinned.")
        licence.write_bytes(terms)
        font.write_bytes(content)


def _is_pinned(family: Family, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == family.sha256


def _from_npm(package: str, *paths: str) -> list[bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise RuntimeError("Fetching Evenhand's fonts needs Node.js 20 or later, and npm was not found.")
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--prefer-offline", "--ignore-scripts", "--loglevel=error", package]
        subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            members = [archive.extractfile(f"package/{path}") for path in paths]
            return [member.read() for member in members if member]


if __name__ == "__main__":
    fetch_fonts()
