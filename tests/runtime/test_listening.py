import socket

import pytest

from evenhand_runtime.http_server import listening_socket


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_every_ipv6_interface_takes_in_ipv4_whose_links_are_printed():
    with listening_socket("::", 0) as listener:
        for address, seen_as in (("127.0.0.1", "::ffff:127.0.0.1"), ("::1", "::1")):
            with socket.create_connection((address, listener.getsockname()[1]), timeout=5):
                accepted, peer = listener.accept()
                accepted.close()
                assert peer[0] == seen_as
