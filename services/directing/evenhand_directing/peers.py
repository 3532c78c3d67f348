"""The services that directing directs."""

from evenhand_proto.transport import Transport
from evenhand_proto.v1.contests_client import ContestClient, QualifierClient
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.game_review_client import GameReviewClient
from evenhand_proto.v1.play_control_client import PlayControlClient
from evenhand_proto.v1.play_control_pb2 import GetPlayStatusRequest, PlayStatus
from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.rulings_client import RulingClient
from evenhand_proto.v1.scoring_client import ScoringClient


class Peers:
    def __init__(self, transport: Transport) -> None:
        self.contests = ContestClient(transport)
        self.qualifiers = QualifierClient(transport)
        self.deals = DealsClient(transport)
        self.games = GameReviewClient(transport)
        self.play = PlayControlClient(transport)
        self.results = ResultsClient(transport)
        self.rulings = RulingClient(transport)
        self.scoring = ScoringClient(transport)

    async def play_status(self, event_id: str, session: int, catch_up: bool = False) -> PlayStatus:
        request = GetPlayStatusRequest(event_id=event_id, session=session, catch_up=catch_up)
        return (await self.play.get_play_status(request)).status
