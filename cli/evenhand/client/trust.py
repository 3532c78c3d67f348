"""Which certificates a client takes from an https address."""

import os
import ssl
from pathlib import Path

import aiohttp
from cryptography import x509
from cryptography.hazmat.primitives import hashes

from evenhand_runtime.errors import Invalid

CA_FILE = "EVENHAND_CA_FILE"
Trust = ssl.SSLContext | aiohttp.Fingerprint


def trusting(file: Path | str) -> ssl.SSLContext:
    """The system's authorities and the certificates in the file, such as the one that `up --tls` made."""
    context = ssl.create_default_context()
    try:
        context.load_verify_locations(file)
    except OSError as error:
        cause = "it holds none in PEM form" if isinstance(error, ssl.SSLError) else error.strerror
        raise Invalid("bad_ca_file", f"Cannot read certificates to trust from {file}: {cause}.") from None
    return context


def only(certificate: Path) -> aiohttp.Fingerprint:
    """That very certificate, under any name."""
    leaf = x509.load_pem_x509_certificates(certificate.read_bytes())[0]
    return aiohttp.Fingerprint(leaf.fingerprint(hashes.SHA256()))


def from_environment() -> Trust | None:
    return trusting(file) if (file := os.environ.get(CA_FILE)) else None


def untrusted(url: str, error: aiohttp.ClientConnectorCertificateError) -> Invalid:
    """Not `Unavailable`, as waiting does not help."""
    cause = getattr(error.certificate_error, "verify_message", "").rstrip(".")
    return Invalid(
        "untrusted_certificate",
        f"The certificate of {url} is not trusted: {cause}. If `evenhand up --tls` made it, use the address "
        f"that it printed, and set {CA_FILE} to tls/certificate.pem of its data folder.",
    )
