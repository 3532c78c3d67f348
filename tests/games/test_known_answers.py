"""Records that others have judged. They are not ours to ship: EVENHAND_GAME_CORPUS names their folder."""

import json
import os
from pathlib import Path

import pytest

from tests.support.command import evenhand

CORPUS = os.environ.get("EVENHAND_GAME_CORPUS", "")
FILES = ("go.sgf", "gomoku.sgf", "xiangqi.pgn", "dou-dizhu.ddz")


@pytest.mark.skipif(not CORPUS, reason="EVENHAND_GAME_CORPUS is not set")
def test_replay_gives_the_known_answers():
    printed = evenhand("replay", *(Path(CORPUS, name) for name in FILES), "--json", status=1).stdout
    found = [json.loads(line) for line in printed.splitlines()]
    assert all(answer.pop("error") for answer in found if "refused_at" in answer)
    known = [line for name in FILES for line in Path(CORPUS, f"{name}.answers").read_text().splitlines()]
    assert found == [json.loads(line) for line in known]
