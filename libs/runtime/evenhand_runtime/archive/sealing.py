"""A recovery kit's encryption. It is sealed to a public key; only the passphrase gives the private one.

So a server can make kits all day without holding anything that opens them.
"""

import os
import unicodedata

from argon2.low_level import Type, hash_secret_raw
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from evenhand_proto.v1.archive_files_pb2 import KitLock
from evenhand_runtime.errors import Invalid

# All of these are part of the kit's format.
SALT_BYTES, KEY_BYTES = 16, 32
ARGON2_PASSES, ARGON2_KIB, ARGON2_LANES = 8, 64 * 1024, 4
# Each message has a key of its own.
NONCE = bytes(12)


def tidy_passphrase(typed: str) -> str:
    """It is typed again on another keyboard, perhaps with full-width letters or a stray space."""
    return " ".join(unicodedata.normalize("NFKC", typed).split())


def _private_key(passphrase: str, salt: bytes) -> bytes:
    typed = tidy_passphrase(passphrase).encode()
    return hash_secret_raw(typed, salt, ARGON2_PASSES, ARGON2_KIB, ARGON2_LANES, KEY_BYTES, Type.ID)


def _public_key(key: bytes) -> bytes:
    return X25519PrivateKey.from_private_bytes(key).public_key().public_bytes_raw()


def new_lock(passphrase: str) -> KitLock:
    salt = os.urandom(SALT_BYTES)
    return KitLock(salt=salt, public_key=_public_key(_private_key(passphrase, salt)))


def key_for(lock: KitLock, passphrase: str) -> bytes:
    if len(lock.salt) != SALT_BYTES or len(lock.public_key) != KEY_BYTES:
        raise damaged_kit()
    key = _private_key(passphrase, lock.salt)
    if _public_key(key) != lock.public_key:
        raise Invalid("wrong_passphrase", "This is not the passphrase that the kit was made with.")
    return key


def _cipher(shared: bytes, sender: bytes, recipient: bytes, purpose: str) -> ChaCha20Poly1305:
    info = f"evenhand kit 1 {purpose}".encode()
    return ChaCha20Poly1305(HKDF(SHA256(), KEY_BYTES, salt=sender + recipient, info=info).derive(shared))


def seal(content: bytes, lock: KitLock, purpose: str) -> bytes:
    """A one-time public key, and then the ciphertext."""
    one_time = X25519PrivateKey.generate()
    sender = one_time.public_key().public_bytes_raw()
    try:
        shared = one_time.exchange(X25519PublicKey.from_public_bytes(lock.public_key))
    except ValueError:
        raise Invalid("bad_lock", "The kit's lock is not a public key. Set the passphrase again.") from None
    return sender + _cipher(shared, sender, lock.public_key, purpose).encrypt(NONCE, content, None)


def unseal(sealed: bytes, key: bytes, purpose: str) -> bytes:
    sender, ciphertext = sealed[:KEY_BYTES], sealed[KEY_BYTES:]
    try:
        shared = X25519PrivateKey.from_private_bytes(key).exchange(X25519PublicKey.from_public_bytes(sender))
        return _cipher(shared, sender, _public_key(key), purpose).decrypt(NONCE, ciphertext, None)
    except (InvalidTag, ValueError):
        raise damaged_kit() from None


def damaged_kit() -> Invalid:
    return Invalid("damaged_kit", "The kit is damaged or cut short. Use another copy of it.")
