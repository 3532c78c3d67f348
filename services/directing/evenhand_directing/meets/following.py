"""The duty after any change: recording is told of a contest, and a meet's contests follow their meet."""

from copy import copy
from functools import partial

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events.listing import listings_of_meet
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.meets.creation import contest_name
from evenhand_directing.meets.entrants import send_entrants
from evenhand_directing.meets.finalist_members import link_finalists
from evenhand_directing.meets.reserves import follow_ladder
from evenhand_directing.meets.state import ContestLife
from evenhand_directing.meets.steps import contest_of
from evenhand_directing.peers import Peers
from evenhand_proto.v1 import contests_pb2 as contests
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestOutcome
from evenhand_proto.v1.contest_views_pb2 import ContestSetup
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED, EVENT_STATUS_LIVE, EventStatus, EventSummary
from evenhand_runtime.clock import now_ms

AS_IN_THE_MEET = "As in the meet"


def setup_of(state: EventState, contest: ContestLife) -> ContestSetup:
    draw = contest.draw
    setup = ContestSetup(
        settings=contest.settings,
        time_zone=state.details.time_zone,
        phase=contest.phase,
        seed=draw.seed if draw else "",
        rehearsal=state.creation.rehearsal,
        rules_edition=contest.rules_edition,
    )
    tags = contest.tags()
    for number, player_id in enumerate(draw.player_ids if draw else state.roster.playing(), 1):
        entry = state.roster.entries[player_id]
        player = setup.players.add(player_id=player_id, name=entry.name, team=entry.team, tag=tags[player_id])
        player.number = number if draw else 0
    return setup


async def contests_of(journals: Journals, federation_id: str, meet_id: str) -> list[EventSummary]:
    return [listing.summary for listing in await listings_of_meet(journals.store, federation_id, meet_id)]


def _own_stamp() -> Stamp:
    return Stamp(at_ms=now_ms(), actor_id="directing", role="directing")


class Follower:
    def __init__(self, journals: Journals, owed: Duties, peers: Peers) -> None:
        self._journals = journals
        self._duties = owed
        self._peers = peers

    async def follow(self, event_id: str) -> None:
        state = await self._journals.event(event_id)
        if state.contest:
            await self._tell_recording(event_id, state, state.contest)
            if state.meet_id:
                await self._follow_entries(state.meet_id, event_id, state.contest)
            if state.meet_id and state.contest.started_at_ms:
                await self._update_status(state.federation_id, state.meet_id)
            if state.contest.outcome is not None and not state.contest.is_final:
                await follow_ladder(self._journals, self._duties, self._peers, state, _own_stamp())
        elif state.is_meet:
            for contest in await contests_of(self._journals, state.federation_id, event_id):
                await self._hand_down(state, contest.event_id)
                if state.entry_versions.latest:
                    life = contest_of(await self._journals.event(contest.event_id))
                    await self._follow_entries(event_id, contest.event_id, life)

    async def _follow_entries(self, meet_id: str, contest_id: str, contest: ContestLife) -> None:
        if contest.is_final:
            await link_finalists(self._journals, self._duties, meet_id, contest_id)
        else:
            is_held = contest.settings.qualifier.entered_only
            await send_entrants(self._journals, self._peers, meet_id, contest_id, even_if_none=is_held)

    async def _tell_recording(self, event_id: str, state: EventState, contest: ContestLife) -> None:
        version, has_finished = state.version, contest.outcome is not None
        await self._peers.contests.set_up_contest(
            contests.SetUpContestRequest(
                event_id=event_id, setup=setup_of(state, contest), event_version=version
            )
        )
        if not has_finished:
            return
        # A result may have come in between the director's word and recording hearing of it.
        play = (await self._peers.contests.get_contest(contests.GetContestRequest(event_id=event_id))).view
        outcome = ContestOutcome(places=play.places)

        def amend(state: EventState) -> list[EventRecord]:
            is_stale = state.version == version and state.contest and state.contest.outcome != outcome
            return [EventRecord(contest_finished=outcome)] if is_stale else []

        await self._journals.change_event(event_id, _own_stamp(), amend)

    async def _update_status(self, federation_id: str, meet_id: str) -> None:
        """It looks again after writing, as another contest may have moved meanwhile."""
        while True:
            contests = await contests_of(self._journals, federation_id, meet_id)
            is_over = all(contest.status == EVENT_STATUS_FINISHED for contest in contests)
            status = EVENT_STATUS_FINISHED if is_over else EVENT_STATUS_LIVE
            if (await self._journals.event(meet_id)).meet_status == status:
                return
            async with self._duties.owed(meet_id, duties.INDEX):
                await self._journals.change_event(meet_id, _own_stamp(), partial(_with_status, status))

    async def _hand_down(self, meet: EventState, contest_id: str) -> None:
        if _inherited(meet, await self._journals.event(contest_id)):
            async with self._duties.owed(contest_id, duties.INDEX, duties.CONTEST):
                await self._journals.change_event(
                    contest_id, _own_stamp(), lambda state: _inherited(meet, state)
                )


def _with_status(status: EventStatus, meet: EventState) -> list[EventRecord]:
    return [] if meet.meet_status == status else [EventRecord(meet_status_set=status)]


def _inherited(meet: EventState, contest: EventState) -> list[EventRecord]:
    """Each of the meet's choices, unless the contest's own was made later."""

    def follows(name: str) -> bool:
        return contest.changed_at_ms[name] <= meet.changed_at_ms[name]

    publication, details = copy(contest.publication), copy(contest.details)
    for field in publication.DESCRIPTOR.fields:
        if follows(field.name):
            setattr(publication, field.name, getattr(meet.publication, field.name))
    life = contest_of(contest)
    # Its games were judged in the zone that it had, and a reopened contest must not change unasked either.
    if follows("time_zone") and not life.finished_at_ms:
        details.time_zone = meet.details.time_zone
    # A name or venue of the contest's own stays for good.
    if follows("name") and details.name in {contest_name(name, life.rules) for name in meet.former_names}:
        details.name = contest_name(meet.details.name, life.rules)
    if follows("venue") and details.venue in meet.former_venues:
        details.venue = meet.details.venue
    records = []
    if publication != contest.publication:
        records.append(EventRecord(publication_set=publication, reason=AS_IN_THE_MEET))
    if details != contest.details:
        records.append(EventRecord(details_set=details, reason=AS_IN_THE_MEET))
    return records
