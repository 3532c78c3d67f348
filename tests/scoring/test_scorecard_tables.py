from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetScorecardsRequest
from tests.support.events import club_event


async def test_scorecards_can_be_asked_for_by_table_so_that_printing_a_few_does_not_score_all(owner):
    cup = await club_event(owner, 9, 3, 3)
    await play_tables(await cup.open_session(1), last_deal=1)

    async def tables(**bounds):
        request = GetScorecardsRequest(event_id=cup.event_id, session=1, **bounds)
        cards = (await ScoringClient(owner).get_scorecards(request)).scorecards
        return "".join(sorted(str(card.standing.table) for card in cards))

    assert await tables() == "111222333"
    assert await tables(first_table=2, last_table=2) == "222"
    assert (await tables(first_table=3), await tables(last_table=1)) == ("333", "111")
    assert await tables(first_table=4) == ""
