"""Exchanges an API key for a token. Directing is asked for every request, so a revoked key ends at once."""

from collections.abc import Iterable

from evenhand_proto.routes import Rpc
from evenhand_proto.transport import Transport
from evenhand_proto.v1.api_keys_client import ApiKeyClient
from evenhand_proto.v1.api_keys_pb2 import AdmitApiKeyRequest
from evenhand_runtime.api_keys import is_api_key
from evenhand_runtime.tokens import bearer_token


async def exchange_key(
    peers: Transport, headers: dict[bytes, bytes], rpcs: Iterable[Rpc], event_id: str
) -> dict[bytes, bytes]:
    """The headers, with a token in place of any key."""
    paths = [rpc.path for rpc in rpcs if "anyone" not in rpc.allow]
    if not paths or not is_api_key(
        secret := bearer_token(headers.get(b"authorization", b"").decode("latin-1"))
    ):
        return headers
    request = AdmitApiKeyRequest(secret=secret, event_id=event_id, paths=paths)
    admitted = await ApiKeyClient(peers).admit_api_key(request)
    return headers | {b"authorization": f"Bearer {admitted.token}".encode()}
