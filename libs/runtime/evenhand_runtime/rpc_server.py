"""Serves a contract's RPCs: checks the size, the token and the scope, then calls the handler."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import nullcontext
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError, Message
from prometheus_client import Counter, Histogram

from evenhand_proto.routes import Rpc, rpcs_served
from evenhand_proto.transport import snake_case
from evenhand_runtime.access import check_event_id, check_role, check_scope
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid, Refusal, journal_damaged, too_large
from evenhand_runtime.fair_threads import Customer, working_for
from evenhand_runtime.live import Follower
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
Follow = Callable[[Any, Caller, Follower], Awaitable[None]]

# How soon a person whose role has been taken away stops following.
RECHECK_SECONDS = 5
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


async def abort(context: Any, refusal: Refusal) -> NoReturn:
    await context.abort(grpc.StatusCode[refusal.grpc_status], refusal.code, ((PROBLEM, _trailer(refusal)),))
    raise AssertionError("abort() always raises")


class Endpoint:
    def __init__(
        self,
        rpc: Rpc,
        handler: Handler,
        verifier: Verifier,
        check: TokenCheck | None = None,
        served: ServedEvents | None = None,
        follow: Follow | None = None,
    ) -> None:
        self._follow = follow
        self._served = ServedEvents() if served is None else served
        self._check = None if rpc.checks_password else check
        self.rpc = rpc
        self._handler = handler
        self._verifier = verifier
        self._succeeded = CALLS.labels(rpc.host, rpc.name, "OK")
        self._seconds = SECONDS.labels(rpc.host, rpc.name)

    async def serve_pieces(self, pieces: AsyncIterator[bytes], context: Any) -> bytes:
        body = bytearray()
        async for piece in pieces:
            # The excess is still read, since a refusal that meets the caller's writing may be lost.
            if len(body) <= self.rpc.max_bytes:
                body += piece
        return await self.serve(body, context)

    async def serve(self, body: bytes | bytearray, context: Any) -> bytes:
        try:
            return await self.answer(body, dict(context.invocation_metadata()))
        except Refusal as refusal:
            await abort(context, refusal)

    async def answer(
        self, body: bytes | bytearray, metadata: dict[str, str], follower: Follower | None = None
    ) -> bytes:
        """The response, or nothing once a follower is following. It raises only refusals."""
        began = time.perf_counter()
        begin_request(metadata.get(REQUEST_ID, ""))
        try:
            request, caller = self._admit(body, metadata)
            event_id = getattr(request, "event_id", "")
            working_for.set(Customer(self.rpc.host, caller.federation_id, event_id))
            if self._check and caller.subject and not caller.is_service:
                await self._check(caller)
            if follower:
                await self._begin_following(request, caller, follower)
                return b""
            with self._served.holding(event_id) if event_id else nullcontext():
                response = await self._handler(request, caller)
        except Refusal as refused:
            refusal = refused
        except DamagedJournal as damage:
            refusal = journal_damaged(f"{self.rpc.host}/{damage.shard}/{damage.journal}", damage.cause)
        except Exception:
            log.exception("rpc_failed", rpc=self.rpc.name)
            refusal = Refusal("internal", "Something went wrong on the server. Its log has the details.")
        else:
            self._succeeded.inc()
            log.debug("rpc_served", rpc=self.rpc.name)
            return response.SerializeToString()
        finally:
            self._seconds.observe(time.perf_counter() - began)
        CALLS.labels(self.rpc.host, self.rpc.name, refusal.grpc_status).inc()
        raise refusal

    async def _begin_following(self, request: Any, caller: Caller, follower: Follower) -> None:
        if not self._follow:
            raise Invalid("not_live", f"{self.rpc.name} cannot be followed.")
        follower.keep(self._served.holding(request.event_id))
        if self._check and (caller.sign_in or caller.is_key):
            follower.on_end(asyncio.create_task(_recheck(self._check, caller, follower)).cancel)
        await self._follow(request, caller, follower)

    def _admit(self, body: bytes | bytearray, metadata: dict[str, str]) -> tuple[Message, Caller]:
        is_open = "anyone" in self.rpc.allow
        caller = self._visitor(metadata) if is_open else self._token_holder(metadata)
        if len(body) > self.rpc.max_bytes:
            raise too_large(self.rpc.max_bytes)
        # A stream that is cut off just ends, and half a request may parse.
        if isinstance(body, bytearray) and metadata.get(LENGTH) != str(len(body)):
            raise Invalid("malformed", f"The pieces do not add up to the length in {LENGTH}.")
        try:
            request = self.rpc.request_type.FromString(body)  # type: ignore[arg-type]
        except DecodeError:
            raise Invalid("malformed", f"The request is not a {self.rpc.request_type.__name__}.") from None
        if isinstance(body, bytearray):
            body.clear()  # It may be an export's size, and the handler may take minutes.
        check_event_id(request)
        if not is_open:
            check_scope(self.rpc, caller, request)
        return request, caller

    def _token_holder(self, metadata: dict[str, str]) -> Caller:
        caller = self._verifier.verify(bearer_token(metadata.get(AUTHORIZATION, "")))
        check_role(self.rpc, caller)
        return caller

    def _visitor(self, metadata: dict[str, str]) -> Caller:
        """Limits on guessing go by address, so only the gateway is believed about one."""
        forwarder = metadata.get(FORWARDER)
        vouched = forwarder and "gateway" in self._verifier.verify(forwarder).roles
        return Caller(address=metadata.get(ADDRESS, "") if vouched else "")


async def _recheck(check: TokenCheck, caller: Caller, follower: Follower) -> None:
    while True:
        # All at the same moment, so that they share a message.
        await asyncio.sleep(RECHECK_SECONDS - time.monotonic() % RECHECK_SECONDS + 0.01)
        try:
            await check(caller)
        except Refusal as refusal:
            return follower.end(refusal)


def endpoints_of(
    full_name: str,
    handlers: object,
    verifier: Verifier,
    check: TokenCheck | None = None,
    served: ServedEvents | None = None,
    host: str = "",
) -> list[Endpoint]:
    """Each RPC is served by the method of `handlers` that has its name in snake case."""
    endpoints = []
    for rpc in rpcs_served(full_name, host):
        name = snake_case(rpc.name)
        follow = getattr(handlers, f"follow_{name.removeprefix('get_')}", None) if rpc.is_live else None
        endpoints.append(Endpoint(rpc, getattr(handlers, name), verifier, check, served, follow))
    if not endpoints:
        raise ValueError(f"No contract declares {full_name}")
    return endpoints


def grpc_handler(endpoints: Sequence[Endpoint]) -> Any:
    methods: dict[str, Any] = {}
    for endpoint in endpoints:
        name = endpoint.rpc.name
        methods[name] = grpc.unary_unary_rpc_method_handler(endpoint.serve)
        if endpoint.rpc.max_bytes > LARGE_BYTES:
            methods[name + IN_PIECES] = grpc.stream_unary_rpc_method_handler(endpoint.serve_pieces)
    return grpc.method_handlers_generic_handler(endpoints[0].rpc.service, methods)


def service_handler(
    full_name: str, handlers: object, verifier: Verifier, check: TokenCheck | None = None
) -> Any:
    """For a gRPC server of one's own, which has no trunks."""
    return grpc_handler(endpoints_of(full_name, handlers, verifier, check))
