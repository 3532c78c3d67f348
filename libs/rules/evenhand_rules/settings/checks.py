"""The limits on settings, and the error that names the one at fault."""

MAX_PLAYERS = 5_000
MAX_TEAMS = 200
MAX_SEATS = 10
MAX_DEALS = 200
MAX_SESSIONS = 20
# Of a club night: some twenty hours of play.
MAX_ROUNDS = 100
MAX_CHIPS = 10**9
# Times the largest seat group, this still fits the integers that a browser holds exactly.
MAX_STEP = 10**12
MINUTES_A_DAY = 24 * 60


class SettingsError(ValueError):
    def __init__(self, setting: str, problem: str) -> None:
        super().__init__(f"{setting} {problem}")
        self.setting = setting
        self.problem = problem


def require(holds: bool, setting: str, problem: str) -> None:
    if not holds:
        raise SettingsError(setting, problem)


def within(setting: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        raise SettingsError(setting, f"must be from {least:,} to {most:,}, not {value:,}")


def each_within(owner: object, **ranges: tuple[int, int]) -> None:
    for setting, (least, most) in ranges.items():
        within(setting, getattr(owner, setting), least, most)
