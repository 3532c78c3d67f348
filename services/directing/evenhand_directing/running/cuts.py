"""The cut (C2), and the places that fall free after it (C12)."""

from collections.abc import Sequence

from evenhand_directing.events.roster import Roster
from evenhand_directing.events.state import EventState
from evenhand_directing.peers import Peers
from evenhand_directing.running.session import Session
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.scoring_pb2 import GetCutRequest, Qualifier
from evenhand_runtime.errors import Unavailable

Cut = EventRecord.Cut


def unavailable(roster: Roster, by_team: bool) -> list[str]:
    if by_team:
        return sorted({entry.team for entry in roster.entries.values()} - roster.teams().keys())
    return roster.gone()


async def ask_for_cut(peers: Peers, event_id: str, session: int, version: int, left_out: list[str]) -> Cut:
    request = GetCutRequest(
        event_id=event_id, session=session, at_least_version=version, unavailable=left_out
    )
    answer = await peers.scoring.get_cut(request)
    return cut_of(answer.qualifiers, answer.version)


def cut_of(qualifiers: Sequence[Qualifier], version: int) -> Cut:
    return Cut(
        results_version=version,
        player_ids=[qualifier.player_id for qualifier in qualifiers if qualifier.player_id],
        teams=[qualifier.name for qualifier in qualifiers if not qualifier.player_id],
    )


def qualified(cut: Cut) -> list[str]:
    return list(cut.player_ids or cut.teams)


def refill(recorded: Cut, fresh: Cut, leaver: str) -> tuple[Cut, str]:
    """The cut without the leaver, and who comes in. A correction since costs nobody else a place."""
    kept = [key for key in qualified(recorded) if key != leaver]
    ranks = {key: rank for rank, key in enumerate(qualified(fresh))}
    incoming = sorted(ranks.keys() - kept, key=ranks.__getitem__)[:1]
    order = sorted(kept + incoming, key=lambda key: ranks.get(key, len(ranks)))
    cut = Cut(results_version=recorded.results_version)
    (cut.teams if recorded.teams else cut.player_ids).extend(order)
    return cut, "".join(incoming)


def to_refill(state: EventState, leaver: str) -> Session | None:
    """The closed session in whose cut this player or team would leave a place free."""
    session = state.latest_started
    if not (session and session.cut and session.opening and session.opening.rules.HasField("advance")):
        return None
    return session if leaver in qualified(session.cut) else None


def refill_records(closed: Session, fresh: Cut | None, leaver: str) -> tuple[list[EventRecord], str]:
    """With who comes in, if anyone."""
    if not (closed.cut and fresh):
        raise Unavailable("busy", "The session has just closed. Try again.")
    cut, incoming = refill(closed.cut, fresh, leaver)
    records = [EventRecord(session=closed.number, cut_recorded=cut)]
    if incoming:
        refilled = EventRecord.Substitution(player_id=leaver, incoming_id=incoming)
        records.append(EventRecord(session=closed.number, place_refilled=refilled))
    return records, incoming
