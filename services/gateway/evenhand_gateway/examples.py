"""Puts the walkthrough that `make examples` recorded into the API's description."""

import json
from importlib import resources
from typing import Any

from google.protobuf.message import Message

from evenhand_proto.json_codec import from_json, to_json
from evenhand_proto.routes import Rpc

TAG = "Start here"
# The one operation that is no RPC.
STREAM_OPERATION = "FollowEvent"


class Examples:
    def __init__(self) -> None:
        self._steps: dict[str, dict[str, Any]] = {}
        recorded = json.loads((resources.files(__package__) / "examples.json").read_bytes())
        for number, step in enumerate(recorded, 1):
            self._steps.setdefault(step["rpc"], {})[f"{number}. {step['title']}"] = step

    def position(self, rpc: Rpc) -> int:
        """The walkthrough's routes come first, in its order."""
        return list(self._steps).index(rpc.name) if rpc.name in self._steps else len(self._steps)

    def add_to(self, operation: dict[str, Any], answer_type: type[Message] | None) -> None:
        if not (steps := self._steps.get(operation["operationId"])):
            return
        operation["tags"].append(TAG)
        operation["summary"] = "; ".join(steps)
        for title, step in steps.items():
            request = dict(step["request"])
            for parameter in operation["parameters"]:
                if parameter["name"] in request:
                    parameter["example"] = request.pop(parameter["name"])
            if "requestBody" in operation:
                _add(operation["requestBody"], title, request)
            # Through the message, so that it has the fields that were added since.
            answer = to_json(from_json(step["answer"], answer_type)) if answer_type else step["answer"]
            _add(operation["responses"]["200"], title, answer)


def _add(body: dict[str, Any], title: str, value: object) -> None:
    (content,) = body["content"].values()
    content.setdefault("examples", {})[title] = {"value": value}
