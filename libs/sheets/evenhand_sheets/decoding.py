"""Bytes to text.

One or two Chinese names in GB18030, such as 郑伟, can also be valid UTF-8. They get no warning, and show in
the preview as letters of other alphabets.
"""

import re

import chardet

from evenhand_sheets.errors import Remark, SheetError, remark

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = ("gb18030", "windows-1252")
_FORMS_OF_UTF8 = {"ascii": "utf-8", "utf-8-sig": "utf-8"}
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f\ufeff]\w*")


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    # A few rare characters fit none of chardet's models, and GB18030 is the one that has them.
    found = chardet.detect(
        data, include_encodings=_UNICODE + _LEGACY, no_match_encoding="gb18030", max_bytes=len(data) + 1
    )
    if not (encoding := (found["encoding"] or "").lower()):
        raise not_a_sheet()
    encoding = _FORMS_OF_UTF8.get(encoding, encoding)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        cause = "the text is not all in one of UTF-8, UTF-16, GB18030 and Windows-1252; save it as CSV UTF-8"
        raise SheetError("unknown_encoding", cause, row=data.count(b"\n", 0, error.start) + 1) from None
    if "\ufffd" in text:
        cause = "a character was lost when the file was saved; type it again and save as CSV UTF-8"
        raise SheetError("lost_character", cause, row=text.count("\n", 0, text.index("\ufffd")) + 1)
    return text, encoding


def guess_warnings(text: str, encoding: str) -> tuple[Remark, ...]:
    """One encoding can pass for another, and only a person would notice."""
    example = _FOREIGN_WORD.search(text) if encoding in _LEGACY else None
    if not example:
        return ()
    cause = 'the file was read as {encoding}; if "{value}" looks wrong, save it as CSV UTF-8'
    return (remark("encoding_guessed", cause, encoding=encoding.upper(), value=example[0]),)


def not_a_sheet() -> SheetError:
    return SheetError("not_a_sheet", "this is not a spreadsheet or a text file; save it as xlsx or CSV")
