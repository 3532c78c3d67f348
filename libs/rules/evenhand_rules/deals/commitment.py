"""Secrets, and the hashes that bind the host to them before anyone plays."""

import hashlib
import hmac
import re

SECRET_BYTES = 32
_SECRET = re.compile(r"[0-9a-f]{64}")


def is_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def commitment_of(secret: str) -> str:
    """The hash is of the secret's text, so that `printf SECRET | sha256sum` checks it."""
    return hashlib.sha256(secret.encode()).hexdigest()


def keyed_hash(secret: str, text: str) -> bytes:
    if not is_secret(secret):
        raise ValueError("A secret is 64 lower-case hexadecimal digits.")
    return hmac.digest(bytes.fromhex(secret), text.encode(), "sha256")


def rehearsal_secret(supplied: str, session: int, deal_set: int) -> str:
    """One supplied text gives every set of a rehearsal a secret of its own."""
    return hmac.digest(supplied.encode(), f"rehearsal {session} {deal_set}".encode(), "sha256").hex()
