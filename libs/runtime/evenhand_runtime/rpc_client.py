"""gRPC calls to the other services. All calls about one event go to the same replica of each."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import grpc
from google.protobuf.message import Message

from evenhand_proto.routes import Rpc, all_rpcs
from evenhand_proto.transport import ResponseT
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_runtime.errors import (
    BY_GRPC_STATUS,
    Refusal,
    Unauthenticated,
    Unavailable,
    from_problem,
    no_answer,
    too_large,
)
from evenhand_runtime.logs import request_id
from evenhand_runtime.tokens import BAD_TOKEN, Signer
from evenhand_runtime.trunk.switchboard import Switchboard

AUTHORIZATION = "authorization"
REQUEST_ID = "x-request-id"
ADDRESS = "x-client-address"
FORWARDER = "x-forwarder-token"
LENGTH = "x-request-length"
ROUTING_KEY = "x-event"
PROBLEM = "problem-bin"
# Few enough that the ring is asked about each, and not about each game.
LANES = 16

MAX_RESPONSE_BYTES = 256 * 2**20
# gRPC holds a message five times over on its way. So an RPC that takes more than this has a twin, named with
# this suffix, which takes the same request as a stream of pieces.
LARGE_BYTES, IN_PIECES, PIECE_BYTES = 8 * 2**20, "InPieces", 2**20
# Book-keeping and bandwidth probes that small calls on a local network do not need.
LEAN_OPTIONS = (
    ("grpc.enable_channelz", 0),
    ("grpc.http2.bdp_probe", 0),
    ("grpc.http2.lookahead_bytes", 2**22),
)
# A call without the header goes to any replica. While one is down, only its own events move.
RING = {"ring_hash_experimental": {"requestHashHeader": ROUTING_KEY, "minRingSize": 4096}}
CHANNEL_OPTIONS = (
    ("grpc.service_config", json.dumps({"loadBalancingConfig": [RING]})),
    ("grpc.max_receive_message_length", MAX_RESPONSE_BYTES),
    # By default a restarted replica could go unused for two minutes.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    # The ring connects only when it is called, so an unused channel would keep addresses that have gone.
    ("grpc.client_idle_timeout_ms", 5000),
    # This one is the time allowed for connecting, by default 20 s. A deleted pod's address never answers.
    ("grpc.min_reconnect_backoff_ms", 2000),
    # Finds a replica that has vanished without closing its connections.
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 5000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.enable_http_proxy", 0),
    *LEAN_OPTIONS,
)


def _refusal(error: grpc.aio.AioRpcError, service: str) -> Refusal:
    trailer = (error.trailing_metadata() or grpc.aio.Metadata()).get(PROBLEM)
    if isinstance(trailer, bytes):
        return from_problem(BY_GRPC_STATUS.get(error.code().name, Refusal), Problem.FromString(trailer))
    return no_answer(service)


def lane_of(game_id: str) -> int:
    return zlib.crc32(game_id.encode()) % LANES


def routing_key(request: Message) -> str:
    """A request's event, or else its federation. An event's online games are spread over lanes."""
    key: str = getattr(request, "event_id", "") or getattr(request, "federation_id", "")
    game_id: str = getattr(request, "game_id", "")
    return f"{key}/{lane_of(game_id)}" if game_id else key


def routing(request: Message) -> list[tuple[str, str]]:
    """The header that takes a request to the replica that serves it."""
    key = routing_key(request)
    # The service refuses any other id, and gRPC would not send it.
    return [(ROUTING_KEY, key)] if key.isascii() and key.isprintable() and 0 < len(key) <= 128 else []


def _pieces(body: bytearray) -> Iterator[bytes]:
    while piece := bytes(body[:PIECE_BYTES]):
        del body[:PIECE_BYTES]
        yield piece


class Peers:
    """The transport for the generated clients, inside a service."""

    def __init__(self, targets: Mapping[str, str], signer: Signer, tls_dir: Path | None = None) -> None:
        self.targets = dict(targets)
        self._signer = signer
        self._trust = grpc.ssl_channel_credentials((tls_dir / "ca.crt").read_bytes()) if tls_dir else None
        self._channels: dict[str, grpc.aio.Channel] = {}
        self._stubs: dict[str, Any] = {}
        self._switchboards: dict[str, Switchboard] = {}

    def _channel(self, service: str) -> grpc.aio.Channel:
        if service not in self._channels:
            if service not in self.targets:
                raise Unavailable("service_unavailable", f"EVENHAND_PEERS__{service.upper()} is not set.")
            target = self.targets[service]
            self._channels[service] = (
                grpc.aio.secure_channel(target, self._trust, CHANNEL_OPTIONS)
                if self._trust
                else grpc.aio.insecure_channel(target, CHANNEL_OPTIONS)
            )
        return self._channels[service]

    def switchboard(self, service: str) -> Switchboard:
        if service not in self._switchboards:
            self._switchboards[service] = Switchboard(service, self._channel(service), self._own_metadata)
        return self._switchboards[service]

    def _own_metadata(self, event_id: str) -> list[tuple[str, str]]:
        return [(AUTHORIZATION, f"Bearer {self._signer.own_token()}"), (ROUTING_KEY, event_id)]

    async def call(self, method: str, request: Message, response_type: type[ResponseT]) -> ResponseT:
        as_service = [(AUTHORIZATION, f"Bearer {self._signer.own_token()}"), *routing(request)]
        try:
            return response_type.FromString(await self.send(method, request.SerializeToString(), as_service))
        except Unauthenticated as refusal:
            if refusal.code != BAD_TOKEN:
                raise
            # As in a rolling upgrade. Passed on, it would sign out the person that the call is made for.
            host, own = all_rpcs()[method].host, self._signer.service
            message = f"The {host} service does not have the key of {own} yet. Try again in a moment."
            raise Unavailable("service_unavailable", message) from None

    async def send(self, method: str, body: bytes | bytearray, metadata: Sequence[tuple[str, str]]) -> bytes:
        """A call on behalf of whoever `metadata` names. A large bytearray is emptied as it is sent."""
        rpc = all_rpcs()[method]
        if len(body) > rpc.max_bytes:
            raise too_large(rpc.max_bytes)
        headers = dict(metadata)
        event_id = rpc.is_frequent and headers.get(ROUTING_KEY)
        if event_id and (line := self.switchboard(rpc.host).place(event_id).line):
            return await line.call(method, bytes(body), headers.get(AUTHORIZATION, ""), rpc.max_seconds)
        traced = (*metadata, (REQUEST_ID, request_id.get()))
        try:
            response: bytes = await self._start(rpc, body, traced)
        except grpc.aio.AioRpcError as error:
            raise _refusal(error, rpc.host) from None
        return response

    def _start(self, rpc: Rpc, body: bytes | bytearray, metadata: Sequence[tuple[str, str]]) -> Any:
        if len(body) > LARGE_BYTES:
            pieces = _pieces(body if isinstance(body, bytearray) else bytearray(body))
            twin: Any = self._channel(rpc.host).stream_unary(rpc.path + IN_PIECES)
            return twin(pieces, metadata=(*metadata, (LENGTH, str(len(body)))), timeout=rpc.max_seconds)
        if rpc.path not in self._stubs:
            self._stubs[rpc.path] = self._channel(rpc.host).unary_unary(rpc.path)
        return self._stubs[rpc.path](bytes(body), metadata=metadata, timeout=rpc.max_seconds)

    async def close(self) -> None:
        for switchboard in self._switchboards.values():
            await switchboard.close()
        for channel in self._channels.values():
            await channel.close()
