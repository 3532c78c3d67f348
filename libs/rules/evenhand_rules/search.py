"""Finding a name as people type it. The pages' `ui/search.ts` does the same."""

import re
import unicodedata
from collections.abc import Callable

# Letters that neither Unicode's decomposition nor its case folding makes plain.
_PLAIN_LETTERS = str.maketrans(dict(zip("æœþøłđðħıə", ["ae", "oe", "th", *"olddhie"], strict=True)))
_GAPS = re.compile(r"[\W_\u02bb\u02bc]+")
_NOT_BETWEEN_NUMBERS = re.compile(r"(?<!\d) | (?!\d)")


def matcher(typed: str) -> Callable[[str], bool]:
    """Tells whether a text holds every word typed, whatever the case, accents, spacing and punctuation."""
    words = {folded(word) for word in typed.split()}

    def matches(text: str) -> bool:
        searched = folded(text)
        return all(word in searched for word in words)

    return matches


def folded(text: str) -> str:
    return _NOT_BETWEEN_NUMBERS.sub("", _spaced(text))


def folded_words(text: str) -> list[str]:
    return _spaced(text).split()


def _spaced(text: str) -> str:
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _GAPS.sub(" ", text.lower())
