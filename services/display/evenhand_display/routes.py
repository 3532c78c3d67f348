"""Every public route. A view is JSON at its path, and server-sent events at its path + /stream.

Another format adds its views here, from a module of its own. They get what `EventFacts` lacks through
`facts.owners.ask`, and are made again whenever the event's version moves.
"""

from functools import partial

from evenhand_display import catalogue
from evenhand_display.api import Download, View
from evenhand_display.facts import EventFacts
from evenhand_display.views import deals, event, hall, standings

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
    View(SESSION + "/seating", event.seating),
    View(SESSION + "/standings", standings.standings),
    View(SESSION + "/seats/{seat}/standings", standings.standings),
    View(SESSION + "/players/{player_id}", standings.player),
    View(SESSION + "/deals", deals.deals),
    View(SESSION + "/deals/{deal}", deals.deal),
)
DOWNLOADS = tuple(
    Download(f"{SESSION}/{name}-{language}.pdf", partial(build, language=language))
    for name, build in [
        ("hand-record", EventFacts.hand_record),
        ("players/{player_id}/scorecard", EventFacts.scorecard_file),
    ]
    for language in ("en", "zh")
)
