"""The pages' Chinese covers the refusals and keeps to one set of terms. This needs no browser."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from evenhand_runtime.errors import KINDS

ROOT = Path(__file__).resolve().parents[2]
PAGES = ROOT / "web" / "src"
REFUSALS = {kind.__name__ for kind in KINDS} | {"Malformed", "Illegal"}
# Hand histories are read by the command alone, and the public pages word their own failures.
NEVER_ON_A_PAGE = ("libs/rules/evenhand_rules/phh", "services/display")
# Only a program can earn these: no page sends such a request.
FOR_PROGRAMS = {
    *("bad_action", "bad_board_size", "bad_deal", "bad_entry_status", "bad_feed", "bad_format", "bad_id"),
    *("bad_kind", "bad_language", "bad_lock", "bad_page", "bad_phase", "bad_player", "bad_record"),
    *("bad_session", "bad_setup", "bad_time", "batch_too_large", "cards_and_winners", "no_route"),
    *("no_sessions", "not_a_rehearsal", "not_as_decided", "not_sealed", "record_differs", "rehearsal_fixed"),
    *("rehearsal_only", "report_of_other_format", "seat_ranked_twice", "sessions_out_of_order"),
    *("step_missing", "two_entry_lists", "use_move_player", "use_substitute_entry", "wrong_race_cards"),
    "not_live",
    *("key_unknown", "key_revoked", "key_expired", "key_for_other_events", "key_while_director_plays"),
    *("not_for_keys", "key_reads_only", "wrong_scope"),
    *("admitted_and_refused", "field_too_short", "wrong_player", "bad_match"),
    *("bad_fen", "pairing_needed", "wrong_player_count"),
}


@cache
def server_calls():
    """(file, function's name, call) for each call in the services and libraries."""
    return [
        (file, ast.unparse(node.func).rpartition(".")[2], node)
        for folder in ("libs", "services")
        for path in (ROOT / folder).glob("*/evenhand_*/**/*.py")
        if not (file := path.relative_to(ROOT).as_posix()).startswith(NEVER_ON_A_PAGE)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and node.args
    ]


def refusal_codes(*folders):
    return {
        call.args[0].value
        for file, name, call in server_calls()
        if file.startswith(folders) and name in REFUSALS and isinstance(call.args[0], ast.Constant)
    }


def codes_in_chinese(pattern):
    sources = (path.read_text(encoding="utf-8") for path in PAGES.glob(pattern))
    # A list of one is formatted on one line.
    worded = re.compile(r'(?:^ |translateProblems\(\{) (\w+):\s+"', re.MULTILINE)
    return {code for source in sources for code in worded.findall(source)}


def test_every_refusal_has_chinese_or_is_for_programs():
    worded = codes_in_chinese("**/*[pP]roblems.ts") | codes_in_chinese("console/wording/remarks.ts")
    assert refusal_codes("libs", "services") - worded == FOR_PROGRAMS


def test_what_any_call_can_meet_is_worded_for_every_app():
    anywhere = refusal_codes("libs/runtime", "services/gateway")
    archives = refusal_codes("libs/runtime/evenhand_runtime/archive")
    assert anywhere - archives - FOR_PROGRAMS - codes_in_chinese("ui/problems.ts") == set()


def example(text):
    """A string of the source, with 7 for whatever is filled in."""
    parts = text.values if isinstance(text, ast.JoinedStr) else [text]
    return "".join(part.value if isinstance(part, ast.Constant) else "7" for part in parts)


def test_every_fault_of_a_setting_or_a_field_has_chinese():
    source = (PAGES / "console/wording/settingProblems.ts").read_text(encoding="utf-8")
    patterns = re.findall(r"/(\^.*)/,", source)
    causes = {
        example(call.args[-1])
        for _, name, call in server_calls()
        if name in ("require", "SettingsError", "FieldError")
        # One that starts with a blank is put together from others.
        and re.match("f?['\"][^{]|f'{players", ast.unparse(call.args[-1]))
    }
    assert "must be from 7 to 7, not 7" in causes
    assert {cause for cause in causes if not any(re.match(each, cause) for each in patterns)} == set()


@pytest.mark.parametrize(
    ("term", "variants"),
    [
        # The rules' own word for a seat group is the one exception.
        ("选手", "(?<!同座位)玩家"),
        ("第 {deal} 副", r"牌局 \{deal"),
        ("{table} 号桌", r"第 \{table\} 桌"),
        ("牌桌显示屏", "桌面显示屏"),
        ("个人成绩单", "记分卡"),
        ("异议", "争议"),
        ("仅录结果", "(直接录入|仅记录|仅录入)结果"),
        ("房间", "游戏室"),
        ("在线对局", "线上对局"),
        ("同分比较", "破同分"),
    ],
)
def test_every_app_uses_the_same_term(term, variants):
    sources = {path: path.read_text(encoding="utf-8") for path in PAGES.rglob("*.ts*")}
    assert any(term in source for source in sources.values())
    assert [path for path, source in sources.items() if re.search(variants, source)] == []
