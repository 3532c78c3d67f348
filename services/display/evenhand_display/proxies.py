"""Whose connection it is, when proxies stand in between."""

from ipaddress import ip_address, ip_network

from evenhand_runtime.http_server import CannotStart


class Proxies:
    def __init__(self, trusted: str) -> None:
        """`trusted` lists addresses and networks, with commas; "*" is all of them."""
        names = ["0.0.0.0/0", "::/0"] if trusted.strip() == "*" else trusted.replace(",", " ").split()
        try:
            self._networks = [ip_network(name, strict=False) for name in names]
        except ValueError as error:
            raise CannotStart(f"EVENHAND_TRUSTED_PROXIES: {error}.") from error

    def viewer_address(self, peer: str, forwarded_for: str) -> str:
        """The nearest hop that is not a trusted proxy. Whatever lies beyond it, that hop may have made up."""
        hops = [hop for hop in map(str.strip, forwarded_for.split(",")) if hop]
        while hops and self._trusts(peer):
            peer = hops.pop()[:64]
        return peer

    def _trusts(self, address: str) -> bool:
        try:
            return any(ip_address(address) in network for network in self._networks)
        except ValueError:
            return False
