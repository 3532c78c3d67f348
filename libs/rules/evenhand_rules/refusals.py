"""How the rules of play say no. Whatever raises one of these has changed nothing."""


class RuleError(ValueError):
    """`code` is stable, for programs and translations; `details` are the values that `message` names."""

    def __init__(self, code: str, message: str, /, **details: int | str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class Malformed(RuleError):
    """It would make no sense in any hand."""


class Illegal(RuleError):
    """It is well formed, but the rules do not allow it now."""
