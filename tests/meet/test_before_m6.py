"""A meet of release 0.1.0, with no-shows and a paused break, keeps the rules that it was played by."""

import json
import zipfile
from pathlib import Path

from evenhand.client import connect
from evenhand_proto.json_codec import to_json
from tests.archive.events import as_admin, differences, exported
from tests.directing.cups import Cup, call
from tests.released.test_released import holds, unzipped
from tests.support.platforms import OWNER, PASSWORD, start_embedded

FOLDER = Path(__file__).parent / "before_m6"
FILES = unzipped(FOLDER / "meet.zip")


async def assert_results_stand(owner, meet_id):
    meet = (await Cup(owner, meet_id)("GetMeet")).meet
    assert [(row.name, row.silver) for row in meet.medal_table] == [("Jade", 1), ("jade", 1)]
    finals = [Cup(owner, contest.event.event_id) for contest in meet.contests]
    for final in finals:
        await final("CorrectEntry", player_id="p1", name="Player 0")  # Sets the contest up afresh.
    views = [to_json((await final("GetContest")).view) for final in finals]
    written = [json.loads(FILES[name]) for name in FILES if name.endswith("results.json")]
    for view in views:
        (then,) = (one for one in written if holds(view["setup"]["settings"], one["setup"]["settings"]))
        assert holds(view, {key: value for key, value in then.items() if key != "version"})
    holdem, _, go = views
    assert not holdem["clock"]["periods"][0]["is_break"]
    assert go["places"][1] == {"player_id": "p6", "place": 2}

    await finals[2]("CorrectEntry", player_id="p6", team="Jade")
    table = (await Cup(owner, meet_id)("GetMeet")).meet.medal_table
    assert [(row.name, row.silver) for row in table] == [("Jade", 2), ("jade", 0)]
    assert differences(await exported(Cup(owner, meet_id))) == ""


async def test_its_export_verifies_and_imports(owner):
    assert differences(FILES) == ""
    arrived = await as_admin(owner, "ImportEvent", content=(FOLDER / "meet.zip").read_bytes())
    await assert_results_stand(owner, arrived.event.event_id)


async def test_its_data_folder_opens(tmp_path):
    with zipfile.ZipFile(FOLDER / "data-folder.zip") as folder:
        folder.extractall(tmp_path)
    async with start_embedded(tmp_path) as platform, connect(platform.addresses.staff_url) as visitor:
        owner = visitor.holding((await call(visitor, "SignIn", username=OWNER, password=PASSWORD)).credential)
        (meet,) = (one for one in (await as_admin(owner, "ListEvents")).events if one.event.format == "meet")
        await assert_results_stand(owner, meet.event.event_id)
