"""TableService: what the recorder, the dealer's tablet and the table's display call."""

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import table_pb2 as pb
from evenhand_recording.decisions.commands import pass_revoked, require_pass
from evenhand_recording.journals import SESSION_LIST, Journals, journal_name
from evenhand_recording.live_tables import LiveTables
from evenhand_recording.presence import Presence
from evenhand_recording.state import Play
from evenhand_recording.submitting import SetAside, Submitter
from evenhand_recording.views import table as views
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal, TooLarge, Unauthenticated, Unavailable
from evenhand_runtime.live import Follower

MAX_BATCH = 200
MAX_WAIT_SECONDS = 25
# A followed event's journals are kept current anyway, and a check-in at any other shows nobody anything.
RECENT_SECONDS = 60


def _role(caller: Caller) -> str:
    return next((role for role in ("recorder", "dealer") if role in caller.roles), "table_display")


class TableHandlers:
    def __init__(
        self, journals: Journals, submitter: Submitter, presence: Presence, live: LiveTables | None = None
    ) -> None:
        self._journals = journals
        self._submitter = submitter
        self._presence = presence
        self.live = live or LiveTables(journals, presence)

    async def submit_command(
        self, request: pb.SubmitCommandRequest, caller: Caller
    ) -> pb.SubmitCommandResponse:
        role, command = _role(caller), request.command
        receipt = await self._submitter.submit(request.event_id, request.table, command, caller.stamp(role))
        return pb.SubmitCommandResponse(receipt=receipt)

    async def submit_commands(
        self, request: pb.SubmitCommandsRequest, caller: Caller
    ) -> pb.SubmitCommandsResponse:
        if len(request.commands) > MAX_BATCH:
            raise TooLarge(
                "batch_too_large", f"Send at most {MAX_BATCH} commands at a time.", limit=MAX_BATCH
            )
        response, fetch_cards = pb.SubmitCommandsResponse(), True
        for command in request.commands:
            try:
                stamp = caller.stamp(_role(caller))
                receipt = await self._submitter.submit(
                    request.event_id, request.table, command, stamp, fetch_cards
                )
                # If dealing is down, waiting for it once is enough.
                fetch_cards &= command.kind != commands.COMMAND_KIND_STREET_DEALT or bool(receipt.cards)
            except (Unavailable, Unauthenticated):
                raise
            except Refusal as refusal:
                kept = isinstance(refusal, SetAside)
                outcome = commands.COMMAND_OUTCOME_SET_ASIDE if kept else commands.COMMAND_OUTCOME_REFUSED
                receipt = commands.CommandReceipt(
                    id=command.id, outcome=outcome, problem=refusal.to_problem()
                )
            response.receipts.append(receipt)
        return response

    async def get_table_view(
        self, request: pb.GetTableViewRequest, caller: Caller
    ) -> pb.GetTableViewResponse:
        play = await self._await_news(request, caller)
        require_pass(play, caller.subject)
        known_setup = request.setup_revision if request.session == play.number else 0
        view = views.table_view(play, request.table, caller.subject, known_setup)
        if view.in_use and views.is_on(play):
            await self._presence.note(request.event_id, view.session, request.table, _role(caller))
        view.devices.extend(self.live.devices(request.event_id, play, request.table))
        return pb.GetTableViewResponse(view=view, now_ms=now_ms())

    async def follow_table_view(
        self, request: pb.GetTableViewRequest, caller: Caller, follower: Follower
    ) -> None:
        viewer = views.Viewer(caller.subject, _role(caller))
        await self.live.follow(follower, request.event_id, request.table, viewer)

    async def check_in(self, request: pb.CheckInRequest, caller: Caller) -> pb.CheckInResponse:
        listed = await self._journals.lists.load(request.event_id, SESSION_LIST, RECENT_SECONDS)
        if caller.subject in listed.barred:
            raise pass_revoked()
        return pb.CheckInResponse(
            now_ms=self._presence.check_in(request.event_id, request.table, _role(caller))
        )

    async def _await_news(self, request: pb.GetTableViewRequest, caller: Caller) -> Play:
        event_id, table = request.event_id, request.table
        seconds = min(request.wait_seconds, MAX_WAIT_SECONDS)

        def is_news(play: Play) -> bool:
            held = (request.session, request.revision)
            return (play.number, play.revision(table)) != held or caller.subject in play.barred

        # During play, the device names the right session, and nothing else need be read.
        if seconds > 0 and request.session > 0:
            play = await self._journals.plays.watch(
                event_id,
                journal_name(request.session),
                lambda play: is_news(play) or not views.is_on(play),
                seconds,
            )
            if views.is_on(play):
                return play
        listed = await self._journals.session_list(event_id)
        if caller.subject in listed.barred:  # Before the first session, no play knows it.
            raise pass_revoked()
        changes = listed.changes
        play = await self._journals.plays.load(event_id, journal_name(listed.current))
        if is_news(play) or views.is_on(play) or seconds <= 0:
            return await self._submitter.fetch_all_cards(event_id, play, table)
        # Between sessions, the news to wait for is the next one's opening.
        listed = await self._journals.lists.watch(
            event_id, SESSION_LIST, lambda listed: listed.changes != changes, seconds
        )
        return await self._journals.plays.load(event_id, journal_name(listed.current))

    async def _load(self, event_id: str, session: int, caller: Caller) -> Play:
        play = await self._journals.load(event_id, session)
        require_pass(play, caller.subject)
        return play

    async def list_table_hands(
        self, request: pb.ListTableHandsRequest, caller: Caller
    ) -> pb.ListTableHandsResponse:
        play = await self._load(request.event_id, request.session, caller)
        return pb.ListTableHandsResponse(hands=views.hand_views(play, request.table, request.deal))

    async def get_other_tables(
        self, request: pb.GetOtherTablesRequest, caller: Caller
    ) -> pb.GetOtherTablesResponse:
        play = await self._load(request.event_id, request.session, caller)
        return pb.GetOtherTablesResponse(tables=views.other_tables(play, request.deal))
