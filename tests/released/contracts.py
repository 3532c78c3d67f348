"""The contracts in proto/ as one file, which `buf` compares later ones with."""

import gzip
import subprocess
import sys
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from evenhand_proto.routes import http_rule

PROTO = Path(__file__).parents[2] / "proto"
CONTRACTS = "contracts.binpb.gz"


def buf(*arguments, cwd=PROTO):
    program = Path(sys.executable).with_name("buf")
    return subprocess.run([program, *arguments], cwd=cwd, capture_output=True, encoding="utf-8")


def freeze_contracts(folder):
    buf("build", "--exclude-source-info", "--output", folder / CONTRACTS).check_returncode()


def frozen_routes(folder):
    """Each RPC's HTTP method and path, by its gRPC path. They are options, which `buf` does not compare."""
    files = FileDescriptorSet.FromString(gzip.decompress((folder / CONTRACTS).read_bytes())).file
    return {
        f"/{file.package}.{service.name}/{method.name}": route
        for file in files
        for service in file.service
        for method in service.method
        if (route := http_rule(method.options))
    }
