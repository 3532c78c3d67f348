import uuid

from tests.directing.cups import call, own_account


async def new_key(admin, *scopes, **fields):
    """The answer to making it, with the key's secret."""
    federation_id = (await own_account(admin)).federation_id
    fields = {"name": uuid.uuid4().hex, "scopes": scopes} | fields
    return await call(admin, "CreateApiKey", federation_id=federation_id, **fields)


async def script_of(admin, *scopes, **fields):
    """A client that has nothing but a new key."""
    return admin.holding((await new_key(admin, *scopes, **fields)).secret)


async def keys_token(platform, secret, event_id):
    """What the gateway passes on, which no client is ever given."""
    return (
        await call(platform.hosts["gateway"].peers, "AdmitApiKey", secret=secret, event_id=event_id)
    ).token
