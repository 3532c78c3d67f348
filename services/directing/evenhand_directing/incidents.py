"""IncidentService: gathers what the services find wrong with their stores, and tells those concerned."""

from collections.abc import Iterator, Sequence

from evenhand_directing.access.interface import Access, Account
from evenhand_directing.events import listing
from evenhand_directing.events.state import DIRECTOR, roles_held
from evenhand_directing.journals import Journals
from evenhand_directing.running.lost_play import note_losses
from evenhand_proto.v1 import incidents_pb2 as pb
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED, EventSummary
from evenhand_runtime.access import EVENT_ID
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.integrity.incidents import (
    DEALS_PUBLIC,
    DEALS_RELEASED,
    GONE_BACK,
    KIT_RESTORED,
    RESTORED,
)
from evenhand_runtime.integrity.marks import DELETED_SHARD
from evenhand_runtime.store import INDEX_SHARD, Store

# A view for each service; and one for each account, event and kind, whose version is how far it is dismissed.
REPORTS_SHARD, DISMISSED_SHARD = "_reports", "_dismissed"
# What cannot be mended, only checked.
DISMISSIBLE = (GONE_BACK, RESTORED, KIT_RESTORED, DEALS_RELEASED)


async def keep_report(store: Store, service: str, incidents: Sequence[pb.Incident]) -> None:
    earlier = await store.get_view(REPORTS_SHARD, service)
    report = pb.ReportIncidentsRequest(incidents=incidents).SerializeToString()
    known = earlier.value if earlier else b""
    if report != known:
        if service == "recording":  # First, since a report that has been kept is no longer news.
            await note_losses(store, incidents, pb.ReportIncidentsRequest.FromString(known).incidents)
        version = max(now_ms(), earlier.version + 1 if earlier else 0)
        await store.put_view(REPORTS_SHARD, service, version, report)


class IncidentHandlers:
    def __init__(self, journals: Journals, access: Access) -> None:
        self._store = journals.store
        self._access = access

    async def keep_report(self, service: str, incidents: Sequence[pb.Incident]) -> None:
        await keep_report(self._store, service, incidents)

    async def report_incidents(
        self, request: pb.ReportIncidentsRequest, caller: Caller
    ) -> pb.ReportIncidentsResponse:
        await self.keep_report(min(caller.roles), request.incidents)
        return pb.ReportIncidentsResponse()

    async def list_incidents(
        self, request: pb.ListIncidentsRequest, caller: Caller
    ) -> pb.ListIncidentsResponse:
        return pb.ListIncidentsResponse(incidents=await self._shown_to(caller))

    async def dismiss_incidents(
        self, request: pb.DismissIncidentsRequest, caller: Caller
    ) -> pb.DismissIncidentsResponse:
        for one in await self._shown_to(caller):
            is_named = one.event_id == request.event and one.noticed_at_ms <= request.noticed_at_ms
            if is_named and one.kind in DISMISSIBLE and one.kind == (request.kind or one.kind):
                key = _dismissal_key(caller.subject, one)
                await self._store.put_view(DISMISSED_SHARD, key, one.noticed_at_ms, b"")
        return pb.DismissIncidentsResponse()

    async def _shown_to(self, caller: Caller) -> list[pb.Incident]:
        reports = (await self._store.list_views(REPORTS_SHARD)).values()
        reported = [
            one for view in reports for one in pb.ReportIncidentsRequest.FromString(view.value).incidents
        ]
        if not reported:
            return []
        account = await self._access.acting_account(caller)
        events = await self._directed_by(account)
        found = [shown for one in reported for shown in _as_seen_by(account, events, one)]
        dismissed = await self._store.list_views(DISMISSED_SHARD, f"{account.account_id}/")

        def is_dismissed(one: pb.Incident) -> bool:
            up_to = dismissed.get(_dismissal_key(account.account_id, one))
            return up_to is not None and one.noticed_at_ms <= up_to.version

        if account.operator:
            found += await self._lost_altogether([one for one in reported if not is_dismissed(one)])
        # Several services report one loss, and the latest report stands for all.
        found.sort(key=lambda one: one.noticed_at_ms)
        distinct = {(one.kind, one.event_id, one.session, one.journal): one for one in found}
        # A session whose secrets are public is barred whole, which covers the deals that it had released.
        barred = {(one.event_id, one.session) for one in found if one.kind == DEALS_PUBLIC}
        return [
            one
            for one in distinct.values()
            if not is_dismissed(one)
            and not (one.kind == DEALS_RELEASED and (one.event_id, one.session) in barred)
        ]

    async def _directed_by(self, account: Account) -> dict[str, EventSummary]:
        """From the listings, which can be read even if an event's own journal cannot."""
        listings = await listing.listings_of(self._store, account.federation_id)
        staff_of = {one.summary.event_id: one.staff for one in listings}
        directed = {}
        for one in listings:
            staff = [*one.staff, *staff_of.get(one.summary.meet_id, ())]
            grants = [grant for grant in staff if grant.account_id == account.account_id]
            if account.admin or DIRECTOR in roles_held(grants, account.admin):
                directed[one.summary.event_id] = one.summary
        return directed

    async def _lost_altogether(self, reported: list[pb.Incident]) -> list[pb.Incident]:
        """Nothing is left to say whose events these were."""
        losses = [one for one in reported if one.kind == GONE_BACK and EVENT_ID.fullmatch(one.event_id)]
        if not losses:
            return []
        listed = await self._store.list_views(INDEX_SHARD, listing.PREFIX)
        known = {key.rpartition("/")[2] for key in listed} | set(await self._store.list_views(DELETED_SHARD))
        return [one for one in losses if one.event_id not in known]


def _dismissal_key(account_id: str, one: pb.Incident) -> str:
    return f"{account_id}/{one.event_id}/{one.kind}"


def _as_seen_by(account: Account, events: dict[str, EventSummary], one: pb.Incident) -> Iterator[pb.Incident]:
    def about(event: EventSummary) -> pb.Incident:
        shown = pb.Incident()
        shown.CopyFrom(one)
        shown.event_id, shown.event_name, shown.meet_id = event.event_id, event.name, event.meet_id
        return shown

    if one.event_id in events:
        yield about(events[one.event_id])
    elif not EVENT_ID.fullmatch(one.event_id):
        # A journal's name can be another federation's account's.
        if account.operator or (account.admin and not one.journal):
            yield about(EventSummary())
        for event in events.values() if one.kind == RESTORED else ():
            if event.created_at_ms < one.noticed_at_ms and event.status != EVENT_STATUS_FINISHED:
                yield about(event)
