"""Where a platform on one machine listens, and how others reach it."""

import random
import socket
from collections import deque
from dataclasses import dataclass

import psutil

from evenhand.launch.certificate import Certificate

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = ("0.0.0.0", "::")
# Below the ports that systems give to outgoing connections, one of which could take a stopped replica's.
SPARE_PORTS = range(20_000, 32_000)
MOST_CLAIMS = 200
_handed_out: set[int] = set()
_claims: deque[socket.socket] = deque()


def claim_port(port: int) -> bool:
    """Whether it was free. Other Evenhand processes then keep off it, also while nothing listens there.

    The claim is the UDP port of the same number, which ends with this process.
    """
    if port in _handed_out:
        return False
    claim = socket.socket(type=socket.SOCK_DGRAM)
    try:
        claim.bind((LOOPBACK, port))
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        claim.close()
        return False
    _handed_out.add(port)
    _claims.append(claim)
    if len(_claims) > MOST_CLAIMS:
        _claims.popleft().close()
    return True


def free_port() -> int:
    while True:
        port = random.SystemRandom().choice(SPARE_PORTS)
        if claim_port(port):
            return port


def reserve_ports(*ports: int) -> None:
    """Keeps `free_port` off ports that nothing listens on yet."""
    _handed_out.update(ports)


def own_addresses() -> list[str]:
    """This machine's addresses, the likeliest to be on the venue's network first."""
    states = psutil.net_if_stats()
    found = [
        # A VPN is point to point, and virtual machines' bridges are mostly in 172.16/12.
        ("pointopoint" in states[name].flags, entry.address.startswith("172."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found, key=lambda one: one[:2])]


@dataclass(frozen=True)
class Addresses:
    host: str
    staff_port: int
    public_port: int
    # With one, both ports speak HTTPS.
    certificate: Certificate | None = None
    # What links call this machine, if not its address.
    name: str = ""

    @classmethod
    def spare(cls) -> "Addresses":
        return cls(LOOPBACK, free_port(), free_port())

    @property
    def link_name(self) -> str:
        if self.name or self.host not in EVERY_INTERFACE:
            return self.name or self.host
        return next(iter(own_addresses()), socket.gethostname())

    def url(self, port: int) -> str:
        scheme, name = "https" if self.certificate else "http", self.link_name
        return f"{scheme}://[{name}]:{port}" if ":" in name else f"{scheme}://{name}:{port}"

    @property
    def staff_url(self) -> str:
        return self.url(self.staff_port)

    @property
    def public_url(self) -> str:
        return self.url(self.public_port)
