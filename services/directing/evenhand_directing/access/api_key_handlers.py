"""ApiKeyService."""

from evenhand_directing import fields, limits
from evenhand_directing.access import decisions
from evenhand_directing.access.api_keys import ApiKeys, new_key_secret
from evenhand_directing.access.credentials import Memberships
from evenhand_directing.access.journals import AccessJournals
from evenhand_directing.identifiers import digest, id_for_request
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1 import api_keys_pb2 as pb
from evenhand_proto.v1.api_key_records_pb2 import ApiKeyRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_runtime.access import require_event_id
from evenhand_runtime.api_keys import SCOPES
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Invalid, Unavailable
from evenhand_runtime.tokens import Signer

# In the year 2286. Pages cannot show every 64-bit number as a date.
LATEST_EXPIRY_MS = 10**13


def _terms(request: pb.CreateApiKeyRequest) -> ApiKeyRecord.Made:
    name = fields.line(request.name, "name")
    if not request.scopes or not set(request.scopes) <= set(SCOPES):
        message = f"Give the key one or more of these scopes: {', '.join(SCOPES)}."
        raise Invalid("bad_scopes", message, field="scopes")
    if request.expires_at_ms and not now_ms() < request.expires_at_ms < LATEST_EXPIRY_MS:
        message = "A key's expiry must be a time to come, in milliseconds since 1970."
        raise Invalid("bad_expiry", message, field="expires_at_ms")
    event_ids = sorted(set(request.event_ids))
    limits.require_room(len(event_ids) - 1, limits.EVENTS_AN_API_KEY, "events for one API key")
    scopes = [scope for scope in SCOPES if scope in request.scopes]
    return ApiKeyRecord.Made(
        name=name,
        scopes=scopes,
        event_ids=event_ids,
        expires_at_ms=request.expires_at_ms,
        read_only=request.read_only,
    )


class ApiKeyHandlers:
    def __init__(
        self, journals: AccessJournals, keys: ApiKeys, memberships: Memberships, signer: Signer
    ) -> None:
        self._journals = journals
        self._keys = keys
        self._memberships = memberships
        self._signer = signer

    async def _admin_stamp(self, caller: Caller, federation_id: str) -> Stamp:
        decisions.acting_admin(await self._journals.directory(), caller.subject, federation_id)
        return caller.stamp("admin")

    async def create_api_key(
        self, request: pb.CreateApiKeyRequest, caller: Caller
    ) -> pb.CreateApiKeyResponse:
        federation_id = request.federation_id
        stamp = await self._admin_stamp(caller, federation_id)
        made, secret = _terms(request), new_key_secret(federation_id)
        made.secret_hash = digest(secret)
        for event_id in made.event_ids:
            require_event_id(event_id)
            await self._memberships.meet_of(event_id, federation_id)
        key_id = id_for_request(request.request_id, "api key", caller.subject)
        ring = await self._keys.change(
            federation_id, stamp, lambda ring: ring.make(key_id, made, stamp.at_ms)
        )
        return pb.CreateApiKeyResponse(key=ring.keys[key_id], secret=secret)

    async def list_api_keys(self, request: pb.ListApiKeysRequest, caller: Caller) -> pb.ListApiKeysResponse:
        await self._admin_stamp(caller, request.federation_id)
        last_uses = await self._keys.last_uses(request.federation_id)
        ring = await self._keys.ring(request.federation_id)
        listed = pb.ListApiKeysResponse(
            keys=reversed(ring.keys.values()), history=ring.history(), now_ms=now_ms()
        )
        for key in listed.keys:
            key.last_used_at_ms = last_uses.get(key.key_id, 0)
        return listed

    async def revoke_api_key(
        self, request: pb.RevokeApiKeyRequest, caller: Caller
    ) -> pb.RevokeApiKeyResponse:
        stamp = await self._admin_stamp(caller, request.federation_id)
        reason = fields.reason(request.reason, required=False)
        ring = await self._keys.change(
            request.federation_id, stamp, lambda ring: ring.revoke(request.key_id, reason)
        )
        response = pb.RevokeApiKeyResponse(key=ring.keys[request.key_id])
        response.key.last_used_at_ms = (await self._keys.last_uses(request.federation_id)).get(
            request.key_id, 0
        )
        return response

    async def admit_api_key(self, request: pb.AdmitApiKeyRequest, _: Caller) -> pb.AdmitApiKeyResponse:
        if not set(request.paths) <= all_rpcs().keys():
            raise Unavailable("busy", "The platform is being upgraded. Try again.")
        caller = await self._keys.admit(
            request.secret, request.event_id, [all_rpcs()[path] for path in request.paths]
        )
        return pb.AdmitApiKeyResponse(token=self._signer.sign(caller, limits.STAFF_TOKEN_SECONDS)[0])
