"""What a change would void, so that whoever asks for it can be shown that first (see `Consent`).

A loss is its kind and its values, with colons between. `Consent` in common.proto lists them.
"""

from collections.abc import Iterator, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field
from typing import Any

from evenhand_directing.events.state import WITH_PAGES, EventState
from evenhand_directing.identifiers import digest
from evenhand_directing.journals import DecideEvent, Journals
from evenhand_directing.meets.overview import members_of
from evenhand_directing.meets.state import LIVE
from evenhand_directing.nights.field import is_night
from evenhand_directing.peers import Peers
from evenhand_directing.running import plan
from evenhand_directing.sign_ups.places import places_of
from evenhand_proto.v1.contest_settings_pb2 import QualifierSettings
from evenhand_proto.v1.deals_pb2 import GetCommitmentsRequest
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.settings_pb2 import STAGE_CLUB, EventSettings
from evenhand_runtime.errors import Conflict, Unavailable

Records = Sequence[EventRecord]


@dataclass(frozen=True)
class LossCheck:
    # None for a caller who does not want to be asked.
    accepted: frozenset[str] | None = None
    # The table size that the card room has begun on, by session.
    stacked: dict[int, int] = field(default_factory=dict)
    # Of a meet: the contests that take its time zone.
    followers: Sequence[EventState] = ()
    # The entrants who have a link, which a new entry list without them would end.
    links: frozenset[str] = frozenset()
    # Those who are marked as paid or checked in, which it would forget.
    marks: frozenset[str] = frozenset()
    # How many sign-ups have a place and no entry, whom the first draw would leave out.
    sign_ups: int = 0

    def guarding(self, decide: DecideEvent) -> DecideEvent:
        return lambda state: self.passed(state, decide(state))

    def passed(self, state: EventState, records: Records) -> Records:
        if self.accepted is None or not records:
            return records
        after = _after(state, records) if self._may_spoil(state, records) else state
        decks = list(self._decks(after)) if after is not state else []
        losses = [*_draws(state, after, records), *decks]
        for listed in (record.entries_set.entries for record in records if record.HasField("entries_set")):
            kept = {entry.player_id for entry in listed}
            lost = {"links": self.links - kept, "marks": self.marks - kept}
            losses += (f"{kind}:{len(players)}" for kind, players in lost.items() if players)
        if self.sign_ups and not state.sessions and any(record.HasField("seats_drawn") for record in records):
            losses.append(f"sign_ups:{self.sign_ups}")
        zones = {record.details_set.time_zone for record in records if record.HasField("details_set")}
        rejudged = (state, *self.followers) if zones - {state.details.time_zone} else (state,)
        losses += (loss for one in rejudged for loss in _ladders(one, zones, records))
        if self.accepted.issuperset(losses):
            return records
        keep = {"keep_seats": seats} if decks and (seats := self._size_to_keep(state, after)) else {}
        message = "This change would void work that has been done. Nothing was changed."
        raise Conflict("would_void", message, losses=" ".join(losses), **keep)

    def _may_spoil(self, state: EventState, records: Records) -> bool:
        """Saves copying a large event. Once play has begun, only a club night's plan follows the entries."""
        if state.contest:
            return bool(state.contest.draw)
        replans = not state.latest_started or any(record.HasField("settings_set") for record in records)
        return bool(self.stacked) and (replans or is_night(state))

    def _decks(self, after: EventState) -> Iterator[str]:
        # With too few entries to plan by, the card room keeps the plan that it has.
        if sizes := _table_sizes(after):
            for session, seats in self.stacked.items():
                if sizes.get(session) != seats:
                    yield f"decks:{session}:{seats}:{sizes.get(session, 0)}"

    def _size_to_keep(self, state: EventState, after: EventState) -> int:
        """The `kept_seats` that would save the decks, where it is the field's size that spoils them."""
        if after.settings != state.settings or plan.planned_sessions(after)[0].rules.stage != STAGE_CLUB:
            return 0
        kept = copy(after)
        kept.settings = EventSettings.FromString(after.settings.SerializeToString())
        kept.settings.ladder.kept_seats = self.stacked[min(self.stacked)]
        return 0 if any(self._decks(kept)) else kept.settings.ladder.kept_seats


async def loss_check(journals: Journals, peers: Peers, request: Any) -> LossCheck:
    """For a request that has an `event_id` and may have a `consent`."""
    if "consent" not in request.DESCRIPTOR.fields_by_name or not request.HasField("consent"):
        return LossCheck()
    return await loss_check_for(journals, peers, request.event_id, frozenset(request.consent.losses))


async def loss_check_for(
    journals: Journals, peers: Peers, event_id: str, accepted: frozenset[str]
) -> LossCheck:
    state = await journals.event(event_id)
    if state.creation.format not in WITH_PAGES:
        return LossCheck(accepted)
    given = (await journals.passes(event_id)).links
    held = await journals.sign_ups(event_id)
    links = frozenset(key for key in state.roster.entries if given.code_of(key))
    marks = frozenset(key for key in state.roster.entries if key in held.paid or key in held.checked_in_at_ms)
    if state.is_meet:
        members = (await members_of(journals, state.federation_id, event_id)).values()
        followers = [one.state for one in members if not one.contest.finished_at_ms]
        return LossCheck(accepted, followers=followers, links=links, marks=marks)
    sign_ups = len(places_of(state, held).not_entered()) if held.kept else 0
    try:
        deals = await peers.deals.get_commitments(GetCommitmentsRequest(event_id=event_id))
    except Unavailable:  # A needless question is better than spoilt decks.
        stacked = {number: seats for number, seats in _table_sizes(state).items() if seats}
    else:
        stacked = {one.session: one.seats for one in deals.preparations if one.begun}
    return LossCheck(accepted, stacked, links=links, marks=marks, sign_ups=sign_ups)


def _after(state: EventState, records: Records) -> EventState:
    after = deepcopy(state)
    for record in records:
        after.apply(record)
    return after


def _table_sizes(state: EventState) -> dict[int, int]:
    """The size that each session's decks are stacked for: 0 on phones."""
    return {
        one.session: 0 if one.rules.HasField("phones") else one.rules.seats
        for one in plan.planned_sessions(state)
    }


def _draws(state: EventState, after: EventState, records: Records) -> Iterator[str]:
    """Each names the very draw, so that consent does not stretch to one made since."""
    for record in records:
        if record.HasField("draw_cancelled"):
            yield f"draw:{record.session}:{digest(state.sessions[record.session].seed).hex()[:8]}"
    if state.contest and after.contest and state.contest.draw and not after.contest.draw:
        yield f"numbers:{state.contest.draws}"


def _ladders(state: EventState, zones: set[str], records: Records) -> Iterator[str]:
    contest = state.contest
    if not contest or contest.is_final or contest.phase != LIVE:
        return
    rules = [one.contest_settings_set.qualifier for one in records if one.HasField("contest_settings_set")]
    if zones - {state.details.time_zone} or any(
        _judging(one) != _judging(contest.settings.qualifier) for one in rules
    ):
        yield f"{'finalists' if contest.finished_at_ms else 'ladder'}:{contest.settings.discipline}"


def _judging(settings: QualifierSettings) -> QualifierSettings:
    """The settings that decide which games count."""
    judging = QualifierSettings.FromString(settings.SerializeToString())
    judging.ClearField("finalists")
    judging.ClearField("online")
    judging.entered_only = settings.entered_only  # Absent is the same as false.
    return judging
