"""A program written against a release's RPCs or routes still works."""

import shutil

from evenhand_proto.routes import all_rpcs
from tests.released.contracts import CONTRACTS, PROTO, buf, frozen_routes


def test_no_message_or_rpc_has_broken(release):
    compared = buf("breaking", "--against", release / CONTRACTS)
    assert compared.returncode == 0, compared.stdout + compared.stderr


def test_a_renamed_field_would_be_noticed(release, tmp_path):
    copy = shutil.copytree(PROTO, tmp_path / "proto", ignore=shutil.ignore_patterns("*.py*"))
    contract = copy / "evenhand_proto/v1/table.proto"
    contract.write_text(
        contract.read_text(encoding="utf-8").replace("wait_seconds", "wait"), encoding="utf-8"
    )
    assert "wait_seconds" in buf("breaking", "--against", release / CONTRACTS, cwd=copy).stdout


def test_every_route_is_where_it_was(release):
    routes = frozen_routes(release)
    assert routes
    assert {path: all_rpcs()[path].http for path in routes} == routes
