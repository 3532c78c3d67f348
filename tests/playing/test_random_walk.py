"""Players who do anything at any time, among outages: every game ends, and its journal verifies."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from evenhand_playing.games import decisions, views
from evenhand_playing.games.records import played_game, recheck
from evenhand_playing.games.state import KINDS, GameState, fold
from evenhand_proto.v1 import contest_settings_pb2
from evenhand_proto.v1.game_views_pb2 import GamePlayer, Pairing
from evenhand_proto.v1.games_pb2 import ActInGameRequest
from evenhand_proto.v1.playing_peers_pb2 import GameToKeep
from evenhand_proto.v1.playing_records_pb2 import GameRuling
from evenhand_rules.online.disciplines import DISCIPLINES
from evenhand_rules.online.match import Kind, Stage
from evenhand_rules.online.settings import STANDARD
from evenhand_runtime.errors import Refusal
from evenhand_wire.by_name import to_wire

SEEDS, ACTIONS, MOST_STEPS = 8, 100, 3_000
ENDINGS = (Kind.RESIGN, Kind.OFFER_DRAW)


class Walk:
    def __init__(self, room, seed):
        self.dice = dice = Random(f"{room} {seed}")
        self.state, self.records, self.now = GameState(), [], 1_800_000_000_000
        size = {"holdem": dice.randint(2, 6), "dou_dizhu": 3}.get(room, 2)
        players = [GamePlayer(player_id=f"p{at}", name=f"P{at}", ladder_id=f"e{at}") for at in range(size)]
        if dice.random() < 0.25:
            players = dice.sample([players[0], *[GamePlayer(name="House", house=True)] * (size - 1)], size)
        terms = replace(STANDARD[room].terms, take_backs=2 if room == "xiangqi" else 0, chat=True)
        settings = replace(STANDARD[room], terms=terms, orbits=1, forgiven_ms=dice.choice((0, 1_000)))
        pairing = Pairing(game_id="g", room=room, players=players, paired_at_ms=self.now)
        pairing.settings.CopyFrom(to_wire(contest_settings_pb2.OnlineSettings, settings))
        self.keep(GameToKeep(pairing=pairing))

    def add(self, records):
        for record in records:
            self.state.apply(record)
        self.records += records
        return records

    def keep(self, wanted):
        self.add(decisions.bring_up_to_date(self.state, wanted, self.dice.randbytes(32).hex(), self.now))

    def request(self):
        dice, match = self.dice, self.state.match
        kinds = list(Kind if match.outcome or dice.random() < 0.2 else match._handlers())
        kind = dice.choice([one for one in kinds if one not in ENDINGS or dice.random() < 0.2])
        seat, text = dice.choice(match.seats), dice.choice([*match.game.moves[-9:], "pass", "", "zz"])
        if match.to_move and dice.random() < 0.5:
            seat, kind = match.to_move, Kind.MOVE
            text = "pass" if dice.random() < 0.2 else match.setup.house_move(match.game, dice)
        elif match.stage is Stage.TERMS and dice.random() < 0.5:
            kind = Kind.ACCEPT
        request = ActInGameRequest(
            id=str(dice.randrange(2_000)),
            kind=decisions.KIND_NUMBERS[kind],
            text=text,
            after=match.step - (dice.random() < 0.05),
            at_ms=dice.choice((0, 1, self.now - 300, self.now + 9_000)),
            terms=self.state.pairing.settings.terms,
        )
        request.terms.main_seconds = dice.choice((-1, 40, 900))
        return self.state.pairing.players[seat - 1].player_id, request

    def step(self):
        dice, match, luck = self.dice, self.state.match, self.dice.random()
        self.now += dice.randrange(1_500)
        if luck < 0.015:
            self.now = max(self.now, match.deadline_ms + dice.choice((0, 1, 999)))
        elif luck < 0.04:
            from_ms, self.now = self.now, self.now + dice.randrange(300_000)
            self.add(decisions.give_time_back(self.state, from_ms, self.now))
        elif luck < 0.5:
            self.add(decisions.due_step(self.state, self.now))
        player_id, request = self.request()
        with suppress(Refusal):
            while self.add(decisions.act(self.state, player_id, request, self.now)):
                pass  # The server's steps come first, and a repeat adds nothing.

    def leave(self):
        for _ in range(MOST_STEPS):
            if self.state.is_in_play:
                self.now = max(self.now, self.state.match.due_at_ms)
                assert self.add(decisions.due_step(self.state, self.now))


@pytest.mark.parametrize("room", DISCIPLINES)
def test_every_game_ends_and_verifies(room):
    kinds = set()
    for seed in range(SEEDS):
        walk = Walk(room, seed)
        state, secret = walk.state, walk.state.match.setup.secret
        for _ in range(ACTIONS):
            if state.is_in_play:
                assert secret not in str(views.game_view(state, walk.dice.choice((0, 1))))
                walk.step()
        walk.leave()
        assert not state.is_in_play, seed
        if seed % 4 == 0:
            walk.keep(GameToKeep(ruling=GameRuling(number=1, points=list(state.match.seats))))
        assert recheck(walk.records).ending() == state.ending(), seed
        assert views.replay(fold(walk.records)).view == views.game_view(state, 0), seed
        written = DISCIPLINES[room].write_records([played_game(state, "Meet", "2027-01-15")])
        assert written or not state.match.game.hands[0].results  # Hold'em writes only whole hands.
        kinds |= {KINDS.get(record.action_taken.kind) for record in walk.records}
    assert len(kinds) >= 5
