"""A service's settings, each read from the variable EVENHAND_<NAME>."""

import ipaddress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

SERVICES = ("directing", "dealing", "recording", "scoring", "playing", "display", "gateway")
# A deployment from before them has no key of theirs, and all else works without.
OPTIONAL_SERVICES = ("playing",)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="EVENHAND_", env_nested_delimiter="__", env_ignore_empty=True
    )

    host: str = Field("127.0.0.1", description="Where the staff and public pages listen.")
    staff_port: int = Field(8080, description="The gateway's pages and API.")
    public_port: int = Field(8081, description="Display's pages and API.")
    share_ports: bool = Field(False, description="Other replicas on this machine listen on those ports too.")
    staff_url: str = Field("http://127.0.0.1:8080", description="The staff pages as their users reach them.")
    public_url: str = Field(
        "http://127.0.0.1:8081", description="The public pages as their users reach them."
    )
    https_cert: Path | None = Field(None, description="The pages' certificate, as PEM. They then use HTTPS.")
    https_key: Path | None = Field(None, description="Its key, unless that is in the same file.")
    trusted_proxies: str = Field("", description="Addresses and networks whose X-Forwarded-For is believed.")

    internal_host: str = Field("127.0.0.1", description="Where gRPC and the metrics listen.")
    grpc_port: int = 50051
    metrics_port: int | None = Field(9090, description="Serves /metrics, /livez and /readyz.")
    peers: dict[str, str] = Field({}, description="Each service's gRPC target: EVENHAND_PEERS__RECORDING...")
    tls_dir: Path | None = Field(None, description="ca.crt, tls.crt and tls.key, for TLS between services.")
    drain_seconds: float = Field(0, description="How long a stopping service stays up, unready, for routing.")

    keys_dir: Path = Field(description="This service's NAME.key, and every service's NAME.pub or NAME.crt.")
    vault_key: str = Field("", repr=False, description="Encrypts the deals' secrets; for dealing alone.")
    setup_token: str = Field("", repr=False, description="The first run's one-time token; random if unset.")

    redis_url: str = Field("redis://127.0.0.1:6379", repr=False)
    redis_ca_file: Path | None = Field(None, description="A private authority to trust for rediss://.")
    redis_cluster: bool = False
    redis_wait_replicas: int = Field(
        0, description="Replicas that must have a write before it is acknowledged."
    )
    allow_unsafe_store: bool = Field(
        False, description="Start even if the store can lose acknowledged writes."
    )
    witness_dir: Path | None = Field(
        None, description="Keeps the marks of how far the store has got in this folder, and not in NATS."
    )
    nats_url: str = Field("nats://127.0.0.1:4222", repr=False, description="One or more, with commas.")
    nats_stream_replicas: int = 1
    nats_ca_file: Path | None = None

    event_requests_per_second: int = Field(
        150, description="For one event, all gateways together; 0 for no limit."
    )
    federation_requests_per_second: int = Field(3000, description="Likewise, for one federation.")

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_json: bool = True

    @property
    def plain_http(self) -> bool:
        """Whether other machines may reach the staff pages without HTTPS.

        An https address is believed, as a proxy in front may be what serves it.
        """
        address = urlsplit(self.staff_url)
        is_local = is_loopback(address.hostname or "") and is_loopback(self.host)
        return address.scheme != "https" and not is_local
