"""A meet's page, and the page of each of its qualifiers and finals."""

from evenhand_display.facts import EventFacts
from evenhand_display.fanout.document import Json
from evenhand_display.views.event import page
from evenhand_proto.json_codec import to_json
from evenhand_runtime.errors import NotFound


async def meet(facts: EventFacts) -> Json:
    if facts.meet.meet is None:
        raise NotFound("not_a_meet", "This event is not a meet, nor part of one.")
    document = to_json(facts.meet.meet)
    document["event"]["details"]["notes"] = ""  # They are published with the conditions of contest.
    return page(facts, meet=document)


async def contest(facts: EventFacts) -> Json:
    if facts.meet.contest is None:
        raise NotFound("not_a_contest", "This event is not a qualifier or a final of a meet.")
    return page(facts, hidden=facts.event.publication.hide_scoreboard, contest=to_json(facts.meet.contest))
