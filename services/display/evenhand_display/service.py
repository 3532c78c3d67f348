"""Wires the display service: the public, read-only site and its live streams."""

from evenhand_display.api import CATALOGUE
from evenhand_display.catalogue import CatalogueSource
from evenhand_display.event_source import EventSource
from evenhand_display.fanout.edition import Source
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_display.site import Site
from evenhand_runtime.host import Host


def public_site(host: Host) -> Site:
    def source_of(subject: str) -> Source:
        return CatalogueSource(host.peers) if subject == CATALOGUE else EventSource(subject, host.peers)

    return Site(host, source_of, VIEWS, DOWNLOADS)


async def wire(host: Host) -> None:
    await public_site(host).open()
