"""A whole number as its cell's format shows it: an id is often 7, formatted to read `007` or `P-007`."""

import re
from functools import lru_cache

# Quoted text, an escaped character, a colour or locale, padding, or one character.
_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|(.)')
# Decimals, thousands, percentages, fractions, exponents, "General" and dates: none of them is an id's.
_NOT_PLAIN = re.compile(r"[.,%/@?A-Za-z]")


@lru_cache(maxsize=4096)
def shown_as(digits: str, cell_format: str) -> str:
    """The digits alone, unless the format only pads them and puts text around or between them."""
    # Each is a digit's place (0 or #), or else text.
    parts: list[tuple[bool, str]] = []
    for quoted, escaped, sign in _TOKEN.findall(cell_format):
        if sign == ";":
            break
        if _NOT_PLAIN.fullmatch(sign):
            return digits
        parts.append((sign in ("0", "#"), quoted + escaped + sign))
    places = [text for is_place, text in parts if is_place]
    if not places:
        return digits
    padded = digits.zfill(len("".join(places).lstrip("#"))).rjust(len(places))
    # The first place takes the digits that the others have no room for.
    extra = len(padded) - len(places)
    filling = iter([padded[: extra + 1], *padded[extra + 1 :]])
    return "".join(next(filling).strip() if is_place else text for is_place, text in parts).strip()
