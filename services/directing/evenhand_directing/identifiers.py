"""Ids and secrets."""

import hashlib
import secrets

from evenhand_directing import fields, limits


def new_id() -> str:
    return secrets.token_hex(8)


def id_for_request(request_id: str, *scope: str) -> str:
    """The same id on every retry. The scope keeps one caller from choosing, or probing, another's ids."""
    request_id = fields.line(request_id, "request_id", most=limits.REQUEST_ID_LETTERS, required=False)
    return digest("\n".join([*scope, request_id])).hex()[:16] if request_id else new_id()


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()
