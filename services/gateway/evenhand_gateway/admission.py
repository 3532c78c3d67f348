"""Who is calling, and whether their device, event and federation are within their rates."""

from starlette.types import Scope

from evenhand_gateway.player_limits import PlayerLimits, is_player
from evenhand_proto.routes import Rpc
from evenhand_runtime.access import check_role
from evenhand_runtime.caller import Caller
from evenhand_runtime.host import Host
from evenhand_runtime.limits import RateLimiter, network_of
from evenhand_runtime.rpc_client import ADDRESS, AUTHORIZATION, FORWARDER, ROUTING_KEY
from evenhand_runtime.shared_limits import share_limits
from evenhand_runtime.tokens import bearer_token

Metadata = list[tuple[str, str]]

# Each limit allows this many seconds' worth at once. A release makes every screen in a hall poll together.
EVENT_BURST, POLL_BURST, FEDERATION_BURST = 1, 10, 5
# Each command wakes the recorder's screen, the dealer's tablet and the table's display.
POLLS_A_COMMAND = 3
# Of its event's rate, so that one device or script stuck in a loop cannot use it all.
DEVICE_SHARE = 1 / 6
# One address's calls about sign-ups: each second, and at once. A hall of 1,000 phones asks every ten seconds.
SIGN_UP_CALLS = (100, 1_000)


def is_for_sign_up(rpc: Rpc) -> bool:
    return rpc.service.endswith(".SignUpService")


def address_of(scope: Scope) -> str:
    return ascii((scope.get("client") or ("",))[0]).strip("'")[:64]


class Admission:
    def __init__(self, host: Host) -> None:
        self._host = host
        rate = host.settings.event_requests_per_second
        polls = rate * POLLS_A_COMMAND
        self._per_event = RateLimiter(rate, rate * EVENT_BURST, "requests for this event")
        self._polls_per_event = RateLimiter(polls, polls * POLL_BURST, "requests for this event")
        self._per_device = RateLimiter(rate * DEVICE_SHARE, rate, "requests from this device")
        rate = host.settings.federation_requests_per_second
        self._per_federation = RateLimiter(rate, rate * FEDERATION_BURST, "requests for this federation")
        self.players = PlayerLimits(host.settings)
        self._sign_up_calls = RateLimiter(*SIGN_UP_CALLS, "requests from this address")
        shared = {
            "event": self._per_event,
            "reads": self._polls_per_event,
            "device": self._per_device,
            "federation": self._per_federation,
        }
        share_limits(host, shared | self.players.shared)

    def admit(self, rpc: Rpc, scope: Scope, headers: dict[bytes, bytes]) -> tuple[Caller, Metadata]:
        """The caller, and what tells the service who they are. It checks them again, but later."""
        if "anyone" in rpc.allow:
            return Caller(), self._for_visitor(rpc, scope)
        token = bearer_token(headers.get(b"authorization", b"").decode("latin-1"))
        caller = self._host.verifier.verify(token)
        check_role(rpc, caller)
        metadata = [(AUTHORIZATION, f"Bearer {token}")]
        if is_player(caller):
            self.players.take(caller, is_reading=scope["method"] == "GET")
            return caller, metadata
        # The narrowest limit comes first, so that a flood spends little of the wider ones.
        if caller.is_device:
            self._per_device.take(f"{caller.event_id}/{caller.subject}")
        elif caller.is_key:
            self._per_device.take(caller.subject)
        is_poll = "wait_seconds" in rpc.request_type.DESCRIPTOR.fields_by_name
        # A release or a restart makes a whole hall read at once, which must not hold up its commands.
        is_reading = is_poll or rpc.name == "CheckIn" or (caller.is_device and scope["method"] == "GET")
        (self._polls_per_event if is_reading else self._per_event).take(caller.event_id or caller.subject)
        self._per_federation.take(caller.federation_id)
        if rpc.checks_password:  # One replica must count all of an account's wrong passwords.
            metadata.append((ROUTING_KEY, caller.subject))
        return caller, metadata

    def _for_visitor(self, rpc: Rpc, scope: Scope) -> Metadata:
        address = address_of(scope)
        if is_for_sign_up(rpc):
            self._sign_up_calls.take(network_of(address))
        metadata = [(FORWARDER, self._host.signer.own_token()), (ADDRESS, address)]
        # One replica must count all of an address's wrong guesses.
        if {"event_id", "federation_id"}.isdisjoint(rpc.request_type.DESCRIPTOR.fields_by_name):
            metadata.append((ROUTING_KEY, network_of(address)))
        return metadata
