"""Refusals. A handler raises one, and the caller gets the same one back over gRPC or HTTP."""

from typing import ClassVar

from evenhand_proto.v1.common_pb2 import Problem


class Refusal(Exception):
    """`code` is stable, for programs and translations; `details` are the values that `message` names."""

    http_status: ClassVar[int] = 500
    grpc_status: ClassVar[str] = "INTERNAL"

    def __init__(self, code: str, message: str, /, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = {name: str(value) for name, value in details.items()}

    def to_problem(self) -> Problem:
        return Problem(code=self.code, message=self.message, details=self.details)


class Invalid(Refusal):
    """The request is malformed, whatever the state."""

    http_status, grpc_status = 400, "INVALID_ARGUMENT"


class Unauthenticated(Refusal):
    http_status, grpc_status = 401, "UNAUTHENTICATED"


class Forbidden(Refusal):
    http_status, grpc_status = 403, "PERMISSION_DENIED"


class NotFound(Refusal):
    http_status, grpc_status = 404, "NOT_FOUND"


class Conflict(Refusal):
    """The request is well formed, but the rules or the present state do not allow it."""

    http_status, grpc_status = 409, "FAILED_PRECONDITION"


class TooLarge(Refusal):
    http_status, grpc_status = 413, "OUT_OF_RANGE"


class RateLimited(Refusal):
    http_status, grpc_status = 429, "RESOURCE_EXHAUSTED"


class Unavailable(Refusal):
    """Something needed is down. The call may or may not have taken effect, and is safe to repeat."""

    http_status, grpc_status = 503, "UNAVAILABLE"


class LaterRelease(Unavailable):
    """No damage: in a rolling upgrade it passes by itself."""

    def __init__(self, unknown: str) -> None:
        message = (
            f"A later release of Evenhand has written a record that this one cannot read ({unknown}). "
            "Try again in a moment. If it lasts, upgrade Evenhand."
        )
        super().__init__("later_release", message, unknown=unknown)


KINDS = (Invalid, Unauthenticated, Forbidden, NotFound, Conflict, TooLarge, RateLimited, Unavailable)
BY_HTTP_STATUS = {kind.http_status: kind for kind in KINDS}
BY_GRPC_STATUS = {kind.grpc_status: kind for kind in KINDS}


def from_problem(kind: type[Refusal], problem: Problem) -> Refusal:
    return kind(problem.code, problem.message, **problem.details)


def too_large(max_bytes: int) -> TooLarge:
    kib = max_bytes // 1024
    return TooLarge("too_large", f"The request is over the limit of {kib:,} KiB.", max_kib=kib)


def stopping() -> Unavailable:
    return Unavailable("service_unavailable", "This server is stopping. Ask again.")


def no_answer(service: str) -> Unavailable:
    message = f"The {service} service did not answer. Try again in a moment."
    return Unavailable("service_unavailable", message, service=service)


def journal_damaged(journal: str, cause: str) -> Refusal:
    """A server's fault, so a device keeps what it was sending."""
    return Refusal("journal_damaged", f"The stored journal {journal} is damaged: {cause}.", journal=journal)
