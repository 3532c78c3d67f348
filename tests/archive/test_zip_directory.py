import io
import zipfile

import pytest

from evenhand_runtime.archive.files import MAX_FILES, Unreadable, zip_files


def test_a_zip_of_endless_empty_folders_is_refused():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for number in range(2 * MAX_FILES + 1):
            archive.writestr(f"{number}/", b"")
    with pytest.raises(Unreadable, match=f"more than {MAX_FILES:,} files"):
        zip_files(content.getvalue())
