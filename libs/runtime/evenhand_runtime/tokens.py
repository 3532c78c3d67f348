"""Signed tokens. Each service has its own Ed25519 key, and only directing's speaks for people and devices."""

import hashlib
import time
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from sys import intern

import jwt
import orjson
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from jwt.utils import base64url_decode

from evenhand_runtime.caller import API_KEY, DEVICE_ROLES, STAFF_ROLES, Caller
from evenhand_runtime.errors import Unauthenticated
from evenhand_runtime.settings import OPTIONAL_SERVICES, SERVICES

ALGORITHM = "EdDSA"
BAD_TOKEN = "bad_token"
SERVICE_TOKEN_SECONDS = 3600
REMEMBERED_TOKENS, TOKENS_IN_USE = 20_000, 128
HUMAN_ROLES = DEVICE_ROLES.union(STAFF_ROLES)


def new_key_pair() -> tuple[bytes, bytes]:
    """The contents of a service's NAME.key and NAME.pub."""
    key = Ed25519PrivateKey.generate()
    pem = serialization.Encoding.PEM
    return (
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
        key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo),
    )


def bearer_token(authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Unauthenticated("no_token", "Sign in first: this needs a bearer token.")
    return token


class Signer:
    def __init__(self, keys_dir: Path, service: str) -> None:
        path = keys_dir / f"{service}.key"
        key = serialization.load_pem_private_key(path.read_bytes(), None)
        if not isinstance(key, Ed25519PrivateKey):
            raise ValueError(f"{path} is not an Ed25519 key")
        self._key = key
        self.service = service
        self._own_token = ""
        self._renew_at = 0.0

    def _sign(self, claims: dict[str, object], seconds: int) -> tuple[str, int]:
        expires = int(time.time()) + seconds
        token = jwt.encode({**claims, "exp": expires}, self._key, ALGORITHM, {"kid": self.service})
        return token, expires * 1000

    def sign(self, caller: Caller, seconds: int) -> tuple[str, int]:
        """A token for an account, a device or an API key, and when it expires in milliseconds since 1970."""
        scope = {"federation": caller.federation_id, "event": caller.event_id, "table": caller.table}
        if caller.is_key:
            # With no "roles", a release that knows nothing of scopes refuses it.
            named = {"sub": caller.subject, "name": caller.name}
            return self._sign({**named, "scopes": sorted(caller.scopes), **scope}, seconds)
        if caller.sign_in:
            scope["sign_in"] = caller.sign_in
        if caller.player_id:
            scope["player"] = caller.player_id
        if caller.link_edition:
            scope["link"] = caller.link_edition
        return self._sign(
            {"sub": caller.subject, "name": caller.name, "roles": sorted(caller.roles), **scope}, seconds
        )

    def own_token(self) -> str:
        if time.time() >= self._renew_at:
            self._own_token, _ = self._sign({"sub": self.service, "service": True}, SERVICE_TOKEN_SECONDS)
            self._renew_at = time.time() + SERVICE_TOKEN_SECONDS / 2
        return self._own_token


def _public_key(keys_dir: Path, service: str) -> Ed25519PublicKey:
    # Helm can make a certificate from a private key, but not a bare public key.
    path = keys_dir / f"{service}.crt"
    key: object
    if path.exists():
        key = x509.load_pem_x509_certificate(path.read_bytes()).public_key()
    else:
        path = path.with_suffix(".pub")
        key = serialization.load_pem_public_key(path.read_bytes())
    if not isinstance(key, Ed25519PublicKey):
        raise ValueError(f"{path} is not an Ed25519 key")
    return key


class Verifier:
    def __init__(self, keys_dir: Path) -> None:
        self._keys_dir = keys_dir
        self._keys = {name: _public_key(keys_dir, name) for name in SERVICES if name not in OPTIONAL_SERVICES}
        # Who signed each token, by its digest. Every gateway meets every device in time, so it keeps no more.
        self._signers: dict[bytes, str] = {}

    def verify(self, token: str) -> Caller:
        try:
            caller, expires = _read_claims(token, self._signer_of(token))
        except (jwt.PyJWTError, KeyError, TypeError, ValueError):
            raise Unauthenticated(BAD_TOKEN, "This token is not valid here. Get a new one.") from None
        if time.time() >= expires:
            raise Unauthenticated("token_expired", "This token has expired. Get a new one.")
        return caller

    def _key_of(self, signer: str) -> Ed25519PublicKey:
        """An optional service's is looked for when it first calls, so adding it takes no restart."""
        if signer in OPTIONAL_SERVICES and signer not in self._keys:
            with suppress(OSError):
                self._keys[signer] = _public_key(self._keys_dir, signer)
        return self._keys[signer]

    def _signer_of(self, token: str) -> str:
        digest = hashlib.sha256(token.encode()).digest()
        if signer := self._signers.get(digest):
            return signer
        signer = intern(jwt.get_unverified_header(token)["kid"])
        jwt.decode(token, self._key_of(signer), [ALGORITHM], {"verify_exp": False})
        if len(self._signers) >= REMEMBERED_TOKENS:
            self._signers = dict(islice(self._signers.items(), REMEMBERED_TOKENS // 10, None))
        self._signers[digest] = signer
        return signer


@lru_cache(TOKENS_IN_USE)
def _read_claims(token: str, signer: str) -> tuple[Caller, int]:
    """Of a token whose signature has been checked."""
    claims = orjson.loads(base64url_decode(token.split(".")[1]))
    if claims.get("service"):
        return Caller(signer, signer, frozenset({signer}), is_service=True), claims["exp"]
    if signer != "directing":
        raise jwt.InvalidIssuerError
    roles = frozenset({API_KEY}) if "scopes" in claims else HUMAN_ROLES.intersection(claims["roles"])
    scope = (claims["federation"], claims["event"], claims["table"])
    caller = Caller(
        claims["sub"],
        claims["name"],
        roles,
        *scope,
        sign_in=claims.get("sign_in", ""),
        player_id=claims.get("player", ""),
        link_edition=claims.get("link", 0),
        scopes=frozenset(claims.get("scopes", ())),
    )
    return caller, claims["exp"]
