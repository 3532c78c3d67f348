"""Bytes to text.

Statistical detectors need more than a dozen names to go on, and short files often decode without error in
several encodings. So each reading is judged by how unlike real names its words are.
"""

import codecs
import re
import unicodedata
from itertools import islice, pairwise

from evenhand_sheets.errors import Remark, SheetError, remark

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_LEGACY = ("gb18030", "windows-1252")
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
_INNER_SIGNS = "\xa0\u3000·’–´、。“”《》【】"
_OUTER_SIGN = re.compile("^[•‘„«»—−€°ºª℃№]|[«»—…€°ºª]$")
_EVERYDAY = {"CYRILLIC": "cp1251", "GREEK": "cp1253", "HEBREW": "iso8859-8", "ARABIC": "cp1256"}
_SAMPLE = 200_000
_WORDS_JUDGED = 500
_ODD = 2  # for what no name would hold; what is merely unusual counts less


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    encoding = marked or _unmarked_utf16(data) or _likeliest(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _unreadable(data[: error.start].decode(encoding, "replace").count("\n") + 1) from None
    if _is_binary(text):
        raise not_a_sheet()
    if "\ufffd" in text:
        cause = "a character was lost when the file was saved; type it again and save as CSV UTF-8"
        raise SheetError("lost_character", cause, row=text.count("\n", 0, text.index("\ufffd")) + 1)
    return text, encoding


def guess_warnings(text: str, encoding: str) -> tuple[Remark, ...]:
    """Another country's old encoding can pass for these two, and only a person would notice."""
    example = re.search(r"[A-Za-z]{0,20}[^\x00-\x7f\ufeff]\w*", text) if encoding in _LEGACY else None
    if not example:
        return ()
    cause = 'the file was read as {encoding}; if "{value}" looks wrong, save it as CSV UTF-8'
    return (remark("encoding_guessed", cause, encoding=encoding.upper(), value=example[0]),)


def not_a_sheet() -> SheetError:
    return SheetError("not_a_sheet", "this is not a spreadsheet or a text file; save it as xlsx or CSV")


def _unreadable(row: int) -> SheetError:
    cause = "the text is not all in one of UTF-8, UTF-16, GB18030 and Windows-1252; save it as CSV UTF-8"
    return SheetError("unknown_encoding", cause, row=row)


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE].rstrip("\0")
    return len(_CONTROLS.findall(sample)) > 2 + len(sample) // 20


def _unmarked_utf16(data: bytes) -> str | None:
    """Even a list of Chinese names has line ends, and in UTF-16 each has a zero byte on the same side."""
    sample = data[:_SAMPLE]
    if b"\0" not in sample or len(data) % 2:
        return None
    readings = {encoding: sample.decode(encoding, "replace") for encoding in ("utf-16-le", "utf-16-be")}
    best = max(readings, key=lambda encoding: len(re.findall(r"[\t\n\r -~]", readings[encoding])))
    line_ends = sample.count(b"\n") + sample.count(b"\r")
    wide_line_ends = readings[best].count("\n") + readings[best].count("\r")
    # Stray zeros in a narrow file leave nearly all of its line ends narrow.
    return best if 2 * wide_line_ends >= line_ends else None


def _likeliest(data: bytes) -> str:
    if data.isascii():
        return "utf-8"
    oddness = {
        encoding: _oddness(text)
        for encoding in ("utf-8", *_LEGACY)
        if (text := _decoded(data, encoding)) is not None
    }
    if "utf-8" in oddness:
        # 郑伟 in GB18030 is also valid UTF-8, though as nothing that anyone would write.
        by_chance = oddness["utf-8"] > 0 and oddness.get("gb18030") == 0 and _all_two_bytes(data)
        return "gb18030" if by_chance else "utf-8"
    best = min(oddness, key=lambda encoding: oddness[encoding], default=None)
    if best is None and _is_binary(data.decode("latin-1")):
        raise not_a_sheet()
    _check_lines(data, best, doubtful=best is None or oddness[best] >= _ODD + 1)
    return best or _LEGACY[0]


def _check_lines(data: bytes, encoding: str | None, doubtful: bool) -> None:
    """Refuses an encoding that we don't know, and UTF-8 lines joined to those of another file."""
    lines = ((row, line) for row, line in enumerate(data.splitlines(), 1) if not line.isascii())
    for row, line in islice(lines, _WORDS_JUDGED):
        if doubtful and not _is_binary(data[:1000].decode("latin-1")):
            raise _unreadable(row)
        as_utf8 = _decoded(line, "utf-8")
        if as_utf8 and _oddness(as_utf8) == 0 and _oddness(line.decode(encoding or "utf-8", "replace")) > 0:
            raise _unreadable(row)


def _all_two_bytes(data: bytes) -> bool:
    return max(data) < 0xE0


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _oddness(text: str) -> float:
    """The mean over the words that are not ASCII: 0 where all look like real words."""
    words = (found[0][:40] for found in _WORD.finditer(text) if not found[0].isascii())
    scores = [_word_oddness(word) for word in islice(words, _WORDS_JUDGED)]
    return sum(scores) / len(scores) if scores else 0


def _word_oddness(word: str) -> float:
    word = _OUTER_SIGN.sub("", unicodedata.normalize("NFC", word))
    scripts = [_script(character) for character in word]
    alphabets = set(scripts) - {"", "SYMBOL"}
    score = _ODD * scripts.count("SYMBOL") + sum(map(_rarity, word, scripts))
    if len(alphabets) > 1:
        # A队 and 李娜Nana are written; M黮ler is not.
        score += 1 if re.fullmatch(r"[A-Z]+[^A-Za-z]+|[^A-Za-z]{2,}[A-Za-z]+", word) else _ODD
    elif alphabets == {"LATIN"}:
        score += _ODD * (len(word) > 1 and not re.search("[A-Za-z]", word))
        score += sum(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word))
        score += bool(re.search("[^A-Za-z]{4}", word))
    elif alphabets & {"GREEK", "CYRILLIC", "ARMENIAN"}:
        score += not (word.istitle() or word.isupper() or word.islower())
        # A Chinese name that passes for UTF-8 gives two or three such letters: 魏伟 is κΰ.
        score += 0.5 * (len(word) <= 3 and ("GREEK" in alphabets or not word.istitle()))
    return score


def _script(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    if character in _INNER_SIGNS or script == "FULLWIDTH":
        return ""
    is_letter = unicodedata.category(character) in ("Lu", "Ll", "Lo", "Mn", "Mc")
    return script if is_letter else "SYMBOL"


def _rarity(character: str, script: str) -> float:
    """The older, smaller character sets hold the letters in everyday use."""
    if script == "CJK":
        return 0 if character.encode("gb2312", "ignore") else 0.5
    everyday = _EVERYDAY.get(script)
    return 0.5 if everyday and not character.encode(everyday, "ignore") else 0
