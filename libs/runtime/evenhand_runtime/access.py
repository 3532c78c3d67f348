"""The check that every RPC passes before its handler runs, from the `allow` list in its contract."""

import re

from google.protobuf.message import Message

from evenhand_proto.routes import Rpc
from evenhand_runtime.api_keys import ANY_SCOPE
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Forbidden, Invalid

EVENT_ID = re.compile(r"[a-z0-9-]{1,40}")


def check_role(rpc: Rpc, caller: Caller) -> None:
    is_account = not caller.is_service and not caller.is_device
    if caller.is_key:
        _check_key(rpc, caller)
    elif rpc.allow.isdisjoint(caller.roles) and not (is_account and "staff" in rpc.allow):
        needed = " or ".join(sorted(rpc.allow)).replace("_", " ")
        raise Forbidden("wrong_role", f"This needs the role of {needed}.", roles=",".join(sorted(rpc.allow)))


def _check_key(rpc: Rpc, key: Caller) -> None:
    if not rpc.scopes:
        raise Forbidden("not_for_keys", "No API key may do this. It needs someone to sign in.")
    if ANY_SCOPE not in rpc.scopes:
        require_key_scope(key, *sorted(rpc.scopes))


def require_key_scope(caller: Caller, *needed: str) -> None:
    """Any one will do. A handler calls this where only some of its requests need a further scope."""
    if caller.is_key and caller.scopes.isdisjoint(needed):
        message = f"This needs an API key with the scope {' or '.join(needed)}."
        raise Forbidden("wrong_scope", message, scopes=",".join(needed))


def check_event_id(request: Message) -> None:
    if event_id := getattr(request, "event_id", ""):
        require_event_id(event_id)


def require_event_id(event_id: str) -> None:
    if not EVENT_ID.fullmatch(event_id):
        raise Invalid("bad_event_id", "An event's id is 1 to 40 lower-case letters, digits and hyphens.")


def check_scope(rpc: Rpc, caller: Caller, request: Message) -> None:
    """Holds a person or a device to the event, federation, table and seat that their token names."""
    if caller.is_service:
        return
    if getattr(request, "event_id", caller.event_id) != caller.event_id:
        raise Forbidden("wrong_event", "This token is not for that event.")
    federation_id = getattr(request, "federation_id", caller.federation_id)
    # An operator may also administer a federation, and as such is held to it like any other.
    acts_as_operator = "operator" in caller.roles and "operator" in rpc.allow
    if federation_id != caller.federation_id and not acts_as_operator:
        raise Forbidden("wrong_federation", "This token is not for that federation.")
    if caller.is_device and getattr(request, "table", caller.table) != caller.table:
        raise Forbidden("wrong_table", f"This device belongs to table {caller.table}.", table=caller.table)
    if "player" in caller.roles and getattr(request, "player_id", "") not in ("", caller.player_id):
        raise Forbidden("wrong_player", "This pass is for another player.")
