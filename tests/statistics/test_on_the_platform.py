"""Statistics of hands entered at real tables: who may see what, and what rulings do."""

from collections import Counter
from fractions import Fraction

import pytest

from evenhand.export import export_event
from evenhand.histories import read_history_file
from evenhand.simulation.night import start_round
from evenhand.simulation.script import Mishaps
from evenhand_proto.v1 import statistics_pb2 as pb
from evenhand_proto.v1.commands_pb2 import Command
from evenhand_proto.v1.statistics_client import StatisticsClient
from evenhand_rules.cards import hand_rank
from evenhand_rules.phh import replay
from evenhand_rules.statistics.luck import luck
from evenhand_runtime.errors import Forbidden, Invalid, NotFound
from tests.directing.cups import Cup
from tests.display.viewing import publish
from tests.statistics.exhaustive import mean_winnings
from tests.support.players import links_of, open_link
from tests.support.seats import phone_night
from tests.support.venue import Venue
from tests.support.waiting import eventually

# On deal 1, seat 1 has the button and the blinds are 100 and 200.
ON_THE_FLOP = "raise-1-600 fold-2 call-3 street_dealt all_in-3 call-1"
ALL_IN = f"{ON_THE_FLOP} show-3 show-1 street_dealt street_dealt propose"
WALK = "fold-1 fold-2 propose"
PUBLISHERS = ("display", "directing")


async def enter(table, words, **opening):
    view = await table.look()
    chain = [Command(kind="COMMAND_KIND_OPEN", seats=view.seats, **opening)]
    for word in [*words.split(), "confirm"] if isinstance(words, str) else words:
        if isinstance(word, str):
            kind, *numbers = word.split("-")
            fields = dict(zip(("seat", "amount"), map(int, numbers), strict=False))
            word = Command(kind=f"COMMAND_KIND_{kind.upper()}", **fields)
        chain.append(word)
    for index, command in enumerate(chain):
        command.id, command.session, command.deal = f"{table.number}.{view.deal}.{index}", 1, view.deal
        command.after, command.epoch = (chain[index - 1].id if index else ""), int(command is not chain[-1])
        await table.submit(command)


class Club:
    """Two tables of three. Players are named by (table, seat)."""

    @classmethod
    async def open(cls, platform, owner, **options):
        club = cls()
        club.venue = venue = await Venue.open(platform, owner, **options)
        club.platform, club.owner, club.tables = platform, owner, venue.tables
        club.cup = Cup(owner, venue.rehearsal.event_id)
        for table in venue.tables:
            await table.play_through(0)
        standings = (await club.cup("GetStandings", session=1)).standings
        club.ids = {(line.table, line.seat): line.player_id for line in standings.players}
        first = venue.tables[0].play.cards[1]
        club.hole_cards, club.board = {one.seat: list(one.cards) for one in first.hole_cards}, first.board
        ranked = sorted((1, 3), key=lambda seat: hand_rank([*club.hole_cards[seat], *club.board]))
        club.winner, club.loser = ranked
        return club

    async def play(self, *hands):
        for table, words in zip(self.tables, hands, strict=True):
            await enter(table, words)

    async def of(self, table, seat, **fields):
        asked = await self.cup("GetPlayerStatistics", session=1, player_id=self.ids[table, seat], **fields)
        return asked.players[0]

    async def as_services(self, **fields):
        """Everyone's as display asks, in brief and in full, and as directing does for printing."""
        display, directing = (StatisticsClient(self.platform.hosts[one].peers) for one in PUBLISHERS)
        this = self.venue.session | fields
        return (
            await display.get_session_statistics(pb.GetSessionStatisticsRequest(**this)),
            await display.get_player_statistics(pb.GetPlayerStatisticsRequest(**this)),
            await directing.get_player_statistics(pb.GetPlayerStatisticsRequest(**this)),
        )

    async def phone(self, table, seat):
        link = next(one for one in await links_of(self.cup) if one.player_id == self.ids[table, seat])
        return await open_link(self.owner, self.cup, link.code)

    async def close(self):
        await self.venue.rehearsal.play_session(1)
        await self.venue.rehearsal.close_session(1)

    def luck_of(self, seat):
        hands = (tuple(self.hole_cards[1]), tuple(self.hole_cards[3]))
        won = mean_winnings(hands, tuple(self.board[:3]), ((40_100, (0, 1)),))[(1, 3).index(seat)]
        return pytest.approx(float(Fraction(40_100 * (seat == self.winner)) - won), abs=0.005)


@pytest.fixture
async def club(platform, owner):
    return await Club.open(platform, owner, deals=3, tables_see_results=True)


async def test_an_all_in_counts_once_it_is_released(club):
    await enter(club.tables[0], ALL_IN)
    assert (await club.of(1, 1)).luck == pb.Luck()
    await enter(club.tables[1], WALK)
    mine = await club.of(1, 1)
    assert (mine.luck.chips, mine.luck.all_ins) == (club.luck_of(1), 1) and mine.luck.chips
    (all_in,), (key,) = mine.all_ins, mine.key_deals
    assert [*all_in.board, *all_in.run_out] == list(club.board) and len(all_in.board) == 3
    assert {held.seat: held.cards for held in all_in.hands} == {s: club.hole_cards[s] for s in (1, 3)}
    assert all_in.luck == key.luck == mine.luck.chips == pytest.approx(all_in.result - all_in.expected)
    assert all_in.expected == pytest.approx(all_in.share * 40_100 - 20_000, abs=0.005)
    assert key.play == pb.SeatPlay(known=True, entered=True, raised=True, showdown=True, all_in=True)
    assert [(other.result.table, other.play) for other in key.others] == [
        (2, pb.SeatPlay(known=True, folded_on=0))
    ]
    assert mine.counts == pb.PlayCounts(hands=1, entered=1, raised=1, showdowns=1)
    assert mine.others_counts == key.others_counts == pb.PlayCounts(hands=1)
    assert mine.margin.margin == key.margin == all_in.result / 2
    assert (await club.of(1, 3)).counts == pb.PlayCounts(hands=1, entered=1, showdowns=1)
    assert (await club.of(1, 2)).luck == (await club.of(1, 1, through_deal=0)).luck == pb.Luck()
    with pytest.raises(NotFound):
        await club.cup("GetPlayerStatistics", session=1, player_id="nobody")
    with pytest.raises(Invalid):
        await club.of(1, 1, through_deal=-1)


def has_luck(answer):
    return any(
        one.HasField("luck") or one.all_ins or any(key.HasField("luck") for key in one.key_deals)
        for one in answer.players
    )


async def test_the_public_gets_no_luck_until_it_gets_hole_cards(club):
    async def published(**fields):
        answers = await club.as_services(**fields)
        assert all(one.luck_withheld != has_luck(one) and one.players[0].margin.deals for one in answers)
        (is_shown,) = {has_luck(one) for one in answers}
        return is_shown

    await club.play(ALL_IN, WALK)
    assert has_luck(await club.cup("GetSessionStatistics", session=1))
    assert not await published()
    await publish(club.venue.rehearsal, broadcast_hole_cards=True)
    assert await published() and not await published(without_hole_cards=True)
    await publish(club.venue.rehearsal)
    assert not await published()
    await club.close()
    await eventually(published)


async def test_a_player_gets_their_own_and_nothing_of_others_while_results_are_hidden(club):
    await club.play(ALL_IN, WALK)
    phone, in_full = await club.phone(1, 1), await club.of(1, 1)
    assert (await phone("GetOwnStatistics", session=1)).statistics == in_full
    for rpc in ("GetSessionStatistics", "GetPlayerStatistics"):
        with pytest.raises(Forbidden):
            await phone(rpc, session=1)

    async def hidden():
        answer = await phone("GetOwnStatistics", session=1)
        return answer.hidden and answer.statistics

    await publish(club.venue.rehearsal, hide_scoreboard=True)
    for name in ("margin", "key_deals", "others_counts"):
        in_full.ClearField(name)
    assert await eventually(hidden) == in_full


async def test_a_mucked_all_in_waits_for_the_close_even_if_another_table_showed_it(club):
    await club.play(
        f"{ON_THE_FLOP} street_dealt street_dealt show-{club.winner} muck-{club.loser} propose", ALL_IN
    )
    phone = await club.phone(1, club.winner)
    own = (await phone("GetOwnStatistics", session=1)).statistics
    assert (own.luck, list(own.all_ins)) == (pb.Luck(uncounted=1), [])
    assert (await club.of(2, club.winner)).luck.all_ins == 1
    await club.close()

    async def counted():
        return (own := await club.of(1, club.loser, through_deal=1)).all_ins and own.luck

    assert (await eventually(counted)).chips == club.luck_of(club.loser)


@pytest.mark.parametrize("choice", ["private", "hide_scoreboard"])
async def test_a_player_is_given_no_mucked_hand_that_the_public_is_not(club, choice):
    await club.play(
        f"{ON_THE_FLOP} street_dealt street_dealt show-{club.winner} muck-{club.loser} propose", WALK
    )
    phone = await club.phone(1, club.winner)
    await publish(club.venue.rehearsal, **{choice: True})
    await club.close()

    async def first_deal(statistics):
        return [all_in for all_in in (await statistics).all_ins if all_in.deal == 1]

    async def own():
        return (await phone("GetOwnStatistics", session=1)).statistics

    await eventually(lambda: first_deal(club.of(1, club.winner)))
    assert not await first_deal(own()) and (await own()).luck.uncounted
    await publish(club.venue.rehearsal)
    await eventually(lambda: first_deal(own()))


async def test_rulings_are_followed_and_are_not_luck(club):
    await club.play(ALL_IN, ALL_IN)
    before = await club.of(1, club.winner)
    chips = [20_100 if seat == club.winner else -20_000 if seat == club.loser else -100 for seat in (1, 2, 3)]
    await club.venue.rule("correct_hand", table=1, deal=1, chips=chips[::-1])
    overruled = await club.of(1, club.winner)
    assert (overruled.luck, overruled.margin.margin) == (pb.Luck(uncounted=1), -20_050)
    await club.venue.rule("correct_hand", table=1, deal=1, chips=chips)
    assert await club.of(1, club.winner) == before
    await club.venue.rule("foul_deal", table=1, deal=1)
    fouled = await club.of(1, club.winner)
    assert (fouled.luck, fouled.counts, list(fouled.key_deals)) == (pb.Luck(), pb.PlayCounts(), [])
    assert (await club.of(2, club.winner)).others_counts == pb.PlayCounts()


async def test_a_bare_result_has_a_margin_and_no_play_and_absence_is_no_fold(club):
    bare = Command(kind="COMMAND_KIND_BARE_RESULT", chips=[900, -100, -800])
    await enter(club.tables[0], [bare, "confirm"])
    await enter(club.tables[1], "fold-2 propose", absent_seats=[1])
    mine = await club.of(1, 1)
    assert (mine.counts, mine.margin.margin, mine.key_deals[0].play) == (pb.PlayCounts(), 450, pb.SeatPlay())
    assert [(await club.of(2, seat)).counts.hands for seat in (1, 2, 3)] == [0, 1, 1]


async def test_a_night_on_phones_has_the_luck_that_its_exported_hands_replay_to(owner, tmp_path):
    night = await phone_night(owner, players=6, mishaps=Mishaps(0, 0, 0, wild_players=1))
    replayed = Counter()
    for number in (1, 2):
        await start_round(night, number)
        await night.play_session(number)
        await night.close_session(number)
    await export_event(owner, night.event_id, tmp_path)
    for path in tmp_path.glob("session-*.phhs"):
        for history in read_history_file(path):
            played, names = replay(history), dict(zip(history.seats, history.fields["players"], strict=True))
            for seat, chips in luck(
                played.hand, played.hole_cards, played.board, played.settlement.results
            ).items():
                replayed[names[seat]] += chips
    cup = Cup(owner, night.event_id)
    names = {line.player_id: line.name for line in (await cup("GetStandings", session=2)).standings.players}
    everyone = (await cup("GetPlayerStatistics", session=2)).players
    assert len(everyone) == 6 and {all_in.session for own in everyone for all_in in own.all_ins} == {1, 2}
    for own in everyone:
        assert own.luck.chips == pytest.approx(float(replayed[names[own.player_id]]), abs=0.005)
        phone = cup.run_by(night.phones[own.player_id].client)
        assert (await phone("GetOwnStatistics", session=2)).statistics == own
