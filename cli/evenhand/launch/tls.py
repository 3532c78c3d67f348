"""What `up`'s --tls options come to: a certificate, and the name that links use."""

import socket
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from evenhand.launch.addresses import LOOPBACK, Addresses, own_addresses
from evenhand.launch.certificate import certificate_name, keep_certificate, read_certificate
from evenhand.launch.data_folder import DataFolder
from evenhand.terminal import BadInput, warn


def checked_names(given: Sequence[str]) -> list[str]:
    names = []
    for name in given:
        if not (spelt := certificate_name(name)):
            raise BadInput(f"{name!r} is not a host name or address, such as club.example.org or 10.0.0.5.")
        names.append(spelt)
    return names


def with_made_certificate(addresses: Addresses, folder: DataFolder, names: Sequence[str]) -> Addresses:
    needed = checked_names(names or [addresses.link_name])
    machine = socket.gethostname()
    own = [machine, f"{machine.partition('.')[0]}.local", "localhost", LOOPBACK, "::1", *own_addresses()]
    had_one = folder.tls.exists()
    # A running server's certificate is not to be replaced under it.
    with folder.opened():
        certificate, is_new = keep_certificate(folder.tls, needed, filter(None, map(certificate_name, own)))
    if is_new and had_one:
        warn("The last certificate does not fit this address or date, so browsers will ask about a new one.")
    return replace(addresses, certificate=certificate, name=needed[0])


def with_own_certificate(addresses: Addresses, file: Path, key_file: Path, names: Sequence[str]) -> Addresses:
    certificate, wanted = read_certificate(file, key_file), checked_names(names)
    valid_for = f"The certificate in {file} is for {', '.join(certificate.names)}"
    for name in wanted:
        if not certificate.covers(name):
            raise BadInput(f"{valid_for}, and not for {name}.")
    candidates = [*wanted, addresses.link_name, *certificate.names]
    usable = [name for name in candidates if certificate.covers(name) and "*" not in name]
    if not usable:
        raise BadInput(f"{valid_for}. Say with --tls-name which name leads to this machine.")
    if certificate.expires_soon:
        warn(f"The certificate in {file} expires on {certificate.expires:%Y-%m-%d}.")
    return replace(addresses, certificate=certificate, name=usable[0])
