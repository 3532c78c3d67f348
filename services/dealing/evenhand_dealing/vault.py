"""Secrets at rest. The store holds them sealed under a key that it does not have."""

import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_runtime.errors import Conflict

_FORMAT = b"\x01"
_NONCE_BYTES = 12


class Vault:
    """A sealed secret is a format byte, a nonce and AES-256-GCM of the secret, tied to its commitment."""

    def __init__(self, key: str) -> None:
        """`key` must be random: it is not stretched as a password would be."""
        self._cipher = AESGCM(HKDF(SHA256(), 32, salt=None, info=b"evenhand vault").derive(key.encode()))
        # Enough to notice another key, and too little to confirm a guess at this one.
        self.hint = HKDF(SHA256(), 2, salt=None, info=b"evenhand vault hint").derive(key.encode())

    def seal(self, secret: str, commitment: str) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return _FORMAT + nonce + self._cipher.encrypt(nonce, bytes.fromhex(secret), commitment.encode())

    def unseal(self, sealed: bytes, commitment: str) -> str:
        if not sealed:
            raise Conflict(
                "secret_missing",
                "This copy of the event came from an export, without its unplayed deals. "
                "On the Deals page, bring them from a recovery kit or make new ones.",
            )
        body = sealed.removeprefix(_FORMAT)
        try:
            return self._cipher.decrypt(body[:_NONCE_BYTES], body[_NONCE_BYTES:], commitment.encode()).hex()
        except (InvalidTag, ValueError):
            raise Conflict(
                "wrong_vault_key",
                "This server's vault key does not open the event's deals. "
                "Start it with the EVENHAND_VAULT_KEY that it had when the event was set up.",
            ) from None


def resealed(record: DealingRecord, old: Vault, new: Vault) -> DealingRecord:
    """The record as a deployment with another key must store it."""
    copy = public_part(record)
    if sealed := record.committed.sealed_secret:
        commitment = record.committed.commitment
        copy.committed.sealed_secret = new.seal(old.unseal(sealed, commitment), commitment)
    return copy


def public_part(record: DealingRecord) -> DealingRecord:
    """The record as it may be exported. A closed session's secrets stand in its closing record."""
    copy = DealingRecord()
    copy.CopyFrom(record)
    if copy.HasField("committed"):
        copy.committed.ClearField("sealed_secret")
    return copy
