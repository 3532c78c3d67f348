"""A player's page: what is the same for all of an event's players, and what is each one's own."""

from collections import defaultdict
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from evenhand_directing.events.member_numbers import member_numbers
from evenhand_directing.events.roster import GONE, RESERVE
from evenhand_directing.events.state import WITH_PAGES, EventState
from evenhand_directing.nights.timing import next_round_at_ms
from evenhand_directing.passes.door import Door
from evenhand_directing.running import plan
from evenhand_directing.running.session import CLOSED
from evenhand_directing.sign_ups.state import is_sign_up
from evenhand_proto.v1 import players_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.running_pb2 import Protest
from evenhand_proto.v1.scoring_views_pb2 import FinalPlace
from evenhand_runtime.errors import Conflict

PODIUM_PLACES = 3
# If nobody has played, the whole field shares first place.
PODIUM_LINES = 12


def require_pages(state: EventState) -> EventState:
    if state.creation.format not in WITH_PAGES:
        raise Conflict("wrong_format", "Only duplicate events and meets have players' pages.")
    return state


def announcements(state: EventState) -> list[pb.Announcement]:
    return [one for one in state.announcements.values() if one]


def as_own(protest: Protest) -> Protest:
    """Without the ids of accounts and passes."""
    own = Protest.FromString(protest.SerializeToString())
    for name in ("lodged", "decided"):
        if protest.HasField(name):
            getattr(own, name).CopyFrom(Stamp(at_ms=getattr(protest, name).at_ms))
    return own


class Places:
    """A finished event's, by entrant."""

    def __init__(self, places: Sequence[FinalPlace] = ()) -> None:
        self.podium = [one for one in places if 0 < one.place <= PODIUM_PLACES][:PODIUM_LINES]
        self.of_player = {one.player_id: one for one in places if one.player_id}
        self.of_team = {one.name: one for one in places if not one.player_id}


class Pages:
    """One version of an event, looked up by player."""

    def __init__(self, state: EventState) -> None:
        self.version = state.version
        self.status = plan.event_status(state)
        self._entries = state.roster.entries
        self._numbers = member_numbers(state)
        self._member_ids = {key: member.member_id for key, member in state.members.items()}
        self._sessions: list[tuple[pb.PlayerSession, dict[str, tuple[int, int]]]] = []
        self._protests: defaultdict[str, list[Protest]] = defaultdict(list)
        self._through: set[str] | None = None
        due_ms = next_round_at_ms(state)
        for planned in plan.planned_sessions(state):
            if not (session := state.sessions.get(planned.session)):
                continue
            shown = pb.PlayerSession(
                session=planned.session,
                phase=planned.phase,
                stage=planned.rules.stage,
                on_phones=planned.rules.HasField("phones"),
                deals=planned.rules.deals,
                players=planned.players,
                starts_at_ms=due_ms if due_ms and session is state.latest else planned.starts_at_ms,
                restart_at_ms=planned.restart_at_ms,
            )
            places = [*session.former_places.values(), *reversed(plan.taken_places(state, session))]
            self._sessions.append((shown, {one.player_id: (one.table, one.seat) for one in places}))
            # What the director wrote down for a player may be about others, so it is not shown.
            for protest in session.protests.values():
                if protest.lodged.role == "player":
                    self._protests[protest.player_id].append(as_own(protest))
            if session.phase == CLOSED and session.cut and planned.rules.HasField("advance"):
                self._through = {*session.cut.player_ids, *session.cut.teams}
        self._is_team_cup = plan.is_team_cup(state.settings)
        self._shared = pb.GetPlayerPageResponse(
            event_name=state.details.name,
            kind=state.settings.kind,
            event_status=self.status,
            announcements=announcements(state),
            next_round_at_ms=due_ms,
            is_meet=state.is_meet,
        )
        self._is_private = state.publication.private

    def shared(self, public_url: str, places: Places, is_entered: bool) -> pb.GetPlayerPageResponse:
        """One who is at the door, or was turned away, learns only the event's name and kind."""
        whole = self._shared
        page = pb.GetPlayerPageResponse(
            event_name=whole.event_name, kind=whole.kind, event_status=self.status, is_meet=whole.is_meet
        )
        if is_entered:
            page.CopyFrom(whole)
            page.podium.extend(places.podium)
            page.public_url = "" if self._is_private else public_url
        return page

    def is_entered(self, player_id: str) -> bool:
        return player_id in self._entries

    def own(self, player_id: str, door: Door, places: Places) -> pb.GetPlayerPageResponse:
        if not (entry := self._entries.get(player_id)):
            return _at_the_door(player_id, door)
        page = pb.GetPlayerPageResponse(
            entry=entry,
            member_number=self._numbers.get(player_id),
            member_id=self._member_ids.get(player_id),
            status=self._status_of(entry),
            signed_up=is_sign_up(player_id),
            protests=self._protests.get(player_id),
            place=places.of_player.get(player_id) or places.of_team.get(entry.team),
        )
        for session, seats in self._sessions:
            page.sessions.append(session)
            if seat := seats.get(player_id):
                page.sessions[-1].table, page.sessions[-1].seat = seat
        return page

    def _status_of(self, entry: Entry) -> pb.PlayerStatus:
        if entry.status in GONE:
            return pb.PLAYER_STATUS_LEFT
        if (
            self._through is not None
            and (entry.team if self._is_team_cup else entry.player_id) not in self._through
        ):
            is_spare = entry.status == RESERVE and not self._is_team_cup
            return pb.PLAYER_STATUS_RESERVE if is_spare else pb.PLAYER_STATUS_CUT
        return pb.PLAYER_STATUS_RESERVE if entry.status == RESERVE else pb.PLAYER_STATUS_PLAYING


def _at_the_door(player_id: str, door: Door) -> pb.GetPlayerPageResponse:
    if not (request := door.requests.get(player_id)):  # A new entry list has taken the old one's place.
        return pb.GetPlayerPageResponse(entry=Entry(player_id=player_id), status=pb.PLAYER_STATUS_LEFT)
    status = pb.PLAYER_STATUS_REFUSED if player_id in door.refused else pb.PLAYER_STATUS_WAITING
    return pb.GetPlayerPageResponse(entry=Entry(player_id=player_id, name=request.name), status=status)


_PAGES: WeakKeyDictionary[EventState, Pages] = WeakKeyDictionary()


def pages_of(state: EventState) -> Pages:
    """Made once a version, since it goes through every seat."""
    if state not in _PAGES or _PAGES[state].version != state.version:
        _PAGES[state] = Pages(state)
    return _PAGES[state]
