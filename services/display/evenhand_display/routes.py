"""Every public route. A view is JSON at its path, and server-sent events at its path + /stream."""

from functools import partial

from evenhand_display import catalogue
from evenhand_display.api import Download, View
from evenhand_display.facts import EventFacts
from evenhand_display.views import deals, event, hall, meet, standings

EVENT = "/api/v1/events/{event_id}"
SESSION = EVENT + "/sessions/{session}"

VIEWS = (
    View("/api/v1/federations", catalogue.federations),
    View("/api/v1/federations/{federation_id}", catalogue.federation),
    View(EVENT, event.event),
    View(EVENT + "/conditions", event.conditions),
    View(EVENT + "/commitments", event.commitments),
    View(EVENT + "/players", event.players),
    View(EVENT + "/players/{player_id}", standings.player),
    View(EVENT + "/standings", standings.standings),
    View(EVENT + "/seats/{seat}/standings", standings.standings),
    View(EVENT + "/deals", deals.deals),
    View(EVENT + "/places", standings.places),
    View(EVENT + "/hall", hall.hall),
    View(EVENT + "/meet", meet.meet),
    View(EVENT + "/contest", meet.contest),
    View(SESSION + "/seating", event.seating),
    View(SESSION + "/standings", standings.standings),
    View(SESSION + "/seats/{seat}/standings", standings.standings),
    View(SESSION + "/players/{player_id}", standings.player),
    View(SESSION + "/deals", deals.deals),
    View(SESSION + "/deals/{deal}", deals.deal),
)
DOWNLOADS = tuple(
    Download(download.path.replace("LANGUAGE", language), partial(download.build, language=language))
    for download in (
        Download(SESSION + "/hand-record-LANGUAGE.pdf", EventFacts.hand_record),
        Download(SESSION + "/players/{player_id}/scorecard-LANGUAGE.pdf", EventFacts.scorecard_file),
    )
    for language in ("en", "zh")
)
