"""The codes on seals and trays (P3). Seals are printed days ahead, so their format can never change."""

import re
import unicodedata
from dataclasses import dataclass
from string import ascii_uppercase

from evenhand_rules.deals.commitment import keyed_hash

MAX_SETS = len(ascii_uppercase)
CHECK_LENGTH = 6
# Crockford's base 32 has no letter that looks like a digit.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
NUMBER = "([1-9][0-9]{0,4})"
_COPY = re.compile(f"{NUMBER}([A-Z])-(S?){NUMBER}")
_SEAL = re.compile(f"(.+)-{NUMBER}-([0-9A-Z]{{{CHECK_LENGTH}}})")


def set_letter(deal_set: int) -> str:
    return ascii_uppercase[deal_set - 1]


@dataclass(frozen=True, slots=True)
class Copy:
    """One copy of a set's decks: a table's, or a spare. One of `table` and `spare` is 0."""

    session: int
    deal_set: int
    table: int = 0
    spare: int = 0

    def __str__(self) -> str:
        holder = f"S{self.spare}" if self.spare else self.table
        return f"{self.session}{set_letter(self.deal_set)}-{holder}"


@dataclass(frozen=True, slots=True)
class Seal:
    copy: Copy
    deal: int
    check: str

    def __str__(self) -> str:
        return f"{self.copy}-{self.deal}-{self.check}"


def make_seal(secret: str, copy: Copy, deal: int, seats: int) -> Seal:
    """The check covers the table size, since a deck stacked for another size deals the wrong cards."""
    digest = keyed_hash(secret, f"evenhand-seal-1:{copy}-{deal}:{seats}")
    return Seal(copy, deal, "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:CHECK_LENGTH]))


def read_copy(text: str) -> Copy | None:
    match = _COPY.fullmatch(text)
    if match is None:
        return None
    session, letter, spare, holder = match.groups()
    table_and_spare = (0, int(holder)) if spare else (int(holder), 0)
    return Copy(int(session), ascii_uppercase.index(letter) + 1, *table_and_spare)


def read_seal(typed: str) -> Seal | None:
    """The seal that a whole code claims to be. Only `make_seal` can tell whether it is."""
    match = _SEAL.fullmatch(_tidy(typed))
    copy = read_copy(match[1]) if match else None
    return Seal(copy, int(match[2]), read_check(match[3])) if match and copy else None


def read_check(typed: str) -> str:
    return _tidy(typed).translate(_LOOK_ALIKES)


def is_typed_for(seal: Seal, typed: str) -> bool:
    """Whether this is the seal's whole code or its check, with at most one slip.

    About 200 of the 32**6 checks are one slip from any other, so a wrong deck passes once in five million.
    """
    entered = _characters(typed)
    return any(_within_one_slip(entered, _characters(code)) for code in (str(seal), seal.check))


def _within_one_slip(typed: str, printed: str) -> bool:
    """A slip is a wrong, extra or missing character, or two neighbours swapped."""
    while typed and typed[0] == printed[:1]:
        typed, printed = typed[1:], printed[1:]
    swapped = typed[:2][::-1] + typed[2:]
    return typed[1:] in (printed[1:], printed) or printed[1:] == typed or swapped == printed


def _characters(code: str) -> str:
    return read_check(code).replace("-", "")


def _tidy(typed: str) -> str:
    # A Chinese keyboard types full-width letters and digits.
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", typed).upper()))
