"""Right requests for a meet's online games. Each gives a client, an event's id and fields."""

from tests.support.online import online_meet, paired, play

WHY = {"reason": "For the test"}


class OnlineExamples:
    async def _in_the_lobby(self):
        meet = await online_meet(self._owner, ["gomoku"])
        return meet, await meet.players(self._owner)

    async def _in_a_game(self):
        meet, players = await self._in_the_lobby()
        return meet, await paired(players, "gomoku")

    async def _after_a_game(self):
        """All that only read share one."""
        if not hasattr(self, "_finished_game"):
            meet, seats = await self._in_a_game()
            await play(seats, ["hh", "aa"])
            await seats[1].act("resign")
            await seats[0].counted()
            self._finished_game = meet, seats[0]
        return self._finished_game

    async def _as_its_player(self, game_field="", **fields):
        meet, player = await self._after_a_game()
        return (
            player.phone.director,
            meet.event_id,
            fields | ({game_field: player.game_id} if game_field else {}),
        )

    async def _as_referee(self, **fields):
        return self._owner, (await self._after_a_game())[0].event_id, fields

    async def get_lobby(self):
        return await self._as_its_player()

    stop_waiting = list_own_games = get_lobby

    async def ask_for_game(self):
        meet, (ann, _) = await self._in_the_lobby()
        return ann.phone.director, meet.event_id, {"room": "gomoku"}

    async def download_own_games(self):
        return await self._as_its_player(room="gomoku")

    async def report_game(self):
        meet, (black, _) = await self._in_a_game()
        return black.phone.director, meet.event_id, {"game": black.game_id, "text": "Stalls"}

    async def get_game(self):
        return await self._as_its_player("game_id")

    get_game_replay = get_game

    async def act_in_game(self):
        meet, (black, _) = await self._in_a_game()
        move = {"id": "k", "kind": "GAME_ACTION_KIND_MOVE", "text": "hh"}
        return black.phone.director, meet.event_id, {"game_id": black.game_id, **move}

    async def get_referee_desk(self):
        return await self._as_referee()

    list_online_games = list_suspicious_pairs = get_referee_desk

    async def rule_on_game(self):
        meet, (black, _) = await self._in_a_game()
        return self._owner, meet.event_id, {"game": black.game_id, "points": [2, 0], **WHY}

    async def bar_player(self):
        meet, _ = await self._in_the_lobby()
        return self._owner, meet.event_id, {"player_id": "p1", "barred": True, **WHY}

    async def close_game_report(self):
        meet, (black, _) = await self._in_a_game()
        await black("ReportGame", game=black.game_id, text="Stalls")
        return self._owner, meet.event_id, {"number": 1}
