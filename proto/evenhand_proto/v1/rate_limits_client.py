# Generated from rate_limits.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import rate_limits_pb2


class RateLimitClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def report_usage(self, request: rate_limits_pb2.ReportUsageRequest) -> rate_limits_pb2.ReportUsageResponse:
        return await self._transport.call("/evenhand.v1.RateLimitService/ReportUsage", request, rate_limits_pb2.ReportUsageResponse)
