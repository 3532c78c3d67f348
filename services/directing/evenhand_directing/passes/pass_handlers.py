"""PassService."""

from evenhand_directing import duties, fields, limits
from evenhand_directing.access.interface import Attempts, new_device_credential, staff_link
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import new_id
from evenhand_directing.journals import Journals
from evenhand_directing.meets import steps
from evenhand_directing.passes import code_index, codes
from evenhand_directing.passes import state as decisions
from evenhand_directing.passes.state import FINAL_ROLES, QUALIFIER_ROLES, ROLES, Passes, Post
from evenhand_directing.players import embargo
from evenhand_directing.ring import at_serving_replica
from evenhand_directing.running.plan import planned_sessions
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import passes_pb2 as pb
from evenhand_proto.v1.passes_client import PassClient
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict
from evenhand_runtime.served import ServedEvents
from evenhand_runtime.settings import Settings


class PassHandlers:
    def __init__(
        self,
        journals: Journals,
        duties: Duties,
        settings: Settings,
        transport: Transport | None = None,
        served: ServedEvents | None = None,
    ) -> None:
        """Without `transport` and `served`, every device is admitted on this replica."""
        self._journals = journals
        self._duties = duties
        self._settings = settings
        self._replicas = PassClient(transport) if transport else None
        self._served = served
        self._joins = Attempts("join_code", "wrong codes")

    async def make_join_codes(
        self, request: pb.MakeJoinCodesRequest, caller: Caller
    ) -> pb.MakeJoinCodesResponse:
        state = await self._journals.event(request.event_id)
        embargo.require_not_playing_now(state, caller)  # A code shows its table's play.
        planned, roles = _posts(state)
        tables = fields.number(request.tables, "tables", 0, limits.TABLES_AN_EVENT) or planned
        if not tables:
            raise Conflict("no_tables", "The event has no tables yet. Enter the players first.")
        passes = await self._journals.change_passes(
            request.event_id,
            caller.stamp(),
            lambda passes: decisions.make_codes(passes, tables, codes.new_code, roles),
        )
        return pb.MakeJoinCodesResponse(
            codes=await self._handed_out(request.event_id, passes, _in_order(passes))
        )

    async def replace_join_code(
        self, request: pb.ReplaceJoinCodeRequest, caller: Caller
    ) -> pb.ReplaceJoinCodeResponse:
        embargo.require_not_playing_now(await self._journals.event_for(caller, request.event_id), caller)
        code = codes.as_stored(request.code)
        passes = await self._journals.change_passes(
            request.event_id,
            caller.stamp(),
            lambda passes: decisions.replace_code(passes, code, codes.new_code),
        )
        (replacement,) = await self._handed_out(request.event_id, passes, [passes.retired[code]])
        return pb.ReplaceJoinCodeResponse(code=replacement)

    async def join_table(self, request: pb.JoinTableRequest, caller: Caller) -> pb.JoinTableResponse:
        """It comes to the replica that counts its address's guesses, which may not serve the code's event."""
        code = codes.as_stored(request.code)
        name = fields.line(request.device_name, "device_name", required=False)
        async with self._joins.guarding(caller.address):
            event_id = await code_index.event_of(self._journals.store, code)
            if not event_id:
                raise decisions.code_refused()
        admission = pb.AdmitDeviceRequest(event_id=event_id, code=code, device_name=name)
        if self._replicas is None or self._served is None:
            return (await self._admit(admission)).joined
        return (
            await at_serving_replica(self._served, admission, self._replicas.admit_device, self._admit)
        ).joined

    async def admit_device(self, request: pb.AdmitDeviceRequest, caller: Caller) -> pb.AdmitDeviceResponse:
        return await self._admit(request)

    async def _admit(self, request: pb.AdmitDeviceRequest) -> pb.AdmitDeviceResponse:
        event_id, code, name, pass_id = request.event_id, request.code, request.device_name, new_id()
        table, role = (await self._journals.passes(event_id)).post_of(code)
        credential, credential_hash = new_device_credential(event_id)
        await self._journals.change_passes(
            event_id,
            Caller(pass_id, name).stamp(role),
            lambda passes: decisions.join(passes, code, pass_id, name, credential_hash),
        )
        event = await self._journals.event(event_id)
        joined = pb.JoinTableResponse(
            credential=credential,
            event_id=event_id,
            event_name=event.details.name,
            table=table,
            role=role,
            pass_id=pass_id,
            format=event.creation.format,
        )
        return pb.AdmitDeviceResponse(joined=joined)

    async def list_passes(self, request: pb.ListPassesRequest, caller: Caller) -> pb.ListPassesResponse:
        is_kept = embargo.plays_now(await self._journals.event_for(caller, request.event_id), caller)
        passes = await self._journals.passes(request.event_id)
        listed = await self._handed_out(request.event_id, passes, [] if is_kept else _in_order(passes))
        return pb.ListPassesResponse(passes=passes.passes.values(), codes=listed)

    async def cancel_pass(self, request: pb.CancelPassRequest, caller: Caller) -> pb.CancelPassResponse:
        reason = fields.reason(request.reason, required=False)
        new_code = None if request.keep_code else codes.new_code
        async with self._duties.owed(request.event_id, duties.REVOCATIONS, urgent=True):
            passes = await self._journals.change_passes(
                request.event_id,
                caller.stamp(),
                lambda passes: decisions.revoke(passes, request.pass_id, reason, new_code),
            )
        device = passes.device(request.pass_id)
        (code,) = await self._handed_out(request.event_id, passes, [(device.table, device.role)])
        is_kept = embargo.plays_now(await self._journals.event_for(caller, request.event_id), caller)
        return pb.CancelPassResponse(code=None if is_kept else code)

    async def _handed_out(self, event_id: str, passes: Passes, posts: list[Post]) -> list[pb.JoinCode]:
        """No code leaves here before it is in the index, so a crash in between leaves none that fails."""
        held = {post: passes.codes[post] for post in posts}
        if fresh := set(held.values()) - passes.indexed:
            await code_index.index_codes(self._journals.store, event_id, fresh, now_ms())
            passes.indexed |= fresh
        return [self._join_code(post, codes.as_printed(code)) for post, code in held.items()]

    def _join_code(self, post: Post, code: str) -> pb.JoinCode:
        url = staff_link(self._settings, f"/table/#/join/{code}")
        return pb.JoinCode(table=post[0], role=post[1], code=code, url=url)


def _posts(state: EventState) -> tuple[int, tuple[str, ...]]:
    """How many tables the event has, and the roles at each."""
    if contest := state.contest:
        roles = FINAL_ROLES if contest.is_final else QUALIFIER_ROLES
        return steps.tables(contest, len(state.roster.playing())), roles
    return max((session.tables for session in planned_sessions(state)), default=0), ROLES


def _in_order(passes: Passes) -> list[Post]:
    return sorted(passes.codes, key=lambda post: (post[0], (*ROLES, *QUALIFIER_ROLES).index(post[1])))
