"""The JSON API: each request becomes one gRPC call, made with the caller's own token."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from urllib.parse import unquote

from google.protobuf.message import Message
from prometheus_client import Counter
from starlette.types import Receive, Scope, Send

from evenhand_gateway import replies
from evenhand_gateway.admission import DEVICE_SHARE as DEVICE_SHARE
from evenhand_gateway.admission import POLLS_A_COMMAND as POLLS_A_COMMAND
from evenhand_gateway.admission import Admission, address_of, is_for_sign_up
from evenhand_gateway.admission import Metadata as Metadata
from evenhand_gateway.api_keys import exchange_key
from evenhand_gateway.lanes import (
    MAX_WAITING_FILES,
    MAX_WAITING_PLAYERS,
    PLAYERS_WIDTH,
    WIDTH,
    Lanes,
    moves_a_file,
)
from evenhand_gateway.long_polls import LongPolls
from evenhand_gateway.player_limits import ENTRANCES, is_player
from evenhand_gateway.requests import already_received, check_length, is_small, read_body, read_request
from evenhand_gateway.router import Router
from evenhand_gateway.stream_route import StreamRoute, is_stream_path
from evenhand_proto.routes import Rpc, all_rpcs
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import NotFound, Refusal, stopping
from evenhand_runtime.fair_threads import Customer, working_for
from evenhand_runtime.host import Host
from evenhand_runtime.limits import network_of
from evenhand_runtime.logs import begin_request, log
from evenhand_runtime.rpc_client import routing

# A longer answer takes over ten milliseconds to turn into JSON, so a thread does it.
QUICK_ANSWER_BYTES = 64 * 1024

REQUESTS = Counter("evenhand_http_requests", "API requests, by HTTP status.", ["status"])


class Api:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._router = Router(all_rpcs().values())
        self._lanes = Lanes()
        self._file_lanes = Lanes(1, MAX_WAITING_FILES, "this federation's files")
        self._player_lanes = Lanes(PLAYERS_WIDTH, MAX_WAITING_PLAYERS, "this event's players")
        self._entrance_lanes = Lanes(WIDTH, MAX_WAITING_PLAYERS, "this address's requests")
        self.long_polls = LongPolls()
        self.admission = Admission(host)
        self.stream_route = StreamRoute(host.peers, self.admission)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        request_id = begin_request(headers.get(b"x-request-id", b"").decode("latin-1"))
        try:
            reply = await self._reply(scope, headers, receive)
        except Refusal as refusal:
            reply = replies.problem(refusal)
        except asyncio.CancelledError:
            # The server will wait no longer to stop. It would answer with a 500, which no client repeats.
            reply = replies.problem(stopping())
        status = reply.status if reply else 200
        REQUESTS.labels(status).inc()
        log.debug("request_served", status=status)
        if reply:
            await reply.send(send, request_id)

    async def _reply(
        self, scope: Scope, headers: dict[bytes, bytes], receive: Receive
    ) -> replies.Reply | None:
        """None if the connection has become a stream."""
        segments = scope["raw_path"].decode("latin-1").split("/")
        routes = self._router.find(segments)
        if not routes and is_stream_path(segments):
            if scope["method"] != "GET":
                return replies.wrong_method(["GET"])
            await self.stream_route.open(scope, headers, unquote(segments[4]))
            return None
        if not routes:
            raise NotFound("no_route", "There is no such route. /api/v1/openapi.json lists them.")
        if scope["method"] not in routes:
            return replies.wrong_method(sorted(routes))
        rpc, variables = routes[scope["method"]]
        path_values = {name: unquote(segments[position]) for position, name in variables.items()}
        headers = await exchange_key(self._host.peers, headers, [rpc], path_values.get("event_id", ""))
        caller, metadata = self.admission.admit(rpc, scope, headers)
        length = headers.get(b"content-length", b"")
        check_length(length, rpc)
        working_for.set(Customer("gateway", caller.federation_id, caller.event_id))
        # The turn comes before a large body, so that an upload that waits is not held in memory. Small
        # ones are read first and have their own queue, so that a sender on bad Wi-Fi holds up none of them.
        if is_small_upload := moves_a_file(rpc) and not rpc.is_download and is_small(length):
            receive = already_received(await read_body(receive, length, rpc))
        async with self._file_turn(rpc, caller, is_small_upload):
            request, serialized = await read_request(receive, rpc, path_values, scope["query_string"])
            async with self._passage(rpc, request, caller, scope):
                response = await self._host.peers.send(rpc.path, serialized, metadata + routing(request))
        if len(response) <= QUICK_ANSWER_BYTES or rpc.is_download:
            return replies.answer(rpc, response)
        return await asyncio.to_thread(replies.answer, rpc, response)

    def _file_turn(
        self, rpc: Rpc, caller: Caller, is_small_upload: bool
    ) -> AbstractAsyncContextManager[None]:
        if not moves_a_file(rpc):
            return nullcontext()
        return self._file_lanes.turn((caller.federation_id, rpc, is_small_upload), rpc.max_seconds)

    def _passage(
        self, rpc: Rpc, request: Message, caller: Caller, scope: Scope
    ) -> AbstractAsyncContextManager[None]:
        event_id = caller.event_id
        if is_player(caller):
            return self._player_lanes.turn((event_id, rpc))
        if is_for_sign_up(rpc):
            return self._lanes.turn((getattr(request, "event_id", ""), rpc))
        if rpc.name in ENTRANCES:
            self.admission.players.take_entrance(rpc, request)
            return self._entrance_lanes.turn(
                (network_of(address_of(scope)), rpc, getattr(request, "event_id", ""))
            )
        if getattr(request, "wait_seconds", 0) > 0:
            return self.long_polls.held()
        return self._lanes.turn((event_id, rpc)) if event_id else nullcontext()
