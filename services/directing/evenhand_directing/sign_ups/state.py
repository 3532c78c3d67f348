"""An event's sign-ups and its marks of who has paid and come, as folded from their journal."""

import re
from collections import Counter
from dataclasses import dataclass

from evenhand_proto.v1 import sign_ups_pb2 as pb
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord

JOURNAL = "sign-ups"
AWAITING, WAITING, IN = pb.SIGN_UP_STATUS_AWAITING_APPROVAL, pb.SIGN_UP_STATUS_WAITING, pb.SIGN_UP_STATUS_IN
DECLINED, WITHDRAWN = pb.SIGN_UP_STATUS_DECLINED, pb.SIGN_UP_STATUS_WITHDRAWN
NO_SHOW, CLEARED, RESERVE = pb.SIGN_UP_STATUS_NO_SHOW, pb.SIGN_UP_STATUS_CLEARED, pb.SIGN_UP_STATUS_RESERVE
ACTIVE = (AWAITING, WAITING, IN, RESERVE)
_PLAYER_ID = re.compile("s[0-9a-f]{16}")
_STATUS_AFTER = {
    "queued": WAITING,
    "placed": IN,
    "declined": DECLINED,
    "withdrawn": WITHDRAWN,
    "no_show": NO_SHOW,
}


def is_sign_up(player_id: str) -> bool:
    return bool(_PLAYER_ID.fullmatch(player_id))


@dataclass(slots=True)
class SignUp:
    form: SignUpRecord.Application
    at_ms: int
    # From 1, in the order of arrival.
    number: int
    # Once there is an entry, that says whether they play.
    status: pb.SignUpStatus = AWAITING
    # The clearing that removed it, or 0.
    clearing: int = 0


class SignUps:
    def __init__(self) -> None:
        self.version = 0
        self.everyone: dict[str, SignUp] = {}
        # Those that are not cleared, oldest first.
        self.kept: dict[str, SignUp] = {}
        self.by_code: dict[str, SignUp] = {}
        # The ids of those that came with a member's own link, by the member's, oldest first.
        self.of_member: dict[str, list[str]] = {}
        self.approved: set[str] = set()
        self.paid: set[str] = set()
        self.checked_in_at_ms: dict[str, int] = {}
        self.cleared_at_ms: list[int] = []
        self.still_cleared: Counter[int] = Counter()
        self.audit: list[AuditEntry] = []

    def is_vouched_for(self, player_id: str) -> bool:
        """By a director, or by a member's own link."""
        is_marked = player_id in self.approved or player_id in self.paid
        return is_marked or bool(self.everyone[player_id].form.member_id)

    def apply(self, record: SignUpRecord) -> None:
        self.version += 1
        kind, at_ms = record.WhichOneof("kind") or "", record.stamp.at_ms
        if kind == "signed_up":
            form = record.signed_up
            added = SignUp(form, at_ms, len(self.everyone) + 1)
            self.everyone[form.player_id] = self.kept[form.player_id] = self.by_code[form.code] = added
            if form.member_id:
                self.of_member.setdefault(form.member_id, []).append(form.player_id)
            return
        ids = getattr(record, kind).player_ids
        match kind:
            case "approved":
                self.approved.update(ids)
            case "paid":
                self.paid.update(ids)
            case "unpaid":
                self.paid.difference_update(ids)
            case "checked_in":
                self.checked_in_at_ms.update(dict.fromkeys(ids, at_ms))
            case "not_checked_in":
                for player_id in ids:
                    del self.checked_in_at_ms[player_id]
            case "cleared" | "restored":
                self._clear_or_restore(record, kind)
            case _:
                for player_id in ids:
                    self.everyone[player_id].status = _STATUS_AFTER[kind]

    def _clear_or_restore(self, record: SignUpRecord, kind: str) -> None:
        ids = getattr(record, kind).player_ids
        if kind == "cleared":
            self.cleared_at_ms.append(record.stamp.at_ms)
        clearing = len(self.cleared_at_ms) if kind == "cleared" else 0
        for one in map(self.everyone.__getitem__, ids):
            self.still_cleared[one.clearing or clearing] += 1 if clearing else -1
            one.clearing = clearing
            one.status = WAITING if one.status == IN else one.status
        self.kept = {key: one for key, one in self.everyone.items() if not one.clearing}
        details = {"sign_ups": str(len(ids))}
        self.audit.append(AuditEntry(stamp=record.stamp, kind=f"sign_ups_{kind}", details=details))


def records_of(kind: str, player_ids: list[str]) -> list[SignUpRecord]:
    """One record, or none for nobody."""
    record = SignUpRecord()
    getattr(record, kind).player_ids.extend(player_ids)
    return [record] if player_ids else []
