"""What a service has found wrong with its own store, kept there so that all its replicas know."""

from collections.abc import Awaitable, Callable, Sequence

from evenhand_proto.v1 import incidents_pb2 as pb
from evenhand_proto.v1.incidents_client import IncidentClient
from evenhand_runtime.clock import now_ms
from evenhand_runtime.store import Store

SHARD = "_incidents"
GONE_BACK, RESTORED = pb.INCIDENT_KIND_GONE_BACK, pb.INCIDENT_KIND_RESTORED
DAMAGED, WRONG_KEY = pb.INCIDENT_KIND_DAMAGED, pb.INCIDENT_KIND_WRONG_KEY
DEALS_PUBLIC, DEALS_RELEASED = pb.INCIDENT_KIND_DEALS_PUBLIC, pb.INCIDENT_KIND_DEALS_RELEASED
KIT_RESTORED = pb.INCIDENT_KIND_KIT_RESTORED

Report = Callable[[Sequence[pb.Incident]], Awaitable[object]]


def reporting_to(directing: IncidentClient) -> Report:
    return lambda incidents: directing.report_incidents(pb.ReportIncidentsRequest(incidents=incidents))


def _key(incident: pb.Incident) -> str:
    return f"{incident.event_id}/{incident.kind}/{incident.session}/{incident.journal}"


class Incidents:
    """Here an incident's `event_id` is a shard, which need not be an event's. A restore's is empty."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def all(self, shard: str = "") -> list[pb.Incident]:
        stored = await self._store.list_views(SHARD, shard and f"{shard}/")
        return [pb.Incident.FromString(stored[key].value) for key in sorted(stored)]

    async def note(self, incident: pb.Incident) -> None:
        """It takes the place of an earlier one about the same thing."""
        earlier = await self._store.get_view(SHARD, _key(incident))
        incident.noticed_at_ms = max(now_ms(), incident.noticed_at_ms, earlier.version + 1 if earlier else 0)
        value = incident.SerializeToString()
        await self._store.put_view(SHARD, _key(incident), incident.noticed_at_ms, value)
        self._tell_observer()

    async def end(self, incident: pb.Incident) -> None:
        await self._store.delete_view(SHARD, _key(incident), incident.noticed_at_ms)
        self._tell_observer()

    def _tell_observer(self) -> None:
        if self._store.observer:
            self._store.observer.incidents_changed()
