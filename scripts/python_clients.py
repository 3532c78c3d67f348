"""Writes a typed Python client for each service of a contract. It works over gRPC and HTTP alike."""

from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorProto

from evenhand_proto.transport import snake_case


def python_clients(file: FileDescriptorProto, homes: dict[str, str]) -> str:
    modules: set[str] = set()

    def python_name(type_name: str) -> str:
        modules.add(f"{homes[type_name]}_pb2")
        return f"{homes[type_name]}_pb2.{type_name.rsplit('.', 1)[1]}"

    body: list[str] = []
    for service in file.service:
        body += ["", "", f"class {service.name.removesuffix('Service')}Client:"]
        body += ["    def __init__(self, transport: Transport) -> None:"]
        body += ["        self._transport = transport"]
        for method in service.method:
            request, response = python_name(method.input_type), python_name(method.output_type)
            path = f"/{file.package}.{service.name}/{method.name}"
            body += ["", f"    async def {snake_case(method.name)}(self, request: {request}) -> {response}:"]
            body += [f'        return await self._transport.call("{path}", request, {response})']
    header = [
        f"# Generated from {Path(file.name).name} by `make proto`. Do not edit.",
        "from evenhand_proto.transport import Transport",
        f"from evenhand_proto.v1 import {', '.join(sorted(modules))}",
    ]
    return "\n".join(header + body) + "\n"
