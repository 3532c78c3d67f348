"""`evenhand up --tls`: its certificate, and the platform behind it."""

import asyncio
import os
import re
import ssl
import stat
import sys
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.x509.oid import ExtendedKeyUsageOID

from evenhand.client import connect
from evenhand.client.trust import trusting
from evenhand.launch import addresses as launch_addresses
from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.certificate import LIFE, keep_certificate, self_signed
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.tls import with_made_certificate, with_own_certificate
from evenhand.remote import own_federation
from evenhand.terminal import BadInput
from evenhand_proto.v1.demonstration_client import DemonstrationClient
from evenhand_proto.v1.demonstration_pb2 import StartDemonstrationRequest
from evenhand_proto.v1.events_pb2 import GetEventRequest
from evenhand_proto.v1.running_pb2 import PausePlayRequest
from evenhand_runtime.errors import Invalid
from tests.support.command import evenhand, up
from tests.support.platforms import set_up_owner, start_embedded

NOW = datetime.now(UTC)
EVERYWHERE = Addresses("0.0.0.0", 8080, 8081)


def own_files(folder, names=("club.example.org",), begins=NOW - timedelta(days=1)):
    folder.mkdir(exist_ok=True)
    files = folder / "certificate.pem", folder / "key.pem"
    for file, content in zip(files, self_signed(names, begins), strict=True):
        file.write_bytes(content)
    return files


def test_a_made_certificate_is_one_that_an_iphone_takes(tmp_path, monkeypatch):
    monkeypatch.setattr(launch_addresses, "own_addresses", lambda: ["192.168.1.5"])
    at = with_made_certificate(EVERYWHERE, DataFolder(tmp_path), ())
    assert (at.staff_url, at.public_url) == ("https://192.168.1.5:8080", "https://192.168.1.5:8081")
    assert {"192.168.1.5", "localhost", LOOPBACK} <= set(at.certificate.names)
    made = x509.load_pem_x509_certificate(at.certificate.file.read_bytes())
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=825)
    extension = made.extensions.get_extension_for_class
    assert list(extension(x509.ExtendedKeyUsage).value) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert not extension(x509.BasicConstraints).value.ca
    assert sys.platform == "win32" or stat.S_IMODE(at.certificate.key_file.stat().st_mode) == 0o600


def test_links_use_the_first_name_given(tmp_path):
    at = with_made_certificate(EVERYWHERE, DataFolder(tmp_path), ["中国.Example", "fd00:0::5"])
    assert at.staff_url == "https://xn--fiqs8s.example:8080"
    assert at.certificate.covers("fd00::5")


def test_it_is_kept_until_the_address_is_new_to_it(tmp_path):
    def start(address, *also):
        return keep_certificate(tmp_path, [address], also)[0].fingerprint

    at_home = start("192.168.1.5")
    assert start("192.168.1.5", "172.17.0.1") == at_home
    at_the_club = start("10.0.0.7")
    assert at_the_club != at_home
    assert start("192.168.1.5") == start("10.0.0.7") == at_the_club


@pytest.mark.parametrize("days_left", [-1, 3])
def test_it_is_made_again_before_it_runs_out(tmp_path, days_left):
    own_files(tmp_path, begins=NOW - LIFE + timedelta(days=days_left))
    certificate, is_new = keep_certificate(tmp_path, ["club.example.org"], ())
    assert is_new and certificate.expires > NOW + timedelta(days=800)


def test_it_is_made_again_after_a_crash_between_its_two_files(tmp_path):
    own_files(tmp_path)[1].write_bytes(self_signed(["other"], NOW)[1])
    assert keep_certificate(tmp_path, ["club.example.org"], ())[1]


def test_links_use_a_name_that_the_users_certificate_has(tmp_path):
    named = own_files(tmp_path / "named", ["*.example.org", "club.example.org"])
    assert with_own_certificate(EVERYWHERE, *named, ()).staff_url == "https://club.example.org:8080"
    assert with_own_certificate(EVERYWHERE, *named, ["a.example.org"]).name == "a.example.org"
    with pytest.raises(BadInput, match=r"not for a\.b\.example\.org"):
        with_own_certificate(EVERYWHERE, *named, ["a.b.example.org"])
    with pytest.raises(BadInput, match="--tls-name"):
        with_own_certificate(EVERYWHERE, *own_files(tmp_path / "wild", ["*.example.org"]), ())


def test_what_is_wrong_with_the_users_certificate_is_named(tmp_path):
    certificate, key = own_files(tmp_path)
    encrypted = tmp_path / "encrypted.pem"
    encrypted.write_bytes(
        serialization.load_pem_private_key(key.read_bytes(), None).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.BestAvailableEncryption(b"secret"),
        )
    )
    faults = {
        "Cannot read .*missing.pem": (tmp_path / "missing.pem", key),
        "key.pem holds no certificate": (key, certificate),
        "certificate.pem holds no private key": (certificate, certificate),
        "encrypted.pem is encrypted": (certificate, encrypted),
        "does not belong": (certificate, own_files(tmp_path / "other")[1]),
        "expired on": own_files(tmp_path / "old", begins=NOW - 2 * LIFE),
        "not valid until": own_files(tmp_path / "early", begins=NOW + LIFE),
    }
    for cause, files in faults.items():
        with pytest.raises(BadInput, match=cause):
            with_own_certificate(EVERYWHERE, *files, ())


async def test_the_demonstration_and_both_ports_streams_work_over_https(tmp_path):
    """The certificate does not name the loopback address, at which the demonstration finds its gateway."""
    files = own_files(tmp_path, ["localhost"])
    at = with_own_certificate(Addresses.spare(), *files, ())
    trust = trusting(files[0])
    async with start_embedded(tmp_path / "data", at), connect(at.staff_url, trust=trust) as visitor:
        async with connect(at.staff_url, patience_seconds=600) as wary:
            with pytest.raises(Invalid, match="EVENHAND_CA_FILE"):
                await set_up_owner(wary)
        async with connect(at.staff_url.replace("https", "http")) as plain:
            with pytest.raises(Invalid, match="speaks HTTPS"):
                await set_up_owner(plain)
        owner = await set_up_owner(visitor)
        request = StartDemonstrationRequest(
            federation_id=await own_federation(owner), request_id="over-https", credential=owner.credential
        )
        event_id = (await DemonstrationClient(owner).start_demonstration(request)).event_id
        changes = owner.follow(GetEventRequest(event_id=event_id))
        before = await anext(changes)
        await owner.running.pause_play(PausePlayRequest(event_id=event_id, session=1))
        assert (await asyncio.wait_for(anext(changes), 30)).event.version > before.event.version
        await changes.aclose()
        async with (
            aiohttp.ClientSession() as session,
            session.get(f"{at.public_url}/api/v1/events/{event_id}/stream", ssl=trust) as stream,
        ):
            assert b"Demonstration cup" in await stream.content.readuntil(b"}\n\n")


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ("--distributed",)], ids=["embedded", "distributed"])
def test_up_prints_https_links_and_the_fingerprint_and_commands_can_trust_it(tmp_path, flags):
    file = tmp_path / "evenhand-data" / "tls" / "certificate.pem"
    trusted = {"EVENHAND_USERNAME": "ana", "EVENHAND_PASSWORD": "a long password", "EVENHAND_CA_FILE": file}
    with up(tmp_path, "--tls", "--host", LOOPBACK, *flags) as (port, _, printed):
        for served in (port, port + 1):
            assert f"https://{LOOPBACK}:{served}\n" in printed
            assert ssl.get_server_certificate((LOOPBACK, served)) == file.read_text()
        assert keep_certificate(file.parent, [LOOPBACK], ())[0].fingerprint in printed
        (link,) = re.findall(r"https\S+/#/setup/\S+", printed)
        simulate = ("simulate", "--players", 6, "--sessions", 1, "--url", link, "--out", tmp_path)
        evenhand(*simulate, env=os.environ | trusted)
    assert "Traceback" not in (tmp_path / "up.log").read_text()
