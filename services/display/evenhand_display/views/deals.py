"""A session's deals with their swings, and one deal at every table."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence

from evenhand_display.facts import EventFacts, SessionFacts
from evenhand_display.fanout.document import Json, present
from evenhand_display.views.event import page
from evenhand_display.views.tree import merged_lines
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.results_pb2 import (
    CELL_KIND_AVERAGE,
    CELL_KIND_CHIPS,
    DealResults,
    ReleasedHand,
    Seating,
)
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_rules.scoring import mean, nearest

Played = dict[int, list[tuple[int, SeatedPlayer]]]


async def deals(facts: EventFacts, session: int | None = None) -> Json:
    if session is None and not facts.sessions:
        return page(facts, deals={})
    found = facts.session(session)
    cards = await facts.cards(found)
    players, listed = _players(found.rows), {}
    for results in found.results:
        key, state = (found.number, results.deal), (results.version, results.released_at_ms)
        if (held := facts.swings.get(key)) is None or held[0] != state:
            held = facts.swings[key] = state, _swing(_played(players, results))
            await asyncio.sleep(0)
        listed[str(results.deal)] = present(
            deal=results.deal, **_cards(cards.get(results.deal)), swing=held[1]
        )
    return page(facts, found, deals=listed)


async def deal(facts: EventFacts, session: int, deal: int) -> Json:
    found = facts.session(session)
    released = await facts.hands(found, deal)
    cards = (await facts.cards(found)).get(deal)
    played = _played(_players(found.rows), found.results[deal - 1])
    means = {seat: mean([chips for chips, _ in each]) for seat, each in played.items()}
    seats = _seats(found, deal, {seat: nearest(each) for seat, each in means.items()})
    hands = {hand.table: _hand(hand, seats[hand.table]) for hand in released.hands}
    about = present(
        **to_json(released.setup),
        **_cards(cards),
        means={str(seat): round(float(each), 2) for seat, each in means.items()},
        swing=_swing(played),
    )
    lines = merged_lines({table: hand["steps"] for table, hand in hands.items() if hand["played_out"]})
    return page(
        facts, found, deal=about, hands={str(table): hand for table, hand in hands.items()}, lines=lines
    )


def _players(rows: Sequence[Seating]) -> list[SeatedPlayer]:
    return [row.player for row in rows]


def _played(players: list[SeatedPlayer], results: DealResults) -> Played:
    """By seat, the results that were really played: those that make its mean (D6)."""
    played: Played = defaultdict(list)
    for player, kind, chips in zip(players, results.kinds, results.chips, strict=True):
        if kind == CELL_KIND_CHIPS:
            played[player.seat].append((chips, player))
    return played


def _swing(played: Played) -> Json | None:
    """The seat whose best and worst results lie furthest apart."""
    ends = [
        (max(each, key=lambda result: result[0]), min(each, key=lambda result: result[0]))
        for _, each in sorted(played.items())
    ]
    widest = max(ends, key=lambda pair: pair[0][0] - pair[1][0], default=None)
    if widest is None or widest[0][0] == widest[1][0]:
        return None
    best, worst = ({**to_json(player), "chips": chips} for chips, player in widest)
    return {"seat": best["seat"], "size": best["chips"] - worst["chips"], "best": best, "worst": worst}


def _cards(cards: DealCards | None) -> Json:
    if cards is None:
        return {"board": []}
    hole_cards = {str(hole.seat): list(hole.cards) for hole in cards.hole_cards}
    return present(board=list(cards.board), hole_cards=hole_cards or None)


def _seats(session: SessionFacts, deal: int, averages: dict[int, int]) -> dict[int, Json]:
    """By table and seat: who sat there, and the result that counts for them."""
    results = session.results[deal - 1]
    tables: dict[int, Json] = defaultdict(dict)
    for player, kind, chips in zip(_players(session.rows), results.kinds, results.chips, strict=True):
        if kind in (CELL_KIND_CHIPS, CELL_KIND_AVERAGE):
            is_average = kind == CELL_KIND_AVERAGE
            tables[player.table][str(player.seat)] = present(
                player_id=player.player_id,
                name=player.name,
                team=player.team or None,
                house=player.house or None,
                chips=averages.get(player.seat, 0) if is_average else chips,
                is_average=is_average or None,
            )
    return tables


def _hand(hand: ReleasedHand, seats: Json) -> Json:
    whole = to_json(hand)
    kept = {name: whole[name] for name in ("table", "status", "steps", "played_out", "overruled")}
    return {**kept, "seats": seats}
