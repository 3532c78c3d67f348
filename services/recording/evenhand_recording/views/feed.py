"""The results feed. It reads released deals only."""

from evenhand_proto.v1 import results_pb2 as pb
from evenhand_recording.state.points import cell
from evenhand_recording.state.session import Session
from evenhand_wire.settings import session_rules_to_wire


def results_feed(session: Session, after_version: int = 0, fingerprint: int = 0) -> pb.ResultsFeed:
    feed = session.feed
    complete = not feed.setup_version <= after_version <= feed.version or fingerprint not in (
        0,
        feed.fingerprints[after_version - 1],
    )
    answer = pb.ResultsFeed(
        session=session.number,
        version=feed.version,
        fingerprint=feed.fingerprints[-1],
        complete=complete,
        released_through=session.released,
        decided_through=session.decided,
        adjustments=feed.adjustments,
        settled_player_ids=feed.settled,
        withdrawn_teams=feed.withdrawn_teams,
    )
    if complete:
        answer.rules.CopyFrom(session_rules_to_wire(session.rules))
        answer.seatings.extend(stay.seating() for stay in session.roster.stays)
    for deal, version in enumerate(feed.deal_versions, 1):
        if complete or version > after_version:
            answer.deals.append(_deal_results(session, deal))
    for player_id, gone in session.roster.exits.items():
        if gone.decided_on_deal > session.released:  # Known from paper, ahead of the other tables.
            continue
        answer.exits.add(
            player_id=player_id,
            reason=gone.reason,
            decided_on_deal=gone.decided_on_deal,
            out_after=gone.published_out_after,
        )
    return answer


def _deal_results(session: Session, deal: int) -> pb.DealResults:
    cells = [cell(session, stay, deal) for stay in session.roster.stays]
    return pb.DealResults(
        deal=deal,
        released_at_ms=session.feed.released_at_ms[deal - 1],
        version=session.feed.deal_versions[deal - 1],
        kinds=[kind for kind, _ in cells],
        chips=[chips for _, chips in cells],
    )
