# Generated from notices.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import notices_pb2


class RecordingNoticeClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def pass_to_recording(self, request: notices_pb2.PassToRecordingRequest) -> notices_pb2.PassToRecordingResponse:
        return await self._transport.call("/evenhand.v1.RecordingNoticeService/PassToRecording", request, notices_pb2.PassToRecordingResponse)


class ScoringNoticeClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def pass_to_scoring(self, request: notices_pb2.PassToScoringRequest) -> notices_pb2.PassToScoringResponse:
        return await self._transport.call("/evenhand.v1.ScoringNoticeService/PassToScoring", request, notices_pb2.PassToScoringResponse)
