# Generated from running.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import running_pb2


class RunningClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_next_step(self, request: running_pb2.GetNextStepRequest) -> running_pb2.GetNextStepResponse:
        return await self._transport.call("/evenhand.v1.RunningService/GetNextStep", request, running_pb2.GetNextStepResponse)

    async def draw_seats(self, request: running_pb2.DrawSeatsRequest) -> running_pb2.DrawSeatsResponse:
        return await self._transport.call("/evenhand.v1.RunningService/DrawSeats", request, running_pb2.DrawSeatsResponse)

    async def get_seating(self, request: running_pb2.GetSeatingRequest) -> running_pb2.GetSeatingResponse:
        return await self._transport.call("/evenhand.v1.RunningService/GetSeating", request, running_pb2.GetSeatingResponse)

    async def move_player(self, request: running_pb2.MovePlayerRequest) -> running_pb2.MovePlayerResponse:
        return await self._transport.call("/evenhand.v1.RunningService/MovePlayer", request, running_pb2.MovePlayerResponse)

    async def start_session(self, request: running_pb2.StartSessionRequest) -> running_pb2.StartSessionResponse:
        return await self._transport.call("/evenhand.v1.RunningService/StartSession", request, running_pb2.StartSessionResponse)

    async def pause_play(self, request: running_pb2.PausePlayRequest) -> running_pb2.PausePlayResponse:
        return await self._transport.call("/evenhand.v1.RunningService/PausePlay", request, running_pb2.PausePlayResponse)

    async def resume_play(self, request: running_pb2.ResumePlayRequest) -> running_pb2.ResumePlayResponse:
        return await self._transport.call("/evenhand.v1.RunningService/ResumePlay", request, running_pb2.ResumePlayResponse)

    async def announce_results(self, request: running_pb2.AnnounceResultsRequest) -> running_pb2.AnnounceResultsResponse:
        return await self._transport.call("/evenhand.v1.RunningService/AnnounceResults", request, running_pb2.AnnounceResultsResponse)

    async def lodge_protest(self, request: running_pb2.LodgeProtestRequest) -> running_pb2.LodgeProtestResponse:
        return await self._transport.call("/evenhand.v1.RunningService/LodgeProtest", request, running_pb2.LodgeProtestResponse)

    async def decide_protest(self, request: running_pb2.DecideProtestRequest) -> running_pb2.DecideProtestResponse:
        return await self._transport.call("/evenhand.v1.RunningService/DecideProtest", request, running_pb2.DecideProtestResponse)

    async def finish_session(self, request: running_pb2.FinishSessionRequest) -> running_pb2.FinishSessionResponse:
        return await self._transport.call("/evenhand.v1.RunningService/FinishSession", request, running_pb2.FinishSessionResponse)

    async def reopen_results(self, request: running_pb2.ReopenResultsRequest) -> running_pb2.ReopenResultsResponse:
        return await self._transport.call("/evenhand.v1.RunningService/ReopenResults", request, running_pb2.ReopenResultsResponse)

    async def cancel_step(self, request: running_pb2.CancelStepRequest) -> running_pb2.CancelStepResponse:
        return await self._transport.call("/evenhand.v1.RunningService/CancelStep", request, running_pb2.CancelStepResponse)
