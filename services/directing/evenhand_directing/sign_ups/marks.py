"""A director's marks and clearings. Each gives the records to add, none on a repeat, or refuses."""

from collections.abc import Sequence

from evenhand_directing.sign_ups.places import Places, is_drawn, is_over
from evenhand_directing.sign_ups.state import AWAITING, DECLINED, IN, SignUps, records_of
from evenhand_proto.v1 import sign_ups_pb2 as pb
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_runtime.errors import Invalid, NotFound

APPROVE, DECLINE, ENTER = pb.SIGN_UP_MARK_APPROVED, pb.SIGN_UP_MARK_DECLINED, pb.SIGN_UP_MARK_ENTERED
PAID, CHECK_IN = pb.SIGN_UP_MARK_PAID, pb.SIGN_UP_MARK_CHECKED_IN


def mark(places: Places, player_ids: Sequence[str], chosen: pb.SignUpMark) -> list[SignUpRecord]:
    for player_id in player_ids:
        places.require_known(player_id)
    held, ids = places.sign_ups, list(dict.fromkeys(player_ids))
    own = [key for key in ids if key in held.kept]
    approved = records_of("approved", [key for key in own if key not in held.approved])
    match chosen:
        case pb.SIGN_UP_MARK_APPROVED:
            return approved + _queued(places, own, AWAITING, DECLINED)
        case pb.SIGN_UP_MARK_DECLINED:
            return records_of("declined", [key for key in own if held.kept[key].status != DECLINED])
        case pb.SIGN_UP_MARK_ENTERED:
            return approved + records_of("placed", [key for key in own if held.kept[key].status != IN])
        case pb.SIGN_UP_MARK_PAID:
            return records_of("paid", [key for key in ids if key not in held.paid])
        case pb.SIGN_UP_MARK_UNPAID:
            return records_of("unpaid", [key for key in ids if key in held.paid])
        case pb.SIGN_UP_MARK_CHECKED_IN:
            came = records_of("checked_in", [key for key in ids if key not in held.checked_in_at_ms])
            return came + approved + _queued(places, own, AWAITING)
        case pb.SIGN_UP_MARK_NOT_CHECKED_IN:
            return records_of("not_checked_in", [key for key in ids if key in held.checked_in_at_ms])
    raise Invalid("field_missing", "mark is missing.", field="mark")


def _queued(places: Places, player_ids: list[str], *statuses: pb.SignUpStatus) -> list[SignUpRecord]:
    """With the places that they get at once."""
    entries = places.state.roster.entries
    joining = [key for key in player_ids if places.statuses[key] in statuses and key not in entries]
    if not joining or is_over(places.state):
        return records_of("queued", joining)
    queue = sorted([*places.queue, *joining], key=lambda key: places.sign_ups.kept[key].number)
    return records_of("queued", joining) + records_of("placed", places.first_served(queue))


def to_enter(
    places: Places, player_ids: Sequence[str], chosen: pb.SignUpMark, records: Sequence[SignUpRecord] = ()
) -> list[str]:
    """Whom the mark puts on the entry list, once `records` are added. After a draw, an entry means a seat,
    which is only for one who is there."""
    if chosen not in (ENTER, CHECK_IN) and (chosen not in (APPROVE, PAID) or is_drawn(places.state)):
        return []
    placed = {*places.not_entered(), *(key for record in records for key in record.placed.player_ids)}
    placed -= places.state.roster.entries.keys()
    return [key for key in dict.fromkeys(player_ids) if key in placed]


def to_clear(places: Places, request: pb.ClearSignUpsRequest) -> list[str]:
    sign_ups, spared = places.sign_ups, {*request.spared_ids, *places.state.roster.entries}
    return [
        key
        for key, one in sign_ups.kept.items()
        if one.at_ms >= request.since_ms
        and (not request.through or one.number <= request.through)
        and request.address_group in ("", one.form.address_group)
        and key not in spared
        and not sign_ups.is_vouched_for(key)
    ]


def restore(sign_ups: SignUps, clearing: int) -> list[SignUpRecord]:
    if not 1 <= clearing <= len(sign_ups.cleared_at_ms):
        raise NotFound("clearing_not_found", "The event has no such clearing.")
    return records_of("restored", [key for key, one in sign_ups.everyone.items() if one.clearing == clearing])
