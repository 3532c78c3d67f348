"""What a captain sees, and what the director sees of all captains."""

from evenhand_directing.captains import teams
from evenhand_directing.captains.state import WAITING, Request
from evenhand_directing.events.roster import GONE
from evenhand_directing.events.state import EventState
from evenhand_directing.passes.links import Links
from evenhand_directing.players.link_lists import play_url
from evenhand_proto.v1 import captains_pb2 as pb
from evenhand_runtime.settings import Settings


def team_page(state: EventState, team: str, now_ms: int) -> pb.TeamPage:
    holders, chairs = teams.place_holders(state, team), teams.chairs(state)
    team_id, closed = state.captains.team_ids[team], teams.why_closed(state, team, now_ms)
    page = pb.TeamPage(
        event_name=state.details.name,
        team=team,
        places=teams.line_up_size(state, team),
        named_at_ms=state.captains.named_at_ms.get(team_id, 0),
        deadline_ms=state.captains.deadline_ms,
        closed_code=closed.code if closed else "",
        before_draw=not state.sessions,
        in_play=teams.is_in_play(state),
        requests=[
            _shown(state, one) for one in state.captains.requests.values() if one.asked.team_id == team_id
        ],
    )
    for entry in teams.squad(state, team):
        table, seat = chairs.get(entry.player_id, (0, 0))
        player = page.players.add(player_id=entry.player_id, name=entry.name, table=table, seat=seat)
        player.plays, player.withdrawn = entry.player_id in holders, entry.status in GONE
    return page


def all_captains(settings: Settings, event_id: str, state: EventState, links: Links) -> pb.Captains:
    captains = state.captains
    shown = pb.Captains(
        deadline_ms=captains.deadline_ms, requests=[_shown(state, one) for one in captains.requests.values()]
    )
    for team in teams.team_names(state):
        team_id = captains.team_ids.get(team, "")
        code = links.code_of(team_id)
        url = code and play_url(settings, event_id, "captain", code)
        shown.links.add(team=team, code=code, url=url, named_at_ms=captains.named_at_ms.get(team_id, 0))
    return shown


def _shown(state: EventState, request: Request) -> pb.AskedSubstitution:
    asked, is_waiting = request.asked, request.status == WAITING
    leaving, incoming = (state.roster.entries[key] for key in (asked.player_id, asked.reserve_id))
    return pb.AskedSubstitution(
        number=asked.number,
        team=leaving.team,
        leaving=pb.TeamPlayer(player_id=leaving.player_id, name=leaving.name),
        incoming=pb.TeamPlayer(player_id=incoming.player_id, name=incoming.name),
        illness=asked.illness,
        status=pb.SUBSTITUTION_STATUS_LAPSED if is_waiting and teams.is_finished(state) else request.status,
        asked_at_ms=request.asked_at_ms,
        waits_for_close=teams.waits_for_close(state, request),
    )
