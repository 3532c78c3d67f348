"""The sessions that a field plays (C1, C2, C9, T1, T4), each with its complete rules."""

from dataclasses import dataclass, replace
from typing import Any

from evenhand_rules.settings import (
    MAX_DEALS,
    MAX_PLAYERS,
    MAX_TEAMS,
    EventKind,
    EventSettings,
    LadderSettings,
    Scoring,
    SessionRules,
    Stage,
)

MIN_PLAYERS = 6
MIN_TEAMS = 2


class FieldError(ValueError):
    """These entrants cannot play under these settings."""


@dataclass(frozen=True, slots=True)
class PlannedSession:
    number: int
    players: int
    tables: int
    rules: SessionRules


def plan_sessions(settings: EventSettings, entrants: int) -> list[PlannedSession]:
    """`entrants` counts teams in a team cup, and players otherwise."""
    if settings.kind is EventKind.CLUB_NIGHT:
        raise FieldError("a club night is planned round by round")
    if settings.kind is EventKind.TEAM_CUP:
        plan = _team_cup(settings, entrants)
    elif not MIN_PLAYERS <= entrants <= MAX_PLAYERS:
        raise FieldError(f"an event takes {MIN_PLAYERS} to {MAX_PLAYERS:,} players, not {entrants:,}")
    elif settings.kind is EventKind.CLUB or entrants <= settings.ladder.quarter_final.players:
        plan = _club_event(settings, entrants)
    else:
        plan = _championship(settings, entrants)
    return [*plan[:-1], _with(plan[-1], last=True)]


def round_up(count: int, size: int) -> int:
    """How many of `size` it takes to hold `count`."""
    return -(-count // size)


def whole_orbits(deals: int, seats: int) -> int:
    """The deals of the fewest whole orbits that make so many."""
    return min(round_up(deals, seats), MAX_DEALS // seats) * seats


def largest_table_size(players: int, most_seats: int) -> int | None:
    """C2, N2: two or more in every seat group and at every table, and at most one empty seat a table."""
    for seats in range(most_seats, 1, -1):
        tables = round_up(players, seats)
        empty = tables * seats - players
        if empty <= tables and min(tables, seats) - (empty > 0) >= 2:
            return seats
    return None


def _championship(settings: EventSettings, players: int) -> list[PlannedSession]:
    ladder = settings.ladder
    plan: list[PlannedSession] = []

    def add(stage: Stage, players: int, seats: int, deals: int, **rules: Any) -> None:
        number = len(plan) + 1
        if number > ladder.opening_sessions:
            plan[-1] = _with(plan[-1], advance=players // plan[-1].rules.seats, next_places=players)
        rules = rules or _ranked_by_seat(settings, number)
        plan.append(planned_session(settings, number, stage, players, seats, deals, **rules))

    for _ in range(ladder.opening_sessions):
        add(Stage.QUALIFYING, players, ladder.seats, ladder.deals)
    while plan[-1].tables > ladder.halve_above_tables:
        half = round_up(plan[-1].tables, 2) * ladder.seats
        if half <= ladder.quarter_final.players:
            break
        add(Stage.QUALIFYING, half, ladder.seats, ladder.deals)
    for stage, size in ((Stage.QUARTER_FINAL, ladder.quarter_final), (Stage.SEMI_FINAL, ladder.semi_final)):
        add(stage, size.players, size.seats, size.deals)
    plan[-1] = _with(plan[-1], next_carry_over_step=0)
    final = {"scoring": Scoring.ROUND_ROBIN, "match_deals": ladder.match_deals, "next_carry_over_step": 0}
    add(Stage.FINAL, ladder.finalists, 2, sum(ladder.match_deals), **final)
    return plan


def _club_event(settings: EventSettings, players: int) -> list[PlannedSession]:
    seats = _club_table_size(settings.ladder, players)
    deals = whole_orbits(settings.ladder.deals, seats)
    return [
        planned_session(
            settings, number, Stage.CLUB, players, seats, deals, **_ranked_by_seat(settings, number)
        )
        for number in range(1, settings.ladder.opening_sessions + 1)
    ]


def _club_table_size(ladder: LadderSettings, players: int) -> int:
    # Two full tables' worth gives every seat a rival. At tables of two, an odd player would sit alone.
    if (
        (kept := ladder.kept_seats)
        and kept <= ladder.seats
        and players >= 2 * kept
        and (kept, players % 2) != (2, 1)
    ):
        return kept
    if seats := largest_table_size(players, ladder.seats):
        return seats
    raise FieldError(f"{players:,} players cannot all have an opponent at tables of {ladder.seats}")


def _team_cup(settings: EventSettings, teams: int) -> list[PlannedSession]:
    cup = settings.teams
    least = max(MIN_TEAMS * cup.groups, cup.finalists)
    if not least <= teams <= MAX_TEAMS:
        raise FieldError(f"this team cup takes {least} to {MAX_TEAMS} teams, not {teams:,}")
    groups = tuple(round_up(teams - group, cup.groups) for group in range(cup.groups))
    stages = [(Stage.TEAM_ROUND, groups)] * cup.sessions
    stages += [(Stage.TEAM_FINAL, (cup.finalists,))] * (cup.final_sessions if cup.finalists else 0)
    plan = []
    for number, (stage, sizes) in enumerate(stages, 1):
        seats = min(cup.team_size, *sizes)
        session = planned_session(
            settings, number, stage, sum(sizes) * seats, seats, cup.deals, scoring=cup.scoring
        )
        session = _with(session, next_carry_over_step=0, group_tables=sizes if len(sizes) > 1 else ())
        if number == cup.sessions and cup.finalists:
            session = _with(session, advance=cup.finalists // cup.groups, next_places=cup.finalists)
        plan.append(_with(session, scoreboard_hidden=cup.hide_last_session and number == len(stages)))
    return plan


def _ranked_by_seat(settings: EventSettings, number: int) -> dict[str, Any]:
    return {
        "three_stack": settings.three_stack if number >= settings.three_stack_from_session else None,
        "carry_over_step": settings.carry_over.step_into(number),
        "next_carry_over_step": settings.carry_over.step_into(number + 1),
        "carry_over_counts_all": settings.carry_over.counts_all,
    }


def planned_session(
    settings: EventSettings, number: int, stage: Stage, players: int, seats: int, deals: int, **scoring: Any
) -> PlannedSession:
    play, phones = settings.play, settings.phones_in(number)
    level_deals = play.heads_up_level_deals if seats == 2 else play.level_deals
    rules = SessionRules(
        stage=stage,
        seats=seats,
        deals=deals,
        stack=play.stack,
        smallest_chip=play.smallest_chip,
        blind_levels=play.blind_levels,
        level_deals=round_up(level_deals, seats) * seats,
        betting=play.betting,
        action_seconds=play.action_seconds,
        planned_minutes=round_up(deals * play.planned_minutes, play.planned_deals),
        lead_limit=0 if phones and phones.remote else play.lead_limit,
        wait_alert_seconds=play.wait_alert_seconds,
        recorder_may_confirm=play.recorder_may_confirm,
        players_may_confirm=play.players_may_confirm,
        tables_see_results=play.tables_see_results,
        provisional_minutes=play.provisional_minutes,
        tie_breaks=settings.tie_breaks,
        phones=phones,
        **scoring,
    )
    return PlannedSession(number, players, round_up(players, seats), rules)


def _with(session: PlannedSession, **rules: Any) -> PlannedSession:
    return replace(session, rules=replace(session.rules, **rules))
