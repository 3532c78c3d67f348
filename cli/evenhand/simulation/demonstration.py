"""The demonstration cup. The gateway hosts it, but it plays through the API like any other client."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from random import Random

from evenhand.client import Client, connect
from evenhand.client.trust import only
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal
from evenhand.simulation.table import SimulatedTable
from evenhand.simulation.together import together
from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest
from evenhand_proto.v1.demonstration_pb2 import StartDemonstrationRequest, StartDemonstrationResponse
from evenhand_rules.settings import CLUB_EVENT
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, Forbidden, RateLimited, Refusal
from evenhand_runtime.host import Host
from evenhand_runtime.logs import log
from evenhand_wire.settings import event_settings_to_wire

USERS_TABLE = 1
PLAYERS = 36
SETTINGS = replace(
    CLUB_EVENT,
    play=replace(CLUB_EVENT.play, recorder_may_confirm=True, provisional_minutes=1),
    ladder=replace(CLUB_EVENT.ladder, seats=6, deals=6),
)
# Slow enough not to be flagged as implausibly fast.
SECONDS_A_COMMAND = 1.5
LOOK_SECONDS = 2
LIFE_SECONDS = 3 * 3600
PATIENCE_SECONDS = 30
MAX_AT_ONCE = 20


class DemonstrationHandlers:
    def __init__(self, host: Host) -> None:
        listening = host.settings.host
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listening, listening)
        certificate, name = host.settings.https_cert, f"[{address}]" if ":" in address else address
        self._url = f"{'https' if certificate else 'http'}://{name}:{host.settings.staff_port}"
        self._trust = only(certificate) if certificate else None
        self._by_federation: dict[str, asyncio.Task[None]] = {}
        host.on_stop(self._stop)

    async def start_demonstration(
        self, request: StartDemonstrationRequest, caller: Caller
    ) -> StartDemonstrationResponse:
        self._by_federation = {name: task for name, task in self._by_federation.items() if not task.done()}
        if len(self._by_federation) >= MAX_AT_ONCE and caller.federation_id not in self._by_federation:
            raise RateLimited("rate_limited", "Too many demonstrations are running.", retry_after_seconds=600)
        async with connect(self._url, request.credential, trust=self._trust) as admin:
            if (
                await admin.access.get_own_account(GetOwnAccountRequest())
            ).account.account_id != caller.subject:
                raise Forbidden("wrong_credential", "That credential is not the caller's own.")
            cup = await _set_up(admin, request)
        if earlier := self._by_federation.get(caller.federation_id):
            earlier.cancel()
        self._by_federation[caller.federation_id] = asyncio.create_task(self._play(cup, request.credential))
        code = cup.join_codes[USERS_TABLE, "recorder"]
        return StartDemonstrationResponse(event_id=cup.event_id, table=USERS_TABLE, join_code=code)

    async def _play(self, cup: Rehearsal, credential: str) -> None:
        try:
            async with (
                asyncio.timeout(LIFE_SECONDS),
                connect(self._url, credential, PATIENCE_SECONDS, self._trust) as admin,
            ):
                await _follow_the_director(replace(cup, director=admin))
        except (Refusal, TimeoutError) as reason:
            log.info("demonstration_ended", reason=repr(reason))

    async def _stop(self) -> None:
        for task in self._by_federation.values():
            task.cancel()
        await asyncio.gather(*self._by_federation.values(), return_exceptions=True)


async def _set_up(admin: Client, request: StartDemonstrationRequest) -> Rehearsal:
    cup = await Rehearsal.create(
        admin,
        individuals(PLAYERS, Random(request.request_id)),
        seed=request.request_id,
        name=request.name or "Demonstration cup",
        request_id=request.request_id,
        settings=event_settings_to_wire(SETTINGS),
    )
    step = await cup.next_step()
    if step.session == 1 and step.step in (running.STEP_KIND_DRAW, running.STEP_KIND_OPEN):
        await cup.start_session(1)
    return cup


async def _follow_the_director(cup: Rehearsal) -> None:
    played = 0
    while (step := await cup.next_step()).step != running.STEP_KIND_FINISHED:
        if step.step == running.STEP_KIND_PLAY and step.session > played:
            played = step.session
            tables = await cup.tables(played, leaving={USERS_TABLE})
            await together(_play_at_a_human_pace(table) for table in tables)
        await asyncio.sleep(LOOK_SECONDS)


async def _play_at_a_human_pace(table: SimulatedTable) -> None:
    table.seconds_a_command = SECONDS_A_COMMAND
    while (await table.look()).deal:
        # The user may try any ruling on a hand in play; the table then waits to be given its next deal.
        with suppress(Conflict):
            await table.play_through()
        await asyncio.sleep(LOOK_SECONDS)
