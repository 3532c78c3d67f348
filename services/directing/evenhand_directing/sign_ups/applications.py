"""What a stranger's form may add to the sign-ups. Each gives the records, none on a repeat, or refuses."""

from evenhand_directing import fields, limits
from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import digest, id_for_request
from evenhand_directing.passes import codes, door
from evenhand_directing.running import plan
from evenhand_directing.sign_ups.places import Places, is_over
from evenhand_directing.sign_ups.state import records_of
from evenhand_proto.v1.members_pb2 import Member
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_proto.v1.sign_up_settings_pb2 import SignUpSettings
from evenhand_proto.v1.sign_ups_pb2 import SignUpRequest
from evenhand_runtime.errors import Conflict, Invalid, NotFound
from evenhand_runtime.limits import network_of

Application = SignUpRecord.Application


def no_sign_up() -> NotFound:
    return NotFound("no_sign_up", "There is no sign-up at this address.")


def settings_of(state: EventState) -> SignUpSettings:
    if state.sign_up is None:
        raise no_sign_up()
    return state.sign_up


def checked_form(
    state: EventState, request: SignUpRequest, member: Member | None, address: str
) -> Application:
    """Nothing in it depends on the register, unless `member` has been proved."""
    settings, request_id = settings_of(state), door.checked_request_id(request.request_id)
    # Or a repeat without the member's link would be given a code that outlasts that link.
    scope = member.member_id if member else ""
    most, needs_team = limits.SIGN_UP_LETTERS, plan.is_team_cup(state.settings)
    if not request.conditions_edition:
        raise Invalid("consent_missing", "Accept the conditions of contest to sign up.")
    offered = list(settings.categories)
    for category in request.categories:
        fields.one_of(category, "categories", tuple(offered))
    form = Application(
        player_id=f"s{id_for_request(request_id, 'sign-up', scope)}",
        code=codes.new_link_code(),
        team=door.checked_name(request.team, "team", most) if request.team.strip() or needs_team else "",
        categories=[category for category in offered if category in request.categories],
        conditions_edition=request.conditions_edition,
        address_group=digest(f"address {network_of(address)} {state.creation.draw_secret}")[:6].hex(),
    )
    if member:
        form.name, form.member_number, form.member_id = member.name, member.number, member.member_id
        form.team = form.team or member.club
        return form
    form.name = door.checked_name(request.name, "name", most)
    if request.member_number.strip() or settings.members_only:
        form.member_number = door.checked_name(request.member_number, "member_number", most)
    return form


def require_open(state: EventState, at_ms: int) -> None:
    settings = settings_of(state)
    if not settings.enabled or is_over(state) or 0 < settings.closes_at_ms <= at_ms:
        raise Conflict("sign_up_closed", "Sign-up is closed. Ask the director.")
    if at_ms < settings.opens_at_ms:
        raise Conflict("sign_up_not_open", "Sign-up has not opened yet.")


def needs_approval(settings: SignUpSettings, form: Application) -> bool:
    """A right number is treated as a wrong one is, or the answer would tell who is a member."""
    return settings.needs_approval or (settings.members_only and not form.member_id)


def sign_up(places: Places, form: Application, at_ms: int) -> list[SignUpRecord]:
    if form.player_id in places.sign_ups.everyone:
        return []
    state, settings = places.state, settings_of(places.state)
    require_open(state, at_ms)
    if not state.conditions or form.conditions_edition != state.conditions.edition:
        message = "The conditions have changed since they were shown. Read them again."
        raise Conflict("conditions_changed", message)
    _require_room(places, form)
    served = places.first_served([*places.queue, form.player_id])
    if form.player_id not in served and not settings.waiting_list:
        raise Conflict("event_full", "Every place is taken.")
    records = [SignUpRecord(signed_up=form)]
    if needs_approval(settings, form):
        return records
    if form.player_id in served:
        return [*records, *records_of("placed", served)]
    return [*records, *records_of("queued", [form.player_id])]


def _require_room(places: Places, form: Application) -> None:
    """Those who withdrew count too, or signing up and withdrawing would have no end."""
    sign_ups = places.sign_ups
    unknown = [one.form for key, one in sign_ups.kept.items() if not sign_ups.is_vouched_for(key)]
    from_there = sum(one.address_group == form.address_group for one in unknown)
    after_floods = len(sign_ups.everyone) - len(sign_ups.kept) >= limits.CLEARED_SIGN_UPS
    most = limits.UNKNOWN_SIGN_UPS_AFTER_FLOODS if after_floods else limits.UNKNOWN_SIGN_UPS
    is_flooded = len(unknown) >= most or from_there >= limits.UNKNOWN_SIGN_UPS_AN_ADDRESS
    if len(sign_ups.of_member.get(form.member_id, ())) >= limits.SIGN_UPS_A_MEMBER:
        raise Conflict("signed_up_too_often", "You have withdrawn too often. Ask the director for a place.")
    # A flood does not keep out a member who shows their own link.
    if (is_flooded and not form.member_id) or len(sign_ups.kept) >= limits.SIGN_UPS_AN_EVENT:
        raise Conflict("too_many_sign_ups", "Too many people have signed up. Ask the director.")
