# Generated from certificates.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import certificates_pb2


class CertificateClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def print_certificates(self, request: certificates_pb2.PrintCertificatesRequest) -> certificates_pb2.PrintCertificatesResponse:
        return await self._transport.call("/evenhand.v1.CertificateService/PrintCertificates", request, certificates_pb2.PrintCertificatesResponse)

    async def print_own_certificate(self, request: certificates_pb2.PrintOwnCertificateRequest) -> certificates_pb2.PrintOwnCertificateResponse:
        return await self._transport.call("/evenhand.v1.CertificateService/PrintOwnCertificate", request, certificates_pb2.PrintOwnCertificateResponse)
