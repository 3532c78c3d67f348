"""The director's choice of how players sign up."""

from evenhand_directing import fields, limits
from evenhand_directing.events.merging import merged
from evenhand_directing.events.state import EventState
from evenhand_directing.meets.entry_lists import require_open_list
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.sign_up_settings_pb2 import SignUpSettings
from evenhand_proto.v1.sign_ups_pb2 import SetSignUpRequest
from evenhand_runtime.errors import Conflict, Invalid


def set_sign_up(state: EventState, request: SetSignUpRequest) -> list[EventRecord]:
    require_open_list(state)
    held, wanted = state.sign_up or SignUpSettings(), request.settings
    if request.HasField("based_on"):
        wanted = merged(request.based_on, wanted, held, "sign_up")
    settings = _checked(wanted)
    if settings.enabled and not state.conditions:
        message = "Players accept the conditions of contest as they sign up, so approve those first."
        raise Conflict("conditions_not_approved", message)
    return [] if settings == held else [EventRecord(sign_up_set=settings)]


def _checked(given: SignUpSettings) -> SignUpSettings:
    settings = SignUpSettings(
        enabled=given.enabled,
        opens_at_ms=fields.moment(given.opens_at_ms, "sign_up.opens_at_ms"),
        closes_at_ms=fields.moment(given.closes_at_ms, "sign_up.closes_at_ms"),
        limit=fields.number(given.limit, "sign_up.limit", 0, limits.ENTRIES_AN_EVENT),
        waiting_list=given.waiting_list,
        needs_approval=given.needs_approval,
        members_only=given.members_only,
        categories=fields.categories(given.categories),
    )
    if 0 < settings.closes_at_ms <= settings.opens_at_ms:
        raise Invalid("closes_before_opening", "Sign-up must close after it opens.")
    return settings
