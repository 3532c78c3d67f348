"""`evenhand simulate --meet --phones`: all five qualifiers move by move, and then the finals."""

import re

import pytest

from tests.support.command import evenhand

pytestmark = pytest.mark.slow


def text_of(folder, pattern):
    return "".join(file.read_text(encoding="utf-8") for file in folder.glob(pattern))


@pytest.mark.parametrize("flags", [(), ("--distributed",)], ids=["embedded", "distributed"])
def test_the_command_plays_every_room_and_verifies(tmp_path, flags):
    evenhand("simulate", "--meet", "--phones", "--seed", 1, *flags, "--out", tmp_path)
    meet = tmp_path / "cup-1"
    assert "42 online games" in evenhand("verify", meet).stdout
    records = sorted(meet.glob("events/*/games/*"), key=lambda file: file.suffix)
    assert [file.suffix for file in records] == [".ddz", ".pgn", ".phhs", ".sgf", ".sgf"]
    assert evenhand("replay", *records, "--json").stderr == ""

    endings = set(re.findall(r"Ended by: (\w+)", text_of(meet, "events/*/games/*.sgf")))
    assert {"count", "resigned", "agreed"} <= endings <= {"count", "resigned", "agreed", "five"}
    kinds = set(re.findall(r'"kind":"(\w+)"', text_of(meet, "journals/playing/games-xiangqi-*")))
    assert {"propose", "accept", "grant_take_back", "say", "accept_draw", "resign"} <= kinds
    assert len(list(meet.glob("events/*/places.csv"))) == 5
