"""The hall screen. Players can see it, so by default its document holds no results during play."""

from evenhand_display.facts import EventFacts
from evenhand_display.fanout.document import Json
from evenhand_display.views.event import page, seating_of
from evenhand_display.views.standings import places_of, standings_of
from evenhand_proto.v1.events_pb2 import (
    EVENT_STATUS_FINISHED,
    HALL_SCREEN_STANDINGS,
    SESSION_PHASE_OPEN,
    SESSION_PHASE_PAUSED,
    EventSession,
)


async def hall(facts: EventFacts) -> Json:
    if facts.is_complete:
        return page(facts, facts.sessions[-1], mode="finished", places=await places_of(facts))
    opened = [each for each in facts.sessions if each.version]
    current = opened[-1] if opened else None
    night = _night(facts)
    if current and _in_play(current.plan):
        wanted = facts.event.publication.hall_screen == HALL_SCREEN_STANDINGS
        return page(
            facts,
            current,
            mode="play",
            standings=await standings_of(facts, current) if wanted else None,
            # A round opens as it is drawn, and latecomers join it.
            seating=seating_of(current) if night else None,
            night=night,
        )
    following = next((each for each in facts.sessions if not each.version), None)
    if current and current.plan.phase == SESSION_PHASE_PAUSED:
        following = None
    return page(
        facts,
        current,
        mode="break",
        standings=await standings_of(facts, current) if current else None,
        next_session=following and following.number,
        seating=seating_of(following) if following else None,
        night=night,
    )


def _night(facts: EventFacts) -> Json | None:
    if not facts.is_night or facts.event.status == EVENT_STATUS_FINISHED:
        return None
    present = [{"player_id": each.player_id, "name": each.name} for each in facts.present]
    return {"player_pages_url": facts.player_pages_url, "present": present}


def _in_play(plan: EventSession) -> bool:
    # A pause with no restart time may be for a ruling, with everyone still at the tables.
    return plan.phase == SESSION_PHASE_OPEN or (plan.phase == SESSION_PHASE_PAUSED and not plan.restart_at_ms)
