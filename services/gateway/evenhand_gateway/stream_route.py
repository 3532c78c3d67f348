"""GET /api/v1/events/{event_id}/stream: admits a request to follow some live routes. See docs/api.md."""

import re
from urllib.parse import parse_qsl, unquote

from google.protobuf.message import Message
from starlette.types import Scope

from evenhand_gateway.admission import Admission
from evenhand_gateway.api_keys import exchange_key
from evenhand_gateway.player_limits import is_player, player_key
from evenhand_gateway.replies import ALWAYS
from evenhand_gateway.requests import build_request
from evenhand_gateway.router import Router
from evenhand_gateway.streams import Stream, Streams, Wanted
from evenhand_proto.routes import Rpc, all_rpcs
from evenhand_runtime.access import check_role, check_scope, require_event_id
from evenhand_runtime.errors import Invalid
from evenhand_runtime.http_protocol import HAND_OVER
from evenhand_runtime.logs import request_id
from evenhand_runtime.rpc_client import AUTHORIZATION, Peers, routing_key

MAX_FOLLOWS = 8
CURSOR = re.compile(r"[0-9a-f.]{0,200}")
HEAD = (
    b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\nconnection: close\r\nx-accel-buffering: no\r\n"
    + b"".join(b"%b: %b\r\n" % header for header in ALWAYS)
    + b"x-request-id: %b\r\n\r\n"
)


def is_stream_path(segments: list[str]) -> bool:
    return len(segments) == 6 and segments[5] == "stream" and segments[:4] == ["", "api", "v1", "events"]


class StreamRoute:
    def __init__(self, peers: Peers, admission: Admission) -> None:
        self._peers = peers
        self._admission = admission
        self._router = Router(rpc for rpc in all_rpcs().values() if rpc.is_live)
        self.streams = Streams()

    async def open(self, scope: Scope, headers: dict[bytes, bytes], event_id: str) -> None:
        """Takes the connection over, or raises a refusal."""
        asked = [self._read(address, event_id) for address in _addresses(scope["query_string"])]
        headers = await exchange_key(self._peers, headers, (rpc for rpc, _ in asked), event_id)
        caller, metadata = self._admission.admit(asked[0][0], scope, headers)
        for rpc, request in asked:
            check_role(rpc, caller)
            check_scope(rpc, caller, request)
        cursors = headers.get(b"last-event-id", b"").decode("latin-1").split(",")
        if len(cursors) != len(asked) or not all(map(CURSOR.fullmatch, cursors)):
            cursors = [""] * len(asked)
        wanted = [
            Wanted(
                rpc.host,
                rpc.path,
                request.SerializeToString(),
                cursor,
                await self._peers.switchboard(rpc.host).connected(routing_key(request)),
            )
            for (rpc, request), cursor in zip(asked, cursors, strict=True)
        ]
        subject = player_key(caller) if is_player(caller) else f"{event_id}/{caller.subject}"
        self.streams.check_room(subject, is_player(caller))
        stream = Stream(self.streams, subject)
        if taken := scope["extensions"][HAND_OVER](stream):
            transport, connection = taken
            transport.write(HEAD % request_id.get().encode())
            stream.begin(transport, connection, wanted, dict(metadata)[AUTHORIZATION])

    def _read(self, address: str, event_id: str) -> tuple[Rpc, Message]:
        require_event_id(event_id)
        path, _, query = address.partition("?")
        segments = path.split("/")
        found = self._router.find(segments).get("GET")
        if not found or segments[4] != event_id:
            live = ", ".join(sorted(rpc.http[1] for rpc in all_rpcs().values() if rpc.is_live and rpc.http))
            raise Invalid(
                "not_live", f"`follow` must be one of these, for this event: {live}.", field="follow"
            )
        rpc, variables = found
        path_values = {name: unquote(segments[position]) for position, name in variables.items()}
        return rpc, build_request(rpc, path_values, query.encode(), b"")


def _addresses(query: bytes) -> list[str]:
    pairs = parse_qsl(query.decode(errors="replace"))
    if not 0 < len(pairs) <= MAX_FOLLOWS or any(name != "follow" for name, _ in pairs):
        message = f"A stream takes `follow`, from 1 to {MAX_FOLLOWS} times, and nothing else."
        raise Invalid("malformed", message, field="follow")
    return [address for _, address in pairs]
