"""No message that a page can show names a field as the API does. This needs no browser."""

import ast
import re

from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.events_pb2 import EventDetails, Publication
from evenhand_proto.v1.settings_pb2 import EventSettings
from tests.browser.test_console_wording import FOR_PROGRAMS, PAGES, REFUSALS, example, server_calls

API_NAME = re.compile(r"[a-z]_[a-z]")
# The checks that put their second argument into a message, as the name of a field.
CHECKS = ("line", "paragraphs", "number", "moment", "one_of", "one_line", "require_id", "require_choice")
# No form has these: a page sets them itself.
NEVER_TYPED = {
    *("entry_id", "format", "limit", "offset", "preset", "rehearsal_secret", "request_id", "role", "seed"),
    *("action", "kind", "match", "outcome", "report.id", "step", "the number of contests", "follow"),
    *("device_id", "mark", "player_ids", "status"),
}


def labels(*files):
    sources = ((PAGES / file).read_text(encoding="utf-8") for file in files)
    return {key for source in sources for key in re.findall(r'^  "?([\w .\']+?)"?: \[', source, re.MULTILINE)}


def is_text(node):
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


def texts_of(node, file):
    """What an argument can say: itself, or whatever its file assigns to that name on the lines just above."""
    if isinstance(node, ast.Name):
        assigned = ast.walk(ast.parse((PAGES.parents[1] / file).read_text(encoding="utf-8")))
        return [
            example(one.value)
            for one in assigned
            if isinstance(one, ast.Assign) and ast.unparse(one.targets[0]) == node.id and is_text(one.value)
            if 0 < node.lineno - one.end_lineno < 5
        ]
    return [example(node)] if is_text(node) else []


def test_no_refusal_spells_out_an_api_name():
    messages = [
        message
        for file, name, call in server_calls()
        if (name in REFUSALS and example(call.args[0]) not in FOR_PROGRAMS)
        or name in ("require", "SettingsError")
        for message in texts_of(call.args[-1], file)
    ]
    assert "Not every table has finished deal 7." in messages
    assert [message for message in messages if API_NAME.search(message)] == []


def test_every_field_that_a_check_names_has_a_label():
    named = {
        node.value
        for _, name, call in server_calls()
        for node in (
            *call.args[1 : 2 * (name in CHECKS)],
            *(k.value for k in call.keywords if k.arg == "field"),
        )
        if isinstance(node, ast.Constant)
    }
    assert {"approved_by", "device_name"} < named
    known = labels("ui/fieldNames.ts", "console/setup/PublicationStep.tsx")
    known |= {f"sign_up.{name}" for name in labels("console/signUp/SignUpSettingsForm.tsx")}
    assert {name for name in named if known.isdisjoint((name, name.partition(".")[0]))} - NEVER_TYPED == set()


def paths(descriptor, prefix=""):
    for field in descriptor.fields:
        if field.message_type and not field.is_repeated:
            yield from paths(field.message_type, f"{prefix}{field.name}.")
        else:
            yield prefix + field.name


def test_every_setting_has_a_label():
    assert set(paths(EventSettings.DESCRIPTOR)) - labels("console/setup/settings.ts") == set()
    rules = {path.rpartition(".")[2] for path in paths(ContestSettings.DESCRIPTOR)}
    assert rules - labels("meet/Rules.tsx") == {"discipline"}
    chosen = {*paths(EventDetails.DESCRIPTOR), *paths(Publication.DESCRIPTOR)}
    assert chosen - labels("ui/fieldNames.ts", "console/setup/PublicationStep.tsx") == set()
