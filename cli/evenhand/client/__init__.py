"""A typed client for Evenhand's HTTP API.

    async with connect("http://127.0.0.1:8080") as visitor:
        director = await visitor.sign_in("name", "password")
        step = await director.running.get_next_step(GetNextStepRequest(event_id=event_id))

A script gives `connect` an `api_key` instead of signing in.

Requests and responses are the messages of `evenhand_proto.v1`. A refusal raises one of the kinds in
`evenhand_runtime.errors`. A `Client` is also the transport for any generated client: `StaffClient(director)`.
"""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from google.protobuf.message import Message

from evenhand.client.http import Gateway
from evenhand.client.streams import Sieve, answers
from evenhand.client.trust import Trust
from evenhand_proto.routes import all_rpcs
from evenhand_proto.transport import ResponseT
from evenhand_proto.v1.accounts_client import AccountClient, SignInClient, StaffClient
from evenhand_proto.v1.accounts_pb2 import IssueTokenRequest, SignInRequest
from evenhand_proto.v1.card_room_client import CardRoomClient
from evenhand_proto.v1.club_night_client import ClubNightClient
from evenhand_proto.v1.contests_client import ContestClient, QualifierClient
from evenhand_proto.v1.entries_client import EntryClient
from evenhand_proto.v1.events_client import EventClient
from evenhand_proto.v1.floor_client import FloorClient
from evenhand_proto.v1.games_client import GameClient
from evenhand_proto.v1.lobby_client import LobbyClient, RefereeClient
from evenhand_proto.v1.meets_client import MeetClient
from evenhand_proto.v1.members_client import MatchingClient, MemberClient
from evenhand_proto.v1.own_results_client import OwnHandsClient, OwnScoreClient
from evenhand_proto.v1.passes_client import PassClient
from evenhand_proto.v1.passes_pb2 import JoinTableRequest
from evenhand_proto.v1.players_client import DoorClient, PlayerClient, PlayerLinkClient
from evenhand_proto.v1.rulings_client import RulingClient
from evenhand_proto.v1.running_client import RunningClient
from evenhand_proto.v1.seats_client import SeatClient
from evenhand_proto.v1.table_client import TableClient
from evenhand_runtime.api_keys import PREFIX, is_api_key
from evenhand_runtime.errors import Forbidden, Unauthenticated


class Client:
    """One person, device, API key or visitor. It gets and renews its own tokens."""

    def __init__(self, gateway: Gateway, credential: str = "") -> None:
        self.gateway = gateway
        self.credential = credential
        self._tokens: dict[str, str] = {}
        self.access = SignInClient(self)
        self.accounts = AccountClient(self)
        self.staff = StaffClient(self)
        self.events = EventClient(self)
        self.entries = EntryClient(self)
        self.passes = PassClient(self)
        self.running = RunningClient(self)
        self.tables = TableClient(self)
        self.floor = FloorClient(self)
        self.rulings = RulingClient(self)
        self.card_room = CardRoomClient(self)
        self.meets = MeetClient(self)
        self.members = MemberClient(self)
        self.matching = MatchingClient(self)
        self.contests = ContestClient(self)
        self.qualifiers = QualifierClient(self)
        self.nights = ClubNightClient(self)
        self.door = DoorClient(self)
        self.player_links = PlayerLinkClient(self)
        self.players = PlayerClient(self)
        self.seats = SeatClient(self)
        self.own_score = OwnScoreClient(self)
        self.own_hands = OwnHandsClient(self)
        self.lobby = LobbyClient(self)
        self.games = GameClient(self)
        self.referee = RefereeClient(self)

    def holding(self, credential: str) -> "Client":
        return Client(self.gateway, credential)

    async def sign_in(self, username: str, password: str) -> "Client":
        signed_in = await self.access.sign_in(SignInRequest(username=username, password=password))
        return self.holding(signed_in.credential)

    async def join(self, code: str, device_name: str = "") -> "Client":
        joined = await self.passes.join_table(JoinTableRequest(code=code, device_name=device_name))
        return self.holding(joined.credential)

    async def token(self, event_id: str = "") -> str:
        if is_api_key(self.credential):
            return self.credential
        if event_id not in self._tokens and self.credential:
            issued = await self.access.issue_token(
                IssueTokenRequest(credential=self.credential, event_id=event_id)
            )
            self._tokens[event_id] = issued.token
        return self._tokens.get(event_id, "")

    async def call(self, method: str, request: Message, response_type: type[ResponseT]) -> ResponseT:
        rpc = all_rpcs()[method]
        if "anyone" in rpc.allow:
            return await self.gateway.call(rpc, request, response_type, "")
        event_id = getattr(request, "event_id", "")
        if event_id in self._tokens:
            try:
                return await self.gateway.call(rpc, request, response_type, self._tokens[event_id])
            except (Unauthenticated, Forbidden) as refusal:
                # The token may have expired, or date from before a role was granted.
                if isinstance(refusal, Forbidden) and refusal.code != "wrong_role":
                    raise
                self._tokens.pop(event_id, None)
        return await self.gateway.call(rpc, request, response_type, await self.token(event_id))

    def follow(self, request: Any, only: Sieve | None = None) -> AsyncGenerator[Any, None]:
        """The answer to a live route's request, such as a `GetTableViewRequest`: now, and at each change."""

        async def token(was_refused: bool) -> str:
            if was_refused:
                self._tokens.pop(request.event_id, None)
            return await self.token(request.event_id)

        return answers(self.gateway, request, token, only)


@asynccontextmanager
async def connect(
    url: str, credential: str = "", patience_seconds: float = 0, trust: Trust | None = None, api_key: str = ""
) -> AsyncIterator[Client]:
    """`patience_seconds` is how long a call is repeated while the platform is unavailable or over a limit.

    `trust` is for a certificate that the system does not know: see `trust.trusting`, or set EVENHAND_CA_FILE.
    """
    if (api_key := api_key.strip()) and not is_api_key(api_key):
        raise ValueError(f"An API key starts with {PREFIX}, and this one does not.")
    gateway = Gateway(url, patience_seconds, trust)
    try:
        yield Client(gateway, api_key or credential)
    finally:
        await gateway.close()
