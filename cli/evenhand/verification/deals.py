"""Deals against their commitments, and the order of dealing's records, on which the proof rests."""

from evenhand.verification.journals import Journal
from evenhand.verification.report import Report, Stop
from evenhand_dealing.state import EventDeals, SessionDeals, replacement_of
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_proto.v1.deals_pb2 import SetReplacement
from evenhand_rules.deals.commitment import commitment_of, is_secret
from evenhand_rules.deals.seals import set_letter


def check_deals(journal: Journal, is_rehearsal: bool, report: Report) -> EventDeals:
    event = EventDeals()
    with journal.blamed():
        for record in journal.records():
            if record.HasField("planned"):
                is_same = record.planned.rehearsal == is_rehearsal
                fault = "" if is_same else "it disagrees with the event on whether this is a rehearsal"
            else:
                fault = _fault(event.ever_planned[record.session], record)
            if fault:
                raise Stop(f"{journal.here()}: {fault}.")
            event.apply(record)
            report.checked["secrets"] += sum(map(bool, record.closed.secrets))
    for session in event.planned:
        report.notes += _remarks(session)
    return event


def _fault(session: SessionDeals, record: DealingRecord) -> str:
    in_use = session.opened or session.cards_issued
    match record.WhichOneof("change"):
        case "committed" if record.committed.sealed_secret:
            return "an export holds no sealed secret"
        case "committed" if record.committed.recovered:
            return _fault_in_recovery(session, record.committed)
        case "committed" if record.committed.deal_set != len(session.sets) + 1 or session.closed:
            return "the commitment is out of turn"
        case "opened" if not session.sets or session.awaits_value:
            return "the session opens before its deals are fixed"
        case "value_named" if in_use or session.public_value:
            return "a public value is named after the deals were fixed"
        case "value_entered" if not session.awaits_value:
            return "no public value was awaited"
        case "sets_found_public" if not session.public_sets < record.sets_found_public <= len(session.sets):
            return "the sets that are said to be public are not those committed to"
        case "replaced":
            return _fault_in_replacement(session, record.replaced)
        case "closed":
            return _fault_in_secrets(session, record.closed)
    return ""


def _fault_in_recovery(session: SessionDeals, found: DealingRecord.Committed) -> str:
    is_known = session.sets_without_secret().get(found.deal_set) == found.commitment
    return "" if is_known else "the recovered set is not one that was committed to"


def _fault_in_replacement(session: SessionDeals, swap: DealingRecord.Replaced) -> str:
    if session.closed or swap.from_deal <= session.deal_reached:
        return "deals are replaced that had been played"
    if swap.afresh:
        is_new = (swap.deal_set, swap.from_deal, swap.one_deal) == (len(session.sets) + 1, 1, False)
        return "" if is_new else "the deals that are made afresh are not all from a new set"
    in_use = session.set_of(swap.from_deal) if swap.one_deal else session.current_set
    highest = session.highest_set_after(replacement_of(swap))
    is_next = swap.deal_set == session.set_to_follow(in_use) and highest <= len(session.sets)
    return "" if is_next else "the set that comes in is not the next reserve"


def _fault_in_secrets(session: SessionDeals, closed: DealingRecord.Closed) -> str:
    for number, (stored, secret) in enumerate(zip(session.sets, closed.secrets, strict=True), 1):
        if not secret and session.has_given_up(number):
            continue
        if not is_secret(secret) or commitment_of(secret) != stored.commitment:
            return f"the secret of set {set_letter(number)} does not match its commitment"
    return "" if session.opened else "the session closes without having opened"


def _reach(swap: SetReplacement) -> str:
    if swap.afresh:
        return "in place of the sets first committed to, whose secrets this copy never had"
    return f"for deal {swap.from_deal} alone" if swap.one_deal else f"from deal {swap.from_deal}"


def _remarks(session: SessionDeals) -> list[str]:
    remarks = [
        f"Session {session.number} has set {set_letter(swap.deal_set)} {_reach(swap)}: {swap.reason}"
        for swap in session.replacements
    ]
    if session.public_sets:
        remarks.append(
            f"Session {session.number}'s secrets, up to set {set_letter(session.public_sets)}, were found "
            "to be public before it closed here, as after a restore. Tables could then only resend them."
        )
    if value := session.public_value:
        entered = repr(value.value) if value.value else "not entered yet"
        remarks.append(f"Session {session.number}'s public value ({value.description}) is {entered}.")
    return remarks
