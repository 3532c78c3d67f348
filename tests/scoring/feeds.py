"""A stand-in for recording's results feed, so that a test can give scoring any history at once."""

import asyncio
import json
from itertools import count

from evenhand_proto.v1 import results_pb2 as pb
from evenhand_proto.v1 import scoring_pb2 as api
from evenhand_proto.v1.scoring_terms_pb2 import GetScoringTermsResponse
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_rules.scoring import Mark, score_club, score_final, score_session, score_teams
from evenhand_rules.settings import Scoring
from evenhand_runtime.errors import NotFound
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.file_handlers import FileHandlers
from evenhand_scoring.scoring_handlers import ScoringHandlers
from evenhand_sheets import read_score_sheet
from evenhand_wire.settings import session_rules_to_wire

FINGERPRINTS = count(1)


class Feed:
    def __init__(self, session, rules, places):
        self.rules, self.columns, self.fingerprint = rules, [], next(FINGERPRINTS)
        self.state = pb.ResultsFeed(session=session, version=1, rules=session_rules_to_wire(rules))
        for place in places:
            name = place.player_id
            player = SeatedPlayer(
                player_id=name,
                name=name,
                team=place.team,
                table=place.table,
                seat=place.seat,
                house=name.startswith("house"),
            )
            self.state.seatings.add(
                player=player, first_deal=place.first_deal or 1, last_deal=place.last_deal or rules.deals
            )

    def release(self, **cells):
        """Anyone not named has 0."""
        self.state.version += 1
        self.columns.append((self.state.version, cells))
        self.state.released_through = len(self.columns)

    def correct(self, deal, **cells):
        self.state.version += 1
        self.columns[deal - 1] = (self.state.version, self.columns[deal - 1][1] | cells)

    def adjust(self, player, amount):
        self.state.version += 1
        self.state.adjustments.add(
            player_id=player, amount=amount, reason="Why", after_deal=len(self.columns)
        )

    def put_out(self, player, reason=pb.EXIT_REASON_THREE_STACKS):
        self.state.version += 1
        deal = len(self.columns)
        self.state.exits.add(player_id=player, reason=reason, decided_on_deal=deal, out_after=deal)

    def withdraw(self, player):
        self.put_out(player, pb.EXIT_REASON_WITHDRAWN)

    def decide(self, players=()):
        for player in players:
            self.put_out(player)
        self.state.version += 1
        self.state.decided_through = len(self.columns)

    def after(self, version=0, fingerprint=0):
        feed = pb.ResultsFeed(
            fingerprint=self.fingerprint, complete=not version or fingerprint != self.fingerprint
        )
        feed.MergeFrom(self.state)
        for deal, (changed, cells) in enumerate(self.columns, 1):
            if feed.complete or changed > version:
                kinds, chips = zip(
                    *(self._cell(seating, deal, cells) for seating in feed.seatings), strict=True
                )
                feed.deals.add(deal=deal, version=changed, kinds=kinds, chips=chips)
        if not feed.complete:
            feed.ClearField("rules")
            feed.ClearField("seatings")
        return feed

    def _cell(self, seating, deal, cells):
        player = seating.player.player_id
        if not seating.first_deal <= deal <= seating.last_deal:
            return pb.CELL_KIND_UNSPECIFIED, 0
        if any(left.player_id == player and left.out_after < deal for left in self.state.exits):
            return pb.CELL_KIND_OUT, 0
        cell = cells.get(player, 0)
        return (pb.CELL_KIND_AVERAGE, 0) if cell is Mark.AVERAGE else (pb.CELL_KIND_CHIPS, cell)


class Cup:
    """Is recording to the scoring handlers, and their caller to a test."""

    def __init__(self, **cache_options):
        self.feeds, self.prizes, self.terms, self.pulls = {}, [], {}, 0
        self.cache = SessionCache(self, terms=self, **cache_options)

    def open(self, rules, places):
        session = len(self.feeds) + 1
        self.feeds[session] = Feed(session, rules, places)
        return self.feeds[session]

    async def get_results(self, request):
        self.pulls += 1
        await asyncio.sleep(0)
        if request.session not in self.feeds:
            raise NotFound("no_such_session", "Not open.")
        return pb.GetResultsResponse(
            feed=self.feeds[request.session].after(request.after_version, request.fingerprint)
        )

    async def get_scoring_terms(self, request):
        return GetScoringTermsResponse(terms={"prizes": self.prizes, **self.terms})

    async def ask(self, rpc, session=1, *, cache=None, **fields):
        request = getattr(api, rpc.title().replace("_", "") + "Request")(
            event_id="cup", session=session, **fields
        )
        handlers = FileHandlers if rpc.startswith("download") else ScoringHandlers
        return await getattr(handlers(cache or self.cache), rpc)(request, None)

    async def players(self, session=1, **fields):
        return {
            line.name: line for line in (await self.ask("get_standings", session, **fields)).standings.players
        }

    async def sheet(self, session=1):
        return read_score_sheet((await self.ask("download_score_sheet", session)).file.content).sheet

    async def published(self, session=1):
        return json.loads((await self.ask("download_standings", session)).file.content)


def rescored(sheet, rules):
    if rules.scoring.by_teams:
        scored = score_teams(sheet, rules.scoring)
    elif rules.scoring is Scoring.SEAT_MEANS:
        scored = score_club(sheet)
    else:
        scored = score_final(sheet) if rules.match_deals else score_session(sheet, rules)
    assert not scored.ignored
    return [line.as_json() for line in scored.standings]
