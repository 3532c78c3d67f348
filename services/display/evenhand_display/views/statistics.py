"""Skill and luck, in documents of their own, so that the standings never wait for a count of all-ins."""

from evenhand_display.facts import EventFacts, SessionFacts
from evenhand_display.fanout.document import Json, present
from evenhand_display.views.event import page
from evenhand_display.views.standings import check_seat, session_of_player
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.statistics_pb2 import PlayerStatistics

OF_A_STANDING = ("player_id", "name", "seat", "rank", "total")


async def statistics(facts: EventFacts, session: int | None = None, seat: int | None = None) -> Json:
    if session is None and not facts.sessions:
        return page(facts)
    found = facts.session(session)
    check_seat(facts, seat)
    rows, answer = await facts.standings(found), await facts.statistics(found)
    if rows is None or answer is None:
        return page(facts, found)
    standings = rows.of_seat(seat)["players"]
    players = {
        each.player_id: present(
            **{name: standings[each.player_id][name] for name in OF_A_STANDING},
            luck=to_json(each.luck) if each.HasField("luck") else None,
            margin=to_json(each.margin),
        )
        for each in answer.players
        if each.player_id in standings
    }
    return page(facts, found, statistics={"players": players, "luck_withheld": answer.luck_withheld})


async def player(facts: EventFacts, player_id: str, session: int) -> Json:
    found = session_of_player(facts, player_id, session)
    own = await facts.player_statistics(found, player_id)
    return page(facts, found, statistics=_in_full(facts, own) if own else None)


def _in_full(facts: EventFacts, own: PlayerStatistics) -> Json:
    whole = to_json(own)
    for deal in whole["key_deals"]:
        names = _public_names(facts, facts.session(deal["session"]), deal["deal"], deal["seat"])
        for other in deal["others"]:
            other["result"]["name"] = names.get(other["result"]["table"], "")
    return whole


def _public_names(facts: EventFacts, session: SessionFacts, deal: int, seat: int) -> dict[int, str]:
    """By table, as the deal's own page has them. Scoring names the others without saying who they are."""
    rows = (row for row in session.rows if row.first_deal <= deal <= row.last_deal)
    return {row.player.table: facts.members.name_of(row.player) for row in rows if row.player.seat == seat}
