"""The certificate that `up --tls` serves: one that it makes and keeps, or the user's own, checked."""

import ipaddress
import re
import secrets
import ssl
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from evenhand.launch.data_folder import write_private
from evenhand.terminal import BadInput
from evenhand_runtime.https import server_context

# Apple's devices refuse one that is valid for more than 825 days.
LIFE = timedelta(days=820)
# A phone's clock may be behind.
BACKDATED = timedelta(days=1)
# So that none runs out in the middle of an event.
RENEW_BEFORE = timedelta(days=14)
EARLIER_ADDRESSES = 16
MAX_FILE_BYTES = 2**20
HOST_NAME = re.compile(r"(?=.{1,253}$)([a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9_])?(\.(?!$)|$))+")


@dataclass(frozen=True)
class Certificate:
    file: Path
    key_file: Path
    # Host names and addresses.
    names: tuple[str, ...]
    fingerprint: str
    expires: datetime

    def covers(self, name: str) -> bool:
        return name in self.names or (not is_address(name) and f"*.{name.partition('.')[2]}" in self.names)

    @property
    def expires_soon(self) -> bool:
        return self.expires - RENEW_BEFORE < datetime.now(UTC)


def is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def certificate_name(name: str) -> str | None:
    """As certificates and browsers spell it, or None if it is neither a host name nor an address."""
    if is_address(name):
        return str(ipaddress.ip_address(name.partition("%")[0]))
    try:
        spelt = name.removesuffix(".").encode("idna").decode().lower()
    except UnicodeError:
        return None
    return spelt if HOST_NAME.fullmatch(spelt) else None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def read_certificate(file: Path, key_file: Path) -> Certificate:
    """Refuses what no browser would take. The file may go on with the issuers' certificates, and the key."""
    try:
        leaf = x509.load_pem_x509_certificates(_read(file))[0]
        listed = [one.value for one in leaf.extensions if isinstance(one.value, x509.SubjectAlternativeName)]
        public_key = leaf.public_key()
    except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion, x509.DuplicateExtension):
        raise BadInput(f"{file} holds no certificate in PEM form (-----BEGIN CERTIFICATE-----).") from None
    try:
        key = serialization.load_pem_private_key(_read(key_file), None)
    except TypeError:
        raise BadInput(
            f"The key in {key_file} is encrypted. Make a plain copy that only you can read: "
            f"openssl pkey -in {key_file} -out plain-key.pem"
        ) from None
    except (ValueError, UnsupportedAlgorithm):
        raise BadInput(f"{key_file} holds no private key in PEM form. Give its file as --tls-key.") from None
    if key.public_key() != public_key:
        raise BadInput(f"The key in {key_file} does not belong to the first certificate in {file}.")
    now, begins, expires = datetime.now(UTC), leaf.not_valid_before_utc, leaf.not_valid_after_utc
    if now > expires:
        raise BadInput(f"The certificate in {file} expired on {expires:%Y-%m-%d}. Renew it.")
    if now < begins:
        raise BadInput(f"The certificate in {file} is not valid until {begins:%Y-%m-%d}. Check the clock.")
    kinds = x509.DNSName | x509.IPAddress
    names = tuple(str(name.value).lower() for found in listed for name in found if isinstance(name, kinds))
    if not names:
        raise BadInput(f"The certificate in {file} has no subjectAltName, which browsers require.")
    try:
        server_context(file, key_file)
    except ssl.SSLError as error:
        raise BadInput(f"The certificate in {file} cannot be served: {error.reason or error}.") from None
    fingerprint = leaf.fingerprint(hashes.SHA256()).hex(":").upper()
    return Certificate(file.absolute(), key_file.absolute(), names, fingerprint, expires)


def keep_certificate(folder: Path, needed: Sequence[str], also: Iterable[str]) -> tuple[Certificate, bool]:
    """The folder's certificate, and whether it is new. Every phone must accept a new one, so only a `needed`
    name is a reason for that, and a laptop that goes between home and the club keeps both addresses."""
    file, key_file = folder / "certificate.pem", folder / "key.pem"
    earlier: list[str] = []
    with suppress(BadInput):
        kept = read_certificate(file, key_file)
        if all(map(kept.covers, needed)) and not kept.expires_soon:
            return kept, False
        earlier = [name for name in kept.names if is_address(name)][:EARLIER_ADDRESSES]
    certificate, key = self_signed([*needed, *also, *earlier], datetime.now(UTC) - BACKDATED)
    try:
        folder.mkdir(0o700, exist_ok=True)
        write_private(key_file, key)
        write_private(file, certificate)
    except OSError as error:
        raise BadInput(f"Cannot keep a certificate in {folder}: {error.strerror}.") from None
    return read_certificate(file, key_file), True


def self_signed(names: Iterable[str], begins: datetime) -> tuple[bytes, bytes]:
    """A certificate and its key, as PEM. It is no authority: whoever trusts it trusts only these names."""
    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key()
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, f"Evenhand {secrets.token_hex(4)}")])
    listed = [
        x509.IPAddress(ipaddress.ip_address(name)) if is_address(name) else x509.DNSName(name)
        for name in dict.fromkeys(names)
    ]
    certificate = (
        x509.CertificateBuilder(subject, subject, public, x509.random_serial_number(), begins, begins + LIFE)
        .add_extension(x509.SubjectAlternativeName(listed), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(public), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(public), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem), private
