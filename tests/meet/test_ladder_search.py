"""A ladder is searched by the service, and must find what the pages' own lists would."""

from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.contests_pb2 import GetLadderRequest, ImportGamesRequest
from tests.meet.meets import meet_of

NAMES = ["O'Brien", "Søren Berg", "Łukasz", "Weiß", "李 娜"]
FOUND_BY = {"o\u2019brien": 0, "obrien": 0, "berg soren": 1, "lukasz": 2, "WEISS": 3, "李娜": 4}


async def test_a_name_is_found_as_people_type_it(owner):
    qualifier = (await meet_of(owner, "go")).qualifiers["go"]
    await qualifier.step("start")
    this = {"event_id": qualifier.event_id}
    ended = f"{qualifier.settings.qualifier.first_date} 18:00"
    lines = ["game,ended,id,name,points", *(f"{at},{ended},{at},{name},2" for at, name in enumerate(NAMES))]
    file = File(name="games.csv", content="\n".join(lines).encode())
    await owner.qualifiers.import_games(ImportGamesRequest(file=file, **this))
    for typed, at in FOUND_BY.items():
        rows = (await owner.qualifiers.get_ladder(GetLadderRequest(search=typed, **this))).rows
        assert [row.name for row in rows] == [NAMES[at]], typed
