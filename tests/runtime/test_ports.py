import socket
import subprocess
import sys

from evenhand.launch.addresses import LOOPBACK, free_port


def test_a_port_that_is_handed_out_can_be_listened_on_and_no_other_process_is_given_it():
    port = free_port()
    claiming = f"from evenhand.launch.addresses import claim_port; print(claim_port({port}))"
    assert subprocess.check_output([sys.executable, "-c", claiming], text=True).strip() == "False"
    with socket.create_server((LOOPBACK, port)) as server:
        assert server.getsockname() == (LOOPBACK, port)
