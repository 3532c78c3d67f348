"""What a reader says about a file: an error that stops it, or a warning that does not."""

from dataclasses import dataclass

_LONGEST_DETAIL = 200


@dataclass(frozen=True)
class Remark:
    """`code` is stable, for programs and translations; `details` are the values that `message` names."""

    code: str
    message: str
    details: dict[str, str]


def remark(code: str, cause: str, /, **details: object) -> Remark:
    """Fills `cause`'s {fields} from `details`, and puts the place (worksheet, row, column) before it."""
    values = {name: _shortened(str(value)) for name, value in details.items() if value != ""}
    place = ", ".join(f"{part} {values[part]}" for part in ("worksheet", "row", "column") if part in values)
    text = cause.format_map(dict.fromkeys(details, "") | values)
    return Remark(code, f"{place}: {text}" if place else text, values)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_DETAIL else text[:_LONGEST_DETAIL] + "…"


class SheetError(Exception):
    """A file that cannot be read, or not without guessing. Takes the arguments of `remark`."""

    def __init__(self, code: str, cause: str, /, **details: object) -> None:
        said = remark(code, cause, **details)
        super().__init__(said.message)
        self.code = code
        self.message = said.message
        self.details = said.details

    @property
    def too_large(self) -> bool:
        return "limit" in self.details
