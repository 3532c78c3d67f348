"""Players' rates. They are apart from the staff's and the tables', so that neither can use up the other's."""

from google.protobuf.message import Message

from evenhand_proto.routes import Rpc
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import RateLimited
from evenhand_runtime.limits import RateLimiter
from evenhand_runtime.settings import Settings

# Each is a rate a second, and how many at once. Beyond the ordinary one, players compete for what is spare.
MOST_A_PLAYER, ORDINARY_A_PLAYER = (5, 30), (0.5, 10)
# Of the event's rate. After a restart every phone opens its stream and reads its score and its last deal.
EVENT_TIMES, EVENT_BURST_SECONDS = 6, 20
SPARE_BURST_SECONDS, FEDERATION_BURST_SECONDS = 5, 15
# The calls that a phone makes before it has a token, each with the field that tells whose call it is.
ENTRANCES = {"AskToJoin": "request_id", "OpenPlayerLink": "code", "IssueToken": "credential"}
ENTRANCES |= dict.fromkeys(
    ("ReadTeamPage", "NameLineUp", "AskForSubstitution", "TakeBackSubstitution"), "code"
)
ENTRANCES |= dict.fromkeys(("OpenMemberPage", "FindMemberSeat", "HideOwnName", "EraseOwnContact"), "code")
ENTRANCES["JoinAsMember"] = "member_code"


def is_player(caller: Caller) -> bool:
    return "player" in caller.roles


def player_key(caller: Caller) -> str:
    """Opening the link again does not change it. Replacing the link does, and so shakes off its thief."""
    return f"{caller.event_id}/{caller.player_id}/{caller.link_edition}"


class PlayerLimits:
    def __init__(self, settings: Settings) -> None:
        rate, federations = settings.event_requests_per_second, settings.federation_requests_per_second

        def for_each(limit: tuple[float, int]) -> RateLimiter:
            return RateLimiter(limit[0] if rate else 0, limit[1], "requests from you")

        self._most, self._ordinary = for_each(MOST_A_PLAYER), for_each(ORDINARY_A_PLAYER)
        self._entrances = for_each(MOST_A_PLAYER)
        self._spare = RateLimiter(rate, rate * SPARE_BURST_SECONDS, "requests from you")
        rate *= EVENT_TIMES
        self._event = RateLimiter(rate, rate * EVENT_BURST_SECONDS, "requests from this event's players")
        self._federation = RateLimiter(
            federations, federations * FEDERATION_BURST_SECONDS, "requests from this federation's players"
        )
        # A player's own are not, or every action would be reported. `spare` bounds what that gains a flood.
        self.shared = {"spare": self._spare, "players": self._event, "all players": self._federation}

    def take(self, caller: Caller, is_reading: bool) -> None:
        """Reads count apart from actions, so that a hall that reconnects does not hold up its play."""
        kind = "/reads" if is_reading else "/actions"
        own = player_key(caller) + kind
        self._most.take(own)
        try:
            self._ordinary.take(own)
        except RateLimited:
            self._spare.take(caller.event_id + kind)
        self._event.take(caller.event_id + kind)
        self._federation.take(caller.federation_id + kind)

    def take_entrance(self, rpc: Rpc, request: Message) -> None:
        """By the secret that is shown, and never by the address, which a whole venue may share."""
        secret: str = getattr(request, ENTRANCES[rpc.name])
        if not secret.startswith("account."):  # A console gets a token for each event that it lists.
            self._entrances.take(str(hash(secret)))
