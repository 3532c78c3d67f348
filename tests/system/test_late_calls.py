"""A call that comes late, or comes again, refuses nobody."""

from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1.accounts_pb2 import ChangePasswordRequest
from evenhand_proto.v1.play_control_pb2 import SetPlayPhaseRequest
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_CLOSED, PLAY_PHASE_OPEN
from tests.directing.cups import other_federation
from tests.support.events import club_event
from tests.support.platforms import PASSWORD


async def test_a_session_closes_though_a_slow_replica_opens_its_play_at_the_last_moment(
    platform, owner, monkeypatch
):
    cup = await club_event(owner, deals=3)
    await play_tables(await cup.open_session(1))
    peers = platform.hosts["directing"].peers
    call, late = peers.call, [SetPlayPhaseRequest(event_id=cup.event_id, session=1, phase=PLAY_PHASE_OPEN)]

    async def overtaken(method, request, response_type):
        if late and method.endswith("/SetPlayPhase") and request.phase == PLAY_PHASE_CLOSED:
            await call(method, late.pop(), response_type)
        return await call(method, request, response_type)

    monkeypatch.setattr(peers, "call", overtaken)
    await cup.close_session(1)
    assert not late


async def test_a_change_of_password_whose_answer_was_lost_can_be_repeated(owner):
    person = await other_federation(owner)
    request = ChangePasswordRequest(old_password=PASSWORD, new_password="another long password")
    first, second = [await person.access.change_password(request) for _ in range(2)]
    for changed in (first, second):
        assert await owner.holding(changed.credential).token()
