"""Writes a contract as TypeScript: its messages as the gateway's JSON, and a description of each route."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    EnumDescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    MethodDescriptorProto,
)

from evenhand_proto.routes import all_rpcs, http_rule
from evenhand_proto.transport import enum_word
from evenhand_proto.v1.common_pb2 import Problem

SCALARS = {
    FieldDescriptorProto.TYPE_BOOL: "boolean",
    FieldDescriptorProto.TYPE_STRING: "string",
    FieldDescriptorProto.TYPE_BYTES: "string",
}


class TypeScriptFile:
    def __init__(self, file: FileDescriptorProto, homes: dict[str, str]) -> None:
        self.stem = Path(file.name).stem
        self.homes = homes
        self.imports: dict[str, set[str]] = defaultdict(set)

    def name(self, type_name: str) -> str:
        path = type_name.split(".")[3:]
        home = self.homes[f".evenhand.v1.{path[0]}"]
        if home != self.stem:
            self.imports[f"./{home}"].add("".join(path))
        return "".join(path)

    def value_type(self, field: FieldDescriptorProto) -> str:
        return self.name(field.type_name) if field.type_name else SCALARS.get(field.type, "number")

    def field(self, field: FieldDescriptorProto, owner: DescriptorProto) -> str:
        for entry in owner.nested_type:
            if entry.options.map_entry and field.type_name.endswith(f".{entry.name}"):
                return f"  {field.name}: Record<string, {self.value_type(entry.field[1])}>;"
        if field.label == field.LABEL_REPEATED:
            return f"  {field.name}: {self.value_type(field)}[];"
        may_be_absent = field.type == field.TYPE_MESSAGE or field.HasField("oneof_index")
        return f"  {field.name}{'?' if may_be_absent else ''}: {self.value_type(field)};"

    def enum(self, enum: EnumDescriptorProto, prefix: str = "") -> str:
        words = " | ".join(f'"{enum_word(enum.name, value.name)}"' for value in enum.value)
        return f"export type {prefix}{enum.name} = {words};"

    def message(self, message: DescriptorProto, prefix: str = "") -> Iterator[str]:
        name = prefix + message.name
        fields = [self.field(field, message) for field in message.field]
        yield "\n".join([f"export interface {name} {{", *fields, "}"])
        yield from (self.enum(enum, name) for enum in message.enum_type)
        for nested in message.nested_type:
            if not nested.options.map_entry:
                yield from self.message(nested, name)

    def route(self, method: MethodDescriptorProto) -> Iterator[str]:
        # Parsed again, as the descriptor was read before its options were known.
        rule = http_rule(type(method.options).FromString(method.options.SerializeToString()))
        if rule:
            self.imports["../route"].add("Route")
            types = f"{self.name(method.input_type)}, {self.name(method.output_type)}"
            name = method.name[0].lower() + method.name[1:]
            yield f'export const {name}: Route<{types}> = {{ method: "{rule[0]}", path: "{rule[1]}" }};'


def reachable_types() -> set[str]:
    """The messages and enums that a route takes or gives, by their outermost names."""
    routes = [rpc for rpc in all_rpcs().values() if rpc.http]
    messages: list[Any] = [
        Problem,
        *(rpc.request_type for rpc in routes),
        *(rpc.response_type for rpc in routes),
    ]
    waiting = [message.DESCRIPTOR for message in messages]
    seen = set()
    while waiting:
        kind = waiting.pop()
        if kind and kind not in seen:
            seen.add(kind)
            waiting.append(kind.containing_type)
            waiting += [field.message_type or field.enum_type for field in getattr(kind, "fields", ())]
    return {kind.name for kind in seen if not kind.containing_type}


def page_types(file: FileDescriptorProto, homes: dict[str, str], reachable: set[str]) -> str:
    """Empty if no route reaches the file."""
    out = TypeScriptFile(file, homes)
    blocks = [out.enum(enum) for enum in file.enum_type if enum.name in reachable]
    messages = [message for message in file.message_type if message.name in reachable]
    blocks += [block for message in messages for block in out.message(message)]
    blocks += [block for service in file.service for method in service.method for block in out.route(method)]
    header = [f"// Generated from {out.stem}.proto by `make proto`. Do not edit."]
    for module, names in sorted(out.imports.items()):
        header.append(f'import type {{ {", ".join(sorted(names))} }} from "{module}";')
    return "\n\n".join(["\n".join(header), *blocks]) + "\n" if blocks else ""
