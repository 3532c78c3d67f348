"""Join codes: short enough to type from a table card, with no two characters that look alike."""

import hmac
import secrets
import unicodedata

ALPHABET = "23456789ABCDEFGHJKMNPQRSTWXYZ"
LENGTH = 9
GROUP = 3
# Of a player's link and a door's: 106 bits. Nobody can guess one, so wrong tries need lock nobody out.
LINK_LENGTH = 22


def new_code(length: int = LENGTH) -> str:
    return _spelt(secrets.randbelow(len(ALPHABET) ** length), length)


def _spelt(number: int, length: int) -> str:
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(length))


def new_link_code() -> str:
    return new_code(LINK_LENGTH)


def derived_link_code(code: str, purpose: str) -> str:
    """It does not give `code` away."""
    return _spelt(int.from_bytes(hmac.digest(code.encode(), purpose.encode(), "sha256"), "big"), LINK_LENGTH)


def as_printed(code: str) -> str:
    return "-".join(code[start : start + GROUP] for start in range(0, len(code), GROUP))


def as_stored(typed: str) -> str:
    """A Chinese keyboard may type full-width letters."""
    return "".join(letter for letter in unicodedata.normalize("NFKC", typed).upper() if letter.isalnum())
