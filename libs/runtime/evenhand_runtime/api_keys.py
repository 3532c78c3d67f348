"""What an API key looks like, and its scopes. A route's contract names those that open it."""

# No token starts so, and a scanner for leaked secrets can look for it.
PREFIX = "evh_"
SCOPES = ("results", "entries", "events", "members", "contacts", "seasons", "export", "delete")
# In a contract: every key may call the route, whatever its scopes and events.
ANY_SCOPE = "any"


def is_api_key(secret: str) -> bool:
    return secret.startswith(PREFIX)
