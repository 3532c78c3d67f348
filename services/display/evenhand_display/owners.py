"""The services that own an event's data, and the answers of theirs that a replica remembers."""

import time
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

from google.protobuf.message import Message

from evenhand_display.fanout.memo import Memo
from evenhand_proto.transport import Transport
from evenhand_proto.v1.certificates_client import CertificateClient
from evenhand_proto.v1.certificates_pb2 import PrintCertificatesResponse
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.deals_pb2 import GetCommitmentsRequest, GetCommitmentsResponse
from evenhand_proto.v1.events_client import PublicEventClient
from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_proto.v1.reveals_pb2 import PrintScorecardsRequest, PrintScorecardsResponse
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.statistics_client import StatisticsClient
from evenhand_runtime.limits import RateLimiter

RequestT = TypeVar("RequestT", bound=Message)
T = TypeVar("T")
Printed = PrintScorecardsResponse | PrintCertificatesResponse

# For the whole replica: several championships' deals, so paging through them asks recording for each once.
REMEMBERED_ANSWERS = 1_000
# And certificates.
REMEMBERED_SCORECARD_FILES = 32
COMMITMENTS_SECONDS = 5


def printing_limit() -> RateLimiter:
    return RateLimiter(per_second=2, burst=30, what="pages to print")


class Owners:
    def __init__(
        self, event_id: str, peers: Transport, answers: Memo, printing: RateLimiter | None = None
    ) -> None:
        self.event_id = event_id
        self.directing = PublicEventClient(peers)
        self.recording = ResultsClient(peers)
        self.scoring = ScoringClient(peers)
        self.statistics = StatisticsClient(peers)
        self.cards = RevealsClient(peers)
        self.certificates = CertificateClient(peers)
        self._deals = DealsClient(peers)
        self._answers = answers
        self._printed = Memo(REMEMBERED_SCORECARD_FILES)
        self._printing = printing or printing_limit()
        self._commitments_wanted_until = 0.0

    async def ask(
        self,
        call: Callable[[RequestT], Coroutine[Any, Any, T]],
        request: RequestT,
        about: Hashable,
        state: Hashable,
    ) -> T:
        """One answer of each kind is kept `about` a thing, for as long as `state` stays the same."""
        return await self._answers.get(
            (self.event_id, request.DESCRIPTOR.name, about), lambda: call(request), state
        )

    async def scorecard_file(self, request: PrintScorecardsRequest, state: Hashable) -> File:
        return await self.print(self.cards.print_scorecards, request, state)

    async def print(
        self, call: Callable[[RequestT], Coroutine[Any, Any, Printed]], request: RequestT, state: Hashable
    ) -> File:
        """Rationed, as there are too many to remember and dealing also serves the tables their boards."""

        async def print_it() -> File:
            self._printing.take(self.event_id)
            return (await call(request)).file

        return await self._printed.get(
            (request.DESCRIPTOR.name, request.SerializeToString()), print_it, state
        )

    async def commitments(self, state: Hashable) -> GetCommitmentsResponse:
        self._commitments_wanted_until = time.monotonic() + 3 * COMMITMENTS_SECONDS
        request = GetCommitmentsRequest(event_id=self.event_id)
        return await self.ask(self._deals.get_commitments, request, None, state)

    def commitments_epoch(self) -> int:
        """Dealing sends no messages. While its commitments have readers this moves, to fetch them again."""
        now = time.monotonic()
        return int(now / COMMITMENTS_SECONDS) if now < self._commitments_wanted_until else 0
