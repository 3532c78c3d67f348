"""Every public route. A view is JSON at its path, and server-sent events at its path + /stream.

A new document needs a function in views/, a response model in description/, a line here and `make proto`.
Documents are encoded once for all viewers and do not pass through their models, so
tests/display/test_description.py holds real ones to them.
"""

from dataclasses import replace
from functools import partial

from evenhand_display import catalogue, seasons
from evenhand_display.api import GAMES, SEASONS, Download, View
from evenhand_display.description.deals import DealDocument, DealsDocument
from evenhand_display.description.event import (
    CommitmentsDocument,
    ConditionsDocument,
    ContestDocument,
    EventDocument,
    FederationDocument,
    FederationsDocument,
    MeetDocument,
    PlayersDocument,
    SeatingDocument,
)
from evenhand_display.description.games import GameDocument, GamesDocument
from evenhand_display.description.seasons import (
    CareerDocument,
    RankingDocument,
    SeasonDocument,
    SeasonsDocument,
)
from evenhand_display.description.standings import (
    HallDocument,
    PlacesDocument,
    PlayerDocument,
    StandingsDocument,
)
from evenhand_display.description.statistics import PlayerStatisticsDocument, StatisticsDocument
from evenhand_display.facts import EventFacts
from evenhand_display.views import deals, event, games, hall, meet, standings, statistics
from evenhand_proto.v1.scoring_pb2 import SHEET_FORMAT_CSV, SHEET_FORMAT_XLSX

FEDERATION = "/api/v1/federations/{federation_id}"
SEASON = FEDERATION + "/seasons/{season_id}"
EVENT = "/api/v1/events/{event_id}"
SESSION = EVENT + "/sessions/{session}"

VIEWS = (
    View("/api/v1/federations", catalogue.federations, FederationsDocument),
    View(FEDERATION, catalogue.federation, FederationDocument),
    View(FEDERATION + "/seasons", seasons.seasons, SeasonsDocument, SEASONS),
    View(SEASON, seasons.season, SeasonDocument, SEASONS),
    View(SEASON + "/pages/{page}", seasons.ranking, RankingDocument, SEASONS),
    View(SEASON + "/search/{words}/pages/{page}", seasons.ranking, RankingDocument, SEASONS),
    View(FEDERATION + "/members/{member_id}", seasons.career, CareerDocument, SEASONS),
    View(EVENT, event.event, EventDocument),
    View(EVENT + "/conditions", event.conditions, ConditionsDocument),
    View(EVENT + "/commitments", event.commitments, CommitmentsDocument),
    View(EVENT + "/players", event.players, PlayersDocument),
    View(EVENT + "/players/{player_id}", standings.player, PlayerDocument),
    View(EVENT + "/standings", standings.standings, StandingsDocument),
    View(EVENT + "/seats/{seat}/standings", standings.standings, StandingsDocument),
    View(EVENT + "/statistics", statistics.statistics, StatisticsDocument),
    View(EVENT + "/seats/{seat}/statistics", statistics.statistics, StatisticsDocument),
    View(EVENT + "/deals", deals.deals, DealsDocument),
    View(EVENT + "/places", standings.places, PlacesDocument),
    View(EVENT + "/hall", hall.hall, HallDocument),
    View(EVENT + "/meet", meet.meet, MeetDocument),
    View(EVENT + "/contest", meet.contest, ContestDocument),
    View(EVENT + "/games/pages/{page}", games.games, GamesDocument, GAMES),
    View(EVENT + "/games/{game_id}", games.game, GameDocument, GAMES),
    View(SESSION + "/seating", event.seating, SeatingDocument),
    View(SESSION + "/standings", standings.standings, StandingsDocument),
    View(SESSION + "/seats/{seat}/standings", standings.standings, StandingsDocument),
    View(SESSION + "/players/{player_id}", standings.player, PlayerDocument),
    View(SESSION + "/statistics", statistics.statistics, StatisticsDocument),
    View(SESSION + "/seats/{seat}/statistics", statistics.statistics, StatisticsDocument),
    View(SESSION + "/players/{player_id}/statistics", statistics.player, PlayerStatisticsDocument),
    View(SESSION + "/deals", deals.deals, DealsDocument),
    View(SESSION + "/deals/{deal}", deals.deal, DealDocument),
)
DOWNLOADS = tuple(
    replace(
        download,
        path=download.path.replace("LANGUAGE", language),
        build=partial(download.build, language=language),
    )
    for download in (
        Download(SESSION + "/hand-record-LANGUAGE.pdf", EventFacts.hand_record),
        Download(
            SESSION + "/players/{player_id}/scorecard-LANGUAGE.pdf",
            EventFacts.scorecard_file,
            max_age_seconds=1,
        ),
        Download(
            EVENT + "/players/{player_id}/certificate-LANGUAGE.pdf", EventFacts.certificate, max_age_seconds=1
        ),
    )
    for language in ("en", "zh")
) + tuple(
    # Kept no longer than a document, as a member may be hidden at any time.
    Download(f"{SEASON}/ranking.{suffix}", partial(seasons.ranking_file, sheet_format=kind), SEASONS, 1)
    for suffix, kind in (("csv", SHEET_FORMAT_CSV), ("xlsx", SHEET_FORMAT_XLSX))
)
