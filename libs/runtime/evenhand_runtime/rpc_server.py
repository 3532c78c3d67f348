"""Serves a contract's RPCs: checks the size, the token and the scope, then calls the handler."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import nullcontext
from typing import Any

import grpc
from google.protobuf.message import DecodeError, Message
from prometheus_client import Counter, Histogram

from evenhand_proto.routes import Rpc, all_rpcs
from evenhand_proto.transport import snake_case
from evenhand_runtime.access import check_event_id, check_role, check_scope
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid, Refusal, journal_damaged, too_large
from evenhand_runtime.fair_threads import Customer, working_for
from evenhand_runtime.logs import begin_request, log
from evenhand_runtime.rpc_client import (
    ADDRESS,
    AUTHORIZATION,
    FORWARDER,
    IN_PIECES,
    LARGE_BYTES,
    LENGTH,
    PROBLEM,
    REQUEST_ID,
)
from evenhand_runtime.served import ServedEvents
from evenhand_runtime.store import DamagedJournal
from evenhand_runtime.token_check import TokenCheck
from evenhand_runtime.tokens import Verifier, bearer_token

Handler = Callable[[Any, Caller], Awaitable[Message]]

# Trailers stop at 8 KiB, and a longer one would lose the whole refusal.
MAX_PROBLEM_BYTES = 6000
SECONDS_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)
CALLS = Counter("evenhand_rpc_calls", "RPCs served, by outcome.", ["service", "rpc", "status"])
SECONDS = Histogram(
    "evenhand_rpc_seconds", "Time to serve an RPC.", ["service", "rpc"], buckets=SECONDS_BUCKETS
)


def hide_use_of(service: str, rpc: str) -> None:
    """For an RPC, already served, whose mere use tells something. Its failures are still counted."""
    CALLS.remove(service, rpc, "OK")
    SECONDS.remove(service, rpc)


def _trailer(refusal: Refusal) -> bytes:
    problem = refusal.to_problem()
    if problem.ByteSize() > MAX_PROBLEM_BYTES:
        problem.message = problem.message[:600] + "…"
        for name, value in refusal.details.items():
            problem.details[name] = value[: 1000 // len(refusal.details)]
    return problem.SerializeToString()


class Endpoint:
    def __init__(
        self,
        rpc: Rpc,
        handler: Handler,
        verifier: Verifier,
        check: TokenCheck | None = None,
        served: ServedEvents | None = None,
    ) -> None:
        self._served = ServedEvents() if served is None else served
        self._check = None if rpc.checks_password else check
        self._rpc = rpc
        self._handler = handler
        self._verifier = verifier
        self._succeeded = CALLS.labels(rpc.host, rpc.name, "OK")
        self._seconds = SECONDS.labels(rpc.host, rpc.name)

    async def serve_pieces(self, pieces: AsyncIterator[bytes], context: Any) -> bytes:
        body = bytearray()
        async for piece in pieces:
            # The excess is still read, since a refusal that meets the caller's writing may be lost.
            if len(body) <= self._rpc.max_bytes:
                body += piece
        return await self.serve(body, context)

    async def serve(self, body: bytes | bytearray, context: Any) -> bytes:
        began = time.perf_counter()
        metadata = dict(context.invocation_metadata())
        begin_request(metadata.get(REQUEST_ID, ""))
        try:
            request, caller = self._admit(body, metadata)
            event_id = getattr(request, "event_id", "")
            working_for.set(Customer(self._rpc.host, caller.federation_id, event_id))
            if self._check and caller.subject and not caller.is_service:
                await self._check(caller)
            with self._served.holding(event_id) if event_id else nullcontext():
                response = await self._handler(request, caller)
        except Refusal as refused:
            refusal = refused
        except DamagedJournal as damage:
            refusal = journal_damaged(f"{self._rpc.host}/{damage.shard}/{damage.journal}", damage.cause)
        except Exception:
            log.exception("rpc_failed", rpc=self._rpc.name)
            refusal = Refusal("internal", "Something went wrong on the server. Its log has the details.")
        else:
            self._succeeded.inc()
            log.debug("rpc_served", rpc=self._rpc.name)
            return response.SerializeToString()
        finally:
            self._seconds.observe(time.perf_counter() - began)
        CALLS.labels(self._rpc.host, self._rpc.name, refusal.grpc_status).inc()
        await context.abort(
            grpc.StatusCode[refusal.grpc_status], refusal.code, ((PROBLEM, _trailer(refusal)),)
        )
        raise AssertionError("abort() always raises")

    def _admit(self, body: bytes | bytearray, metadata: dict[str, str]) -> tuple[Message, Caller]:
        is_open = "anyone" in self._rpc.allow
        caller = self._visitor(metadata) if is_open else self._token_holder(metadata)
        if len(body) > self._rpc.max_bytes:
            raise too_large(self._rpc.max_bytes)
        # A stream that is cut off just ends, and half a request may parse.
        if isinstance(body, bytearray) and metadata.get(LENGTH) != str(len(body)):
            raise Invalid("malformed", f"The pieces do not add up to the length in {LENGTH}.")
        try:
            request = self._rpc.request_type.FromString(body)  # type: ignore[arg-type]
        except DecodeError:
            raise Invalid("malformed", f"The request is not a {self._rpc.request_type.__name__}.") from None
        if isinstance(body, bytearray):
            body.clear()  # It may be an export's size, and the handler may take minutes.
        check_event_id(request)
        if not is_open:
            check_scope(self._rpc, caller, request)
        return request, caller

    def _token_holder(self, metadata: dict[str, str]) -> Caller:
        caller = self._verifier.verify(bearer_token(metadata.get(AUTHORIZATION, "")))
        check_role(self._rpc, caller)
        return caller

    def _visitor(self, metadata: dict[str, str]) -> Caller:
        """Limits on guessing go by address, so only the gateway is believed about one."""
        forwarder = metadata.get(FORWARDER)
        vouched = forwarder and "gateway" in self._verifier.verify(forwarder).roles
        return Caller(address=metadata.get(ADDRESS, "") if vouched else "")


def service_handler(
    full_name: str,
    handlers: object,
    verifier: Verifier,
    check: TokenCheck | None = None,
    served: ServedEvents | None = None,
) -> Any:
    """Each RPC is served by the method of `handlers` that has its name in snake case."""
    endpoints: dict[str, Any] = {}
    for rpc in all_rpcs().values():
        if rpc.service == full_name:
            endpoint = Endpoint(rpc, getattr(handlers, snake_case(rpc.name)), verifier, check, served)
            endpoints[rpc.name] = grpc.unary_unary_rpc_method_handler(endpoint.serve)
            if rpc.max_bytes > LARGE_BYTES:
                endpoints[rpc.name + IN_PIECES] = grpc.stream_unary_rpc_method_handler(endpoint.serve_pieces)
    if not endpoints:
        raise ValueError(f"No contract declares {full_name}")
    return grpc.method_handlers_generic_handler(full_name, endpoints)
