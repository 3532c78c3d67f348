import orjson
import pytest

from evenhand_gateway.replies import encoded
from evenhand_proto.json_codec import JsonMismatch, from_json, to_json
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_ALL_IN, Command
from evenhand_proto.v1.common_pb2 import AuditEntry, File, Stamp
from evenhand_proto.v1.entries_pb2 import SetEntriesRequest
from evenhand_proto.v1.rulings_pb2 import Ruling
from evenhand_proto.v1.table_pb2 import SubmitCommandsRequest


@pytest.mark.parametrize(
    "message",
    [
        Command(kind=COMMAND_KIND_ALL_IN, amount=2**53 - 1, chips=[-5, 0, 5], text="李娜", offline=True),
        AuditEntry(stamp=Stamp(at_ms=1), details={"b": "2", "a": ""}),
        File(content=bytes(range(256))),
        Ruling(lead_limit=0),
        SetEntriesRequest(text=""),
        SubmitCommandsRequest(),
        SubmitCommandsRequest(commands=[Command(seat=2, chips=[1]), Command()]),
    ],
)
def test_a_message_survives_json(message):
    assert encoded(message) == orjson.dumps(to_json(message))
    assert from_json(orjson.loads(orjson.dumps(to_json(message))), type(message)) == message


def test_numbers_are_numbers_enums_are_words_and_only_optional_fields_are_left_out():
    command = to_json(Command(kind=COMMAND_KIND_ALL_IN, amount=20_000))
    assert (command["kind"], command["amount"], command["seat"], command["chips"]) == (
        "all_in",
        20_000,
        0,
        [],
    )
    assert "lead_limit" not in to_json(Ruling())
    assert to_json(Ruling(lead_limit=0))["lead_limit"] == 0


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ({"amount": "600"}, "commands[0].amount must be a whole number"),
        ({"amount": 600.5}, "commands[0].amount must be a whole number"),
        ({"seat": True}, "commands[0].seat must be a whole number"),
        ({"seat": 2**31}, "to 2,147,483,647"),
        ({"kind": "shove"}, "commands[0].kind must be one of open, fold"),
        ({"kind": ["fold"]}, "commands[0].kind must be one of"),
        ({"chips": [1, None]}, "commands[0].chips[1] must be a whole number"),
        ({"chips": 1}, "commands[0].chips must be a list"),
        ({"text": 7}, "commands[0].text must be text"),
        ({"ammount": 600}, "commands[0] has no field 'ammount'"),
        ([], "commands[0] must be an object"),
    ],
)
def test_a_mismatch_names_its_place(command, complaint):
    with pytest.raises(JsonMismatch) as raised:
        from_json({"commands": [command]}, SubmitCommandsRequest)
    assert complaint in str(raised.value)


def test_two_members_of_a_choice_and_bad_base64_are_refused():
    with pytest.raises(JsonMismatch, match="only one of file, text"):
        from_json({"text": "Ana", "file": {}}, SetEntriesRequest)
    with pytest.raises(JsonMismatch, match="content must be base64"):
        from_json({"content": "é"}, File)


def test_a_client_reads_what_a_later_server_adds():
    assert from_json({"kind": "straddle", "colour": "red", "seat": 2}, Command, True) == Command(seat=2)
