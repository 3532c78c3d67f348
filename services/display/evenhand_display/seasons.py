"""A federation's seasons and careers. Directing has them ready, and gives display only what is public."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from evenhand_display.fanout.document import Json
from evenhand_display.fanout.memo import Memo
from evenhand_proto.json_codec import to_json
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import seasons_pb2 as pb
from evenhand_proto.v1.common_pb2 import File, Notice
from evenhand_proto.v1.scoring_pb2 import SheetFormat
from evenhand_proto.v1.seasons_client import SeasonClient
from evenhand_runtime.errors import NotFound
from evenhand_runtime.limits import RateLimiter

PAGE_ROWS = 50
REMEMBERED_FILES = 16
# A ranking's file is as much work as this many of its pages.
PAGES_A_FILE = 200


def reading_limit() -> RateLimiter:
    """For each federation. There are too many careers and searches to remember, and each is a call."""
    return RateLimiter(per_second=100, burst=2_000, what="requests for rankings and careers")


@dataclass(frozen=True)
class SeasonFacts:
    listed: pb.ListSeasonsResponse
    directing: SeasonClient
    reading: RateLimiter
    files: Memo

    @property
    def identity(self) -> Hashable:
        return self.listed.edition, self.listed.federation.name

    def asking(self) -> dict[str, Any]:
        """Counts one call, and gives what every request says."""
        self.reading.take(self.listed.federation.federation_id)
        return {"federation_id": self.listed.federation.federation_id, "edition": self.listed.edition}

    def page(self, content: Json) -> Json:
        return {"federation": to_json(self.listed.federation), **content}


class SeasonSource:
    def __init__(self, federation_id: str, peers: Transport, reading: RateLimiter, files: Memo) -> None:
        self._request = pb.ListSeasonsRequest(federation_id=federation_id)
        self._directing = SeasonClient(peers)
        self._reading, self._files = reading, files

    def hear(self, notice: Notice) -> bool:
        return False

    async def load(self) -> SeasonFacts:
        with suppress(NotFound):
            listed = await self._directing.list_seasons(self._request)
            return SeasonFacts(listed, self._directing, self._reading, self._files)
        raise NotFound("federation_not_found", "No federation here has this address and a public event.")


async def seasons(facts: SeasonFacts) -> Json:
    return facts.page({"seasons": [to_json(one) for one in facts.listed.seasons]})


async def season(facts: SeasonFacts, season_id: str) -> Json:
    request = pb.GetSeasonRequest(season_id=season_id, **facts.asking())
    return facts.page(to_json(await facts.directing.get_season(request)))


async def ranking(facts: SeasonFacts, season_id: str, page: int, words: str = "") -> Json:
    request = pb.GetSeasonRankingRequest(
        season_id=season_id, query=words, offset=(page - 1) * PAGE_ROWS, limit=PAGE_ROWS, **facts.asking()
    )
    return facts.page({**to_json(await facts.directing.get_season_ranking(request)), "page_rows": PAGE_ROWS})


async def career(facts: SeasonFacts, member_id: str) -> Json:
    request = pb.GetCareerRequest(member_id=member_id, **facts.asking())
    return facts.page(to_json(await facts.directing.get_career(request)))


async def ranking_file(facts: SeasonFacts, season_id: str, sheet_format: SheetFormat) -> File:
    federation_id = facts.listed.federation.federation_id
    if not any(one.season_id == season_id for one in facts.listed.seasons):
        raise NotFound("season_not_found", "The federation has no such season.")

    async def fetch() -> File:
        request = pb.DownloadSeasonRankingRequest(season_id=season_id, format=sheet_format, **facts.asking())
        facts.reading.charge(federation_id, PAGES_A_FILE)
        return (await facts.directing.download_season_ranking(request)).file

    return await facts.files.get((federation_id, season_id, sheet_format), fetch, facts.identity)
