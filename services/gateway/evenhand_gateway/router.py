"""Finds a request's RPC by walking its path, which costs the same however many routes there are."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from evenhand_proto.routes import Rpc

ANY_SEGMENT = "{}"


@dataclass
class _Node:
    children: dict[str, "_Node"] = field(default_factory=dict)
    # By HTTP method: the RPC, and the field that each variable segment fills.
    routes: dict[str, tuple[Rpc, dict[int, str]]] = field(default_factory=dict)


class Router:
    def __init__(self, rpcs: Iterable[Rpc]) -> None:
        self._root = _Node()
        for rpc in rpcs:
            if rpc.http:
                self._add(rpc, *rpc.http)

    def _add(self, rpc: Rpc, method: str, path: str) -> None:
        node, variables = self._root, {}
        for position, segment in enumerate(path.split("/")):
            if segment.startswith("{"):
                variables[position] = segment.strip("{}")
            node = node.children.setdefault(ANY_SEGMENT if position in variables else segment, _Node())
        if method in node.routes:
            raise ValueError(f"{rpc.name} and {node.routes[method][0].name} both claim {method} {path}")
        node.routes[method] = (rpc, variables)

    def find(self, segments: list[str]) -> dict[str, tuple[Rpc, dict[int, str]]]:
        """The routes at a path, by HTTP method. A fixed segment wins over a variable one."""
        nodes = [self._root]
        for segment in segments:
            choices = (segment, ANY_SEGMENT) if segment else (segment,)
            nodes = [node.children[key] for node in nodes for key in choices if key in node.children]
        return {method: route for node in reversed(nodes) for method, route in node.routes.items()}
