# Generated from game_review.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import game_review_pb2


class GameReviewClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_suspicious_pairs(self, request: game_review_pb2.ListSuspiciousPairsRequest) -> game_review_pb2.ListSuspiciousPairsResponse:
        return await self._transport.call("/evenhand.v1.GameReviewService/ListSuspiciousPairs", request, game_review_pb2.ListSuspiciousPairsResponse)

    async def list_referee_audit(self, request: game_review_pb2.ListRefereeAuditRequest) -> game_review_pb2.ListRefereeAuditResponse:
        return await self._transport.call("/evenhand.v1.GameReviewService/ListRefereeAudit", request, game_review_pb2.ListRefereeAuditResponse)
