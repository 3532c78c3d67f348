"""What heads every document of an event, and the views that hold no results."""

from weakref import WeakKeyDictionary

from evenhand_display.facts import EventFacts, SessionFacts
from evenhand_display.fanout.document import Json, present
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.deals_pb2 import SessionCommitments

EVENT_FIELDS = (
    "event_id",
    "federation_id",
    "federation_name",
    "format",
    "meet_id",
    "rehearsal",
    "status",
    "players",
)
RULE_FIELDS = ("stage", "scoring", "seats", "deals", "stack", "planned_minutes", "advance")

_heads: WeakKeyDictionary[EventFacts, Json] = WeakKeyDictionary()


def page(facts: EventFacts, session: SessionFacts | None = None, **content: object) -> Json:
    """Makes every document of an event. Each has the event in it, so that a page needs only one stream."""
    if facts not in _heads:
        _heads[facts] = _head(facts)
    return present(event=_heads[facts], session=session and session.number, **facts.members.shown(content))


def _head(facts: EventFacts) -> Json:
    event = to_json(facts.event)
    head = {
        **{name: event[name] for name in EVENT_FIELDS},
        **to_json(facts.event.details),
        **{name: getattr(facts.event.publication, name) for name in ("delay_minutes", "delay_deals")},
        "kind": to_json(facts.event.settings)["kind"],
        "sessions": {str(each.number): _session(each) for each in facts.sessions},
        "places_public": facts.is_complete,
        **present(played_online=facts.is_played_online or None),
        **present(sign_up=None if facts.sign_up is None else to_json(facts.sign_up)),
    }
    del head["notes"]
    return head


def _session(session: SessionFacts) -> Json:
    plan, visible = to_json(session.plan), session.visible
    rules = plan.pop("rules", {})
    if not visible.seating:  # They would tell how many were put out.
        del plan["players"], plan["tables"]
    return {
        **plan,
        **{name: rules[name] for name in RULE_FIELDS if name in rules},
        **present(on_phones="phones" in rules or None),
        "released": visible.released,
        "shown": visible.deals,
        "hidden": visible.hidden,
        "complete": visible.complete,
    }


async def event(facts: EventFacts) -> Json:
    return page(facts)


async def players(facts: EventFacts) -> Json:
    """Everyone, with the latest session in which they are known to play."""
    latest = {key: (each.number, player) for each in facts.sessions for key, player in each.players.items()}
    return page(
        facts, players={key: {**to_json(player), "session": last} for key, (last, player) in latest.items()}
    )


def seating_of(session: SessionFacts) -> Json:
    return {key: to_json(player) for key, player in session.players.items()}


async def seating(facts: EventFacts, session: int) -> Json:
    found = facts.session(session)
    return page(facts, found, players=seating_of(found))


async def conditions(facts: EventFacts) -> Json:
    if facts.conditions is None:
        return page(facts)
    published = to_json(facts.conditions)
    published.pop("approved", None)  # It names an account.
    return page(facts, conditions={**published, "approved_at_ms": facts.conditions.approved.at_ms})


async def commitments(facts: EventFacts) -> Json:
    answer = await facts.owners.commitments(facts.identity)
    complete = {each.number for each in facts.sessions if each.visible.complete}
    sessions = {
        str(each.plan.session): _committed(each, each.plan.session in complete) for each in answer.sessions
    }
    return page(facts, commitments=sessions)


def _committed(session: SessionCommitments, complete: bool) -> Json:
    """A secret gives all the cards, where a set was replaced tells how far the fastest table is, and why
    it was can tell of a deal.
    """
    whole = to_json(session)
    if not complete:
        whole["replacements"] = [{**each, "reason": ""} for each in whole["replacements"]]
    withheld = () if complete else ("secret", "first_deal", "last_deal", "deals", "from_deal")

    def public(items: list[Json]) -> list[Json]:
        return [{name: value for name, value in item.items() if name not in withheld} for item in items]

    return present(
        seats=session.plan.seats,
        deals=session.plan.deals,
        sets=public(whole["sets"]),
        replacements=public(whole["replacements"]),
        public_value=whole.get("public_value"),
    )
