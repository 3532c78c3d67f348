"""Regenerates the Python messages and clients from proto/, and the pages' types from them."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import resources
from pathlib import Path
from typing import Any, cast

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from grpc_tools import protoc

from scripts.python_clients import python_clients

ROOT = Path(__file__).resolve().parent.parent
PROTO = ROOT / "proto"
CONTRACTS = PROTO / "evenhand_proto" / "v1"
PAGE_TYPES = ROOT / "web" / "src" / "api" / "generated"


def compile_contracts(sources: list[Path]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        descriptors = Path(folder, "descriptors")
        includes = [f"-I{PROTO}", f"-I{resources.files('grpc_tools') / '_proto'}"]
        outputs = [f"--python_out={PROTO}", f"--pyi_out={PROTO}", f"--descriptor_set_out={descriptors}"]
        extras = ["--include_imports", "--include_source_info"]
        if protoc.main(["protoc", *includes, *outputs, *extras, *map(str, sources)]) != 0:
            sys.exit(1)
        return descriptors.read_bytes()


def own_files(descriptors: bytes) -> Iterator[FileDescriptorProto]:
    return (file for file in FileDescriptorSet.FromString(descriptors).file if file.package == "evenhand.v1")


def comments(file: FileDescriptorProto) -> Iterator[tuple[str, str]]:
    """Each commented message, field, service and RPC, by full name. The API's description quotes them."""
    for location in file.source_code_info.location:
        if text := " ".join((location.leading_comments + location.trailing_comments).split()):
            names, part = [file.package], cast(Any, file)
            for number, index in zip(location.path[::2], location.path[1::2], strict=False):
                part = getattr(part, part.DESCRIPTOR.fields_by_number[number].name)[index]
                names.append(getattr(part, "name", ""))
            yield ".".join(names), text


def write_public_types() -> None:
    """From the public API's description, so that the pages expect what its response models promise."""
    from evenhand_display.description.openapi import openapi
    from evenhand_display.routes import VIEWS

    schemas_only: dict[str, Any] = openapi(VIEWS, ()) | {"paths": {}}
    subprocess.run(
        ["node", "public_types.js", PAGE_TYPES / "public_api.ts"],
        cwd=ROOT / "web",
        input=json.dumps(schemas_only).encode(),
        check=True,
    )


def main() -> None:
    descriptors = compile_contracts(sorted(CONTRACTS.glob("*.proto")))
    # Imported late: it reads the stubs that were just written.
    from scripts.page_types import page_types, reachable_types

    files = list(own_files(descriptors))
    homes = {
        f".evenhand.v1.{kind}": Path(file.name).stem
        for file in files
        for kind in [message.name for message in file.message_type] + [enum.name for enum in file.enum_type]
    }
    described = dict(entry for file in files for entry in comments(file))
    (CONTRACTS / "comments.json").write_text(json.dumps(described, indent=0, sort_keys=True) + "\n")
    reachable, written = reachable_types(), {"public_api"}
    for file in files:
        stem = Path(file.name).stem
        if types := page_types(file, homes, reachable):
            (PAGE_TYPES / f"{stem}.ts").write_text(types, encoding="utf-8")
            written.add(stem)
        if file.service:
            (CONTRACTS / f"{stem}_client.py").write_text(python_clients(file, homes), encoding="utf-8")
    for path in PAGE_TYPES.glob("*.ts"):
        if path.stem not in written:
            path.unlink()
    write_public_types()


if __name__ == "__main__":
    main()
