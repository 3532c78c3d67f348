# Generated from api_keys.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import api_keys_pb2


class ApiKeyClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def create_api_key(self, request: api_keys_pb2.CreateApiKeyRequest) -> api_keys_pb2.CreateApiKeyResponse:
        return await self._transport.call("/evenhand.v1.ApiKeyService/CreateApiKey", request, api_keys_pb2.CreateApiKeyResponse)

    async def list_api_keys(self, request: api_keys_pb2.ListApiKeysRequest) -> api_keys_pb2.ListApiKeysResponse:
        return await self._transport.call("/evenhand.v1.ApiKeyService/ListApiKeys", request, api_keys_pb2.ListApiKeysResponse)

    async def revoke_api_key(self, request: api_keys_pb2.RevokeApiKeyRequest) -> api_keys_pb2.RevokeApiKeyResponse:
        return await self._transport.call("/evenhand.v1.ApiKeyService/RevokeApiKey", request, api_keys_pb2.RevokeApiKeyResponse)

    async def admit_api_key(self, request: api_keys_pb2.AdmitApiKeyRequest) -> api_keys_pb2.AdmitApiKeyResponse:
        return await self._transport.call("/evenhand.v1.ApiKeyService/AdmitApiKey", request, api_keys_pb2.AdmitApiKeyResponse)
