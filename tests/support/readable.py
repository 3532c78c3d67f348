"""The words in a file of any kind that the platform writes."""

import io
import zipfile

from tests.dealing.pdfs import page_texts


def readable(content):
    if content.startswith(b"%PDF"):
        return " ".join(page_texts(content))
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as parts:
            return " ".join(readable(parts.read(name)) for name in parts.namelist())
    return content.decode()
