import pytest

from evenhand.simulation import demonstration
from evenhand_proto.v1.club_night_pb2 import StartSoloMatchRequest
from evenhand_proto.v1.demonstration_client import DemonstrationClient
from evenhand_proto.v1.demonstration_pb2 import StartDemonstrationRequest
from evenhand_proto.v1.events_pb2 import CreateEventRequest, GetEventRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.rulings_pb2 import RULING_KIND_SKIP_DEAL, ApplyRulingRequest, Ruling
from evenhand_proto.v1.table_pb2 import GetTableViewRequest
from evenhand_runtime.errors import Conflict, Unauthenticated
from tests.support.waiting import eventually


async def test_simulated_tables_wait_for_the_users_and_a_repeat_sets_them_going_again(
    owner, federation_id, monkeypatch
):
    monkeypatch.setattr(demonstration, "SECONDS_A_COMMAND", 0)
    request = StartDemonstrationRequest(
        federation_id=federation_id, request_id="first", credential=owner.credential
    )
    started = await DemonstrationClient(owner).start_demonstration(request)
    here = {"event_id": started.event_id, "session": 1}

    async def finished():
        return [
            table.deals_finished for table in (await owner.floor.get_floor(GetFloorRequest(**here))).tables
        ]

    async def have_finished(deals):
        return await finished() == deals

    await eventually(lambda: have_finished([0, 3, 3, 3, 3, 3]))
    recorder = await owner.join(started.join_code)
    view = (await recorder.tables.get_table_view(GetTableViewRequest(table=started.table, **here))).view
    assert (view.deal, view.setup.rules.recorder_may_confirm) == (1, True)

    assert await DemonstrationClient(owner).start_demonstration(request) == started
    skip = Ruling(id="skip", kind=RULING_KIND_SKIP_DEAL, table=1, deal=1, through_deal=2, reason="Trying it")
    await owner.rulings.apply_ruling(ApplyRulingRequest(ruling=skip, **here))
    await eventually(lambda: have_finished([2, 5, 5, 5, 5, 5]))


async def test_it_needs_the_callers_credential(owner, federation_id):
    request = StartDemonstrationRequest(federation_id=federation_id, request_id="second")
    with pytest.raises(Unauthenticated):
        await DemonstrationClient(owner).start_demonstration(request)


@pytest.mark.parametrize("rehearsal", [False, True])
async def test_another_events_request_id_leaves_that_event_alone(owner, federation_id, rehearsal):
    asked = {"federation_id": federation_id, "request_id": f"taken {rehearsal}"}
    creation = CreateEventRequest(preset="club_night", rehearsal=rehearsal, details={"name": "Real"}, **asked)
    real = (await owner.events.create_event(creation)).event
    assert (await owner.nights.start_solo_match(StartSoloMatchRequest(**asked))).event_id != real.event_id
    with pytest.raises(Conflict, match="different event"):
        await DemonstrationClient(owner).start_demonstration(
            StartDemonstrationRequest(credential=owner.credential, **asked)
        )
    assert (await owner.events.get_event(GetEventRequest(event_id=real.event_id))).event == real
