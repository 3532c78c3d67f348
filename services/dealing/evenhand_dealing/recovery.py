"""The decision to give an imported event the secrets that a recovery kit of it holds."""

from evenhand_dealing.state import EventDeals, SessionDeals
from evenhand_dealing.vault import Vault
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_rules.deals.commitment import commitment_of
from evenhand_runtime.errors import Conflict


def recover(event: EventDeals, kit: EventDeals, vault: Vault) -> list[DealingRecord]:
    """`kit` has each secret in place of its sealed form. A session gets all that it lacks, or none."""
    records = []
    for session in event.ever_planned.values():
        theirs = kit.ever_planned.get(session.number)
        if not theirs or not (lacking := session.sets_without_secret()):
            continue
        secrets = {commitment_of(one.sealed_secret.hex()): one.sealed_secret.hex() for one in theirs.sets}
        if not all(commitment in secrets for commitment in lacking.values()):
            continue
        _check_not_overtaken(session, theirs)
        for deal_set, commitment in lacking.items():
            sealed = vault.seal(secrets[commitment], commitment)
            found = DealingRecord.Committed(
                deal_set=deal_set, commitment=commitment, sealed_secret=sealed, recovered=True
            )
            records.append(DealingRecord(session=session.number, committed=found))
    if event.sessions_without_deals and not records:
        message = "This kit does not hold the deals that the event lacks. Use the newest kit of this event."
        raise Conflict("kit_lacks_deals", message)
    return records


def _check_not_overtaken(session: SessionDeals, theirs: SessionDeals) -> None:
    """Otherwise this copy would deal cards that have leaked or been played, or that are not in the decks."""
    ours, value = session.public_value, theirs.public_value
    has_other_value = value is not None and (ours is None or value.value not in ("", ours.value))
    is_resized = theirs.plan.seats != session.plan.seats and theirs.plans[-1] not in session.plans
    may_be_known = theirs.opened > session.opened or theirs.public_sets > session.public_sets
    if has_other_value or is_resized or may_be_known or theirs.replacements[len(session.replacements) :]:
        message = (
            f"Session {session.number}'s deals changed, or went into play, after the export was made. "
            "Delete this copy, and restore the whole event from the kit."
        )
        raise Conflict("kit_is_newer", message, session=session.number)
