"""The catalogue of RPCs, read from the contracts' own options."""

import importlib
import pkgutil
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from evenhand_proto import v1
from evenhand_proto.v1 import options_pb2

DEFAULT_MAX_KIB = 64
DEFAULT_MAX_SECONDS = 15


@dataclass(frozen=True, eq=False)
class Rpc:
    name: str
    service: str
    path: str
    host: str
    allow: frozenset[str]
    http: tuple[str, str] | None
    max_bytes: int
    max_seconds: int
    request_type: type[Message]
    response_type: type[Message]
    checks_password: bool = False
    is_live: bool = False
    is_frequent: bool = False
    # Where an earlier release sends it, if not to `host`.
    moved_from: str = ""
    # Those of an API key that open it.
    scopes: frozenset[str] = frozenset()

    @cached_property
    def is_download(self) -> bool:
        kinds = [field.message_type for field in self.response_type.DESCRIPTOR.fields]
        return [kind and kind.full_name for kind in kinds] == ["evenhand.v1.File"]


def http_rule(method_options: Any) -> tuple[str, str] | None:
    """The HTTP method and path of an RPC that the gateway offers."""
    route = method_options.Extensions[options_pb2.route]
    verb = route.WhichOneof("http")
    return (verb.upper(), getattr(route, verb)) if verb else None


def _describe(method: MethodDescriptor) -> Rpc:
    service: Any = method.containing_service
    options: Any = method.GetOptions()
    route = options.Extensions[options_pb2.route]
    home, moved_to = (
        service.GetOptions().Extensions[options_pb2.host],
        options.Extensions[options_pb2.moved_to],
    )
    return Rpc(
        name=method.name,
        service=service.full_name,
        path=f"/{service.full_name}/{method.name}",
        host=moved_to or home,
        moved_from=home if moved_to else "",
        allow=frozenset(route.allow),
        http=http_rule(options),
        max_bytes=(route.max_kib or DEFAULT_MAX_KIB) * 1024,
        max_seconds=route.max_seconds or DEFAULT_MAX_SECONDS,
        request_type=GetMessageClass(method.input_type),
        response_type=GetMessageClass(method.output_type),
        checks_password=route.checks_password,
        is_live=route.live,
        is_frequent=route.frequent,
        scopes=frozenset(route.scopes),
    )


@cache
def all_rpcs() -> dict[str, Rpc]:
    """Every RPC of every service, by gRPC path."""
    names = [module.name for module in pkgutil.iter_modules(v1.__path__) if module.name.endswith("_pb2")]
    files = [importlib.import_module(f"{v1.__name__}.{name}").DESCRIPTOR for name in names]
    services = [service for file in files for service in file.services_by_name.values()]
    rpcs = [_describe(method) for service in services for method in service.methods]
    return {rpc.path: rpc for rpc in rpcs}


def rpcs_served(service: str, host: str = "") -> list[Rpc]:
    """The RPCs of a contract that have moved to `host`, or else all, as its first host serves them."""
    rpcs = [rpc for rpc in all_rpcs().values() if rpc.service == service]
    moved_here = [rpc for rpc in rpcs if rpc.moved_from and rpc.host == host]
    return moved_here or [replace(rpc, host=rpc.moved_from) if rpc.moved_from else rpc for rpc in rpcs]
