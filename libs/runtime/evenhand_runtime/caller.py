"""Who is calling, as their token says."""

from dataclasses import dataclass

from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_runtime.clock import now_ms

# Strongest first: the order in which a stamp picks one.
STAFF_ROLES = ("director", "card_room", "admin", "operator", "staff")
DEVICE_ROLES = frozenset({"recorder", "dealer", "table_display", "game_client", "player"})
# The only role of an API key, which no route allows: its scopes decide.
API_KEY = "api_key"


@dataclass(frozen=True, slots=True)
class Caller:
    """An account, a device pass, an API key or a service. A service's only role is its name."""

    subject: str = ""
    name: str = ""
    roles: frozenset[str] = frozenset()
    federation_id: str = ""
    event_id: str = ""
    table: int = 0
    is_service: bool = False
    # The client's network address; known only on routes that anyone may call.
    address: str = ""
    # Names the sign-in that a person's token was bought with.
    sign_in: str = ""
    # The entrant whom a player's pass is for. In a director's token: the director plays in this event (E2).
    player_id: str = ""
    # How often that player's link had been replaced when the pass was made.
    link_edition: int = 0
    # Those of an API key.
    scopes: frozenset[str] = frozenset()

    @property
    def is_key(self) -> bool:
        return API_KEY in self.roles

    @property
    def is_device(self) -> bool:
        return not self.roles.isdisjoint(DEVICE_ROLES)

    def stamp(self, role: str = "") -> Stamp:
        """For a record that this caller writes now. Name the role where the caller may hold several."""
        held = [*(staff for staff in STAFF_ROLES if staff in self.roles), *sorted(self.roles), ""]
        role = API_KEY if self.is_key else role
        return Stamp(at_ms=now_ms(), actor_id=self.subject, actor_name=self.name, role=role or held[0])
