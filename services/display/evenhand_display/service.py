"""Wires the display service: the public, read-only site and its live streams."""

from functools import partial

from evenhand_display.api import CATALOGUE, FEDERATION, GAMES, SEASONS
from evenhand_display.catalogue import CatalogueSource, FederationSource
from evenhand_display.event_source import EventSource
from evenhand_display.fanout.edition import Source
from evenhand_display.fanout.memo import Memo
from evenhand_display.game_questions import GameLimits
from evenhand_display.games_source import POLL_SECONDS, GamesSource
from evenhand_display.owners import REMEMBERED_ANSWERS, printing_limit
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_display.seasons import REMEMBERED_FILES, SeasonSource, reading_limit
from evenhand_display.site import Site
from evenhand_display.versions import Versions
from evenhand_runtime.host import Host
from evenhand_runtime.shared_limits import share_limits


async def wire(host: Host) -> None:
    answers, versions = Memo(REMEMBERED_ANSWERS), Versions(host.peers)
    printing, games = printing_limit(), GameLimits()
    rankings, ranking_files = reading_limit(), Memo(REMEMBERED_FILES)

    def source_of(subject: str) -> Source:
        if subject == CATALOGUE:
            return CatalogueSource(host.peers)
        if subject.startswith(FEDERATION):
            return FederationSource(subject.removeprefix(FEDERATION), host.peers)
        if subject.startswith(SEASONS):
            return SeasonSource(subject.removeprefix(SEASONS), host.peers, rankings, ranking_files)
        if subject.startswith(GAMES):
            return GamesSource(subject.removeprefix(GAMES), host.peers, site.hub.facts, games)
        return EventSource(subject, host.peers, answers, versions, printing)

    site = Site(host, source_of, VIEWS, DOWNLOADS)
    limits = {"printing": printing, "rankings": rankings, "look-ups": site.hub.lookups_by_address}
    share_limits(host, limits | {"games opened": games.first, "games watched": games.again})
    host.every(POLL_SECONDS, partial(site.hub.poll, GAMES))
    await site.open()
