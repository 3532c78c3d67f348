# Generated from scoring_terms.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import scoring_terms_pb2


class ScoringTermsClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def set_scoring_terms(self, request: scoring_terms_pb2.SetScoringTermsRequest) -> scoring_terms_pb2.SetScoringTermsResponse:
        return await self._transport.call("/evenhand.v1.ScoringTermsService/SetScoringTerms", request, scoring_terms_pb2.SetScoringTermsResponse)

    async def get_scoring_terms(self, request: scoring_terms_pb2.GetScoringTermsRequest) -> scoring_terms_pb2.GetScoringTermsResponse:
        return await self._transport.call("/evenhand.v1.ScoringTermsService/GetScoringTerms", request, scoring_terms_pb2.GetScoringTermsResponse)
