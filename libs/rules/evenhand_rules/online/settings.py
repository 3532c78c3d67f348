"""Every number of rules O."""

from dataclasses import dataclass

from evenhand_rules.settings.checks import MAX_CHIPS, MAX_SEATS, each_within, require

HOUR_SECONDS = 3_600


@dataclass(frozen=True, slots=True)
class Terms:
    """O2. A limit of 0 on a move is none."""

    main_seconds: int = 600
    byo_yomi_seconds: int = 0
    periods: int = 0
    move_seconds: int = 0
    take_backs: int = 0
    chat: bool = False

    def __post_init__(self) -> None:
        each_within(
            self,
            main_seconds=(0 if self.periods else 1, 3 * HOUR_SECONDS),
            byo_yomi_seconds=(1 if self.periods else 0, 300),
            periods=(0, 10),
            move_seconds=(0, HOUR_SECONDS),
            take_backs=(0, 5),
        )


@dataclass(frozen=True, slots=True)
class OnlineSettings:
    terms: Terms = Terms()
    games_a_day: int = 3
    win_points: int = 2
    draw_points: int = 1
    terms_seconds: int = 60
    first_move_seconds: int = 60
    forgiven_ms: int = 1_000
    komi_halves: int = 15
    marking_seconds: int = 180
    forbidden_moves: bool = False
    turn_seconds: int = 30
    bank_seconds: int = 0
    time_outs: int = 2
    base_points: int = 6
    kitty_face_up: bool = True
    table_players: int = 6
    fewest_players: int = 3
    table_wait_seconds: int = 60
    orbits: int = 2
    small_blind: int = 25
    big_blind: int = 50
    stack: int = 10_000
    next_hand_seconds: int = 8

    def __post_init__(self) -> None:
        each_within(
            self,
            games_a_day=(1, 1_000),
            win_points=(1, 1_000),
            draw_points=(0, self.win_points - 1),
            terms_seconds=(1, 600),
            first_move_seconds=(1, 600),
            forgiven_ms=(0, 5_000),
            komi_halves=(0, 41),
            marking_seconds=(1, HOUR_SECONDS),
            turn_seconds=(1, 600),
            bank_seconds=(0, HOUR_SECONDS),
            time_outs=(1, 10),
            base_points=(1, 100),
            table_players=(2, MAX_SEATS),
            fewest_players=(2, self.table_players),
            table_wait_seconds=(0, 600),
            orbits=(1, 10),
            big_blind=(1, MAX_CHIPS),
            small_blind=(1, self.big_blind),
            stack=(self.big_blind, 1_000_000),
            next_hand_seconds=(0, 60),
        )
        require(self.komi_halves % 2 == 1, "komi_halves", "must be odd, as a game of Go cannot be drawn")


STANDARD = {
    "holdem": OnlineSettings(turn_seconds=45, bank_seconds=60),
    "dou_dizhu": OnlineSettings(),
    "go": OnlineSettings(Terms(20 * 60, byo_yomi_seconds=30, periods=3)),
    "xiangqi": OnlineSettings(Terms(15 * 60, move_seconds=60)),
    "gomoku": OnlineSettings(),
}
