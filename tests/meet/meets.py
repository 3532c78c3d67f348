"""Small meets on a running platform."""

from random import Random

from evenhand.simulation.entrants import individuals
from evenhand.simulation.meet import MeetRehearsal, standard_contests
from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1.contest_reports_pb2 import KnockoutGame, QualifierScore
from evenhand_proto.v1.entries_pb2 import Entry, ListEntriesRequest, SetEntriesRequest
from evenhand_proto.v1.events_pb2 import GetAuditTrailRequest, Publication, UpdateEventRequest
from evenhand_proto.v1.meets_pb2 import SetContestSettingsRequest
from tests.meet.playing import at


async def meet_of(owner, discipline):
    contests = [contest for contest in standard_contests() if contest.discipline == discipline]
    return await MeetRehearsal.create(owner, contests=contests)


async def started_final(owner, discipline, players):
    """The meet, and its final. Player "p1" has number 1, and so on."""
    meet = await meet_of(owner, discipline)
    final = meet.finals[discipline]
    await owner.entries.set_entries(
        SetEntriesRequest(event_id=final.event_id, entries=individuals(players, Random(1)))
    )
    await final.step("draw", player_ids=[f"p{number}" for number in range(1, players + 1)])
    await final.step("start")
    return meet, final


async def finished_final(owner, first_entries):
    """A meet of Go, and its final of four, who finish in the order of the entries."""
    meet = await meet_of(owner, "go")
    final = meet.finals["go"]
    others = [Entry(name=f"Player {number}") for number in range(len(first_entries) + 1, 5)]
    await owner.entries.set_entries(
        SetEntriesRequest(event_id=final.event_id, entries=first_entries + others)
    )
    await final.step("draw", player_ids=["p1", "p2", "p3", "p4"])
    await final.step("start")
    while due := [one for one in (await final.view()).knockout.matches if one.games and not one.decided]:
        await final.report(due[0].table, **win(due[0].match, min(due[0].player_ids)))
    await final.step("finish")
    return meet, final


async def meet_of_2013(owner):
    """A meet of Go alone, whose qualifier takes games of that year."""
    meet = await meet_of(owner, "go")
    qualifier = meet.qualifiers["go"]
    qualifier.settings.qualifier.first_date, qualifier.settings.qualifier.last_date = (
        "2013-08-20",
        "2013-10-31",
    )
    await save_settings(qualifier)
    return meet


async def live_qualifier(owner):
    meet = await meet_of_2013(owner)
    await meet.qualifiers["go"].step("start")
    return meet


async def save_settings(contest):
    request = SetContestSettingsRequest(event_id=contest.event_id, settings=contest.settings)
    await contest.director.meets.set_contest_settings(request)


def game(game_id, ended="2013-08-20 13:00", **points):
    scores = [
        QualifierScore(player_id=player, name=player.upper(), points=won) for player, won in points.items()
    ]
    return pb.SubmittedGame(game_id=game_id, ended_at_ms=at(ended), scores=scores)


async def send(qualifier, *games):
    client = await qualifier.device(1, "game_client")
    return (
        await client.qualifiers.submit_games(pb.SubmitGamesRequest(event_id=qualifier.event_id, games=games))
    ).receipt


def win(match, winner):
    return {"knockout_game": KnockoutGame(match=match, game=1, outcome="won", winner_id=winner)}


async def entries(contest):
    return (
        await contest.director.entries.list_entries(ListEntriesRequest(event_id=contest.event_id))
    ).entries


async def audit(contest):
    return (
        await contest.director.events.get_audit_trail(GetAuditTrailRequest(event_id=contest.event_id))
    ).entries


async def publish(event, **choices):
    request = UpdateEventRequest(event_id=event.event_id, publication=Publication(**choices))
    await event.director.events.update_event(request)
