"""The score sheet, the standings and the results workbook, as files."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.scoring_pb2 import GetPlacesResponse
from evenhand_proto.v1.scoring_views_pb2 import PlayerStanding
from evenhand_rules.competition.placings import Line
from evenhand_rules.scoring import ClubStanding, Row, Sheet, TeamStanding, nearest
from evenhand_rules.scoring.club import night_after, night_sheet
from evenhand_scoring.night import round_scores
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.standings import player_standings
from evenhand_scoring.team_standings import team_standings
from evenhand_sheets import (
    CSV_MEDIA_TYPE,
    XLSX_MEDIA_TYPE,
    Worksheet,
    score_worksheet,
    write_score_sheet,
    write_xlsx,
)
from evenhand_wire.member_numbers import NO_NUMBERS, Numbers

NUMBER_HEADER = "Member number"


def score_sheet_file(
    session: ScoredSession, as_xlsx: bool, whole_night: bool = False, numbers: Numbers = NO_NUMBERS
) -> File:
    name = _name(session, whole_night)
    sheet, deals = (_night_sheet(session), 0) if whole_night else (session.sheet(), session.rules.deals)
    sheet = _numbered_sheet(sheet, numbers)
    if as_xlsx:
        content = write_xlsx([score_worksheet(sheet, deals=deals)])
        return File(name=f"{name}.xlsx", media_type=XLSX_MEDIA_TYPE, content=content)
    return File(name=f"{name}.csv", media_type=CSV_MEDIA_TYPE, content=write_score_sheet(sheet, deals))


def standings_file(session: ScoredSession, whole_night: bool = False, numbers: Numbers = NO_NUMBERS) -> File:
    lines = session.night(session.released).standings if whole_night else _own_lines(session)
    numbered = (
        line if isinstance(line, TeamStanding) else replace(line, row=_numbered_row(line.row, numbers))
        for line in lines
    )
    items = ",\n".join(f"  {json.dumps(line.as_json(), ensure_ascii=False)}" for line in numbered)
    name = f"{_name(session, whole_night)}.json"
    return File(name=name, media_type="application/json", content=f"[\n{items}\n]\n".encode())


def _numbered_row(row: Row, numbers: Numbers) -> Row:
    return replace(row, member_number=numbers[row.player_id]) if row.player_id in numbers else row


def _numbered_sheet(sheet: Sheet, numbers: Numbers) -> Sheet:
    return Sheet(tuple(_numbered_row(row, numbers) for row in sheet.rows))


def _with_numbers(worksheet: Worksheet, player_ids: Iterable[str], numbers: Numbers) -> Worksheet:
    """A last column, so that the others stay where programs expect them. None if it would be empty."""
    column = [numbers.get(player_id) for player_id in player_ids]
    if not any(column):
        return worksheet
    rows = [[*row, number] for row, number in zip(worksheet.rows, column, strict=True)]
    return Worksheet(worksheet.title, [*worksheet.headers, NUMBER_HEADER], rows)


def _name(session: ScoredSession, whole_night: bool) -> str:
    return "club" if whole_night else f"session-{session.results.session}"


def _own_lines(session: ScoredSession) -> Sequence[Line | ClubStanding]:
    """Without earlier sessions' team scores or club totals, as that is what the session's sheet gives."""
    through = session.released
    if session.is_night:
        return night_after(session.tally(through), through).standings
    return (
        session.team_tally(through).standings(through) if session.rules.scoring.by_teams else session.lines()
    )


def _night_sheet(latest: ScoredSession) -> Sheet:
    return night_sheet([session.tally(session.released) for session in latest.chain()])


def results_file(latest: ScoredSession, placed: GetPlacesResponse, numbers: Numbers = NO_NUMBERS) -> File:
    worksheets = [*_places(placed, latest.rules.scoring.by_teams, numbers)]
    if latest.is_night:
        sheet = _numbered_sheet(_night_sheet(latest), numbers)
        worksheets += [_night_worksheet(latest, numbers), score_worksheet(sheet, "Night's sheet")]
    else:
        for one, following in pairwise(latest.chain()):
            followed = ScoredSession(one.results, one.previous, following.results)
            worksheets += _session_worksheets(followed, numbers)
        worksheets += _session_worksheets(latest, numbers)
    return File(name="results.xlsx", media_type=XLSX_MEDIA_TYPE, content=write_xlsx(worksheets))


def _night_worksheet(latest: ScoredSession, numbers: Numbers) -> Worksheet:
    """Everyone, with or without a place. Rounded, the rounds' scores may miss the total by a point."""
    rounds, sessions = round_scores(latest, latest.released), range(1, latest.results.session + 1)
    rows: list[list[str | int | None]] = []
    players = [line for _, line in player_standings(latest, latest.released)]
    for line in players:
        own = rounds.get(line.player_id, [])
        scores = {one.session: nearest(Fraction(one.score)) for one in own if one.deals}
        note = "house player" if line.house else None if line.rank else "too few deals"
        standing = (line.rank or None, line.name, line.deals_played, line.total)
        rows.append([*standing, *map(scores.get, sessions), sum(one.adjustment for one in own), note])
    headers = ["Rank", "Player", "Deals", "Total", *(f"Round {number}" for number in sessions)]
    night = Worksheet("Night", [*headers, "Adjustment", "Note"], rows)
    return _with_numbers(night, (line.player_id for line in players), numbers)


def _places(placed: GetPlacesResponse, by_teams: bool, numbers: Numbers) -> Iterator[Worksheet]:
    title = "Final places" if placed.complete else "Places so far"
    prize = f"Prize ({placed.prize_unit})" if placed.prize_unit else "Prize"
    if by_teams:
        yield Worksheet(
            title,
            ["Place", "Team", "Last session", "Match points", "Chips", prize],
            [[p.place, p.name, p.session, p.match_points, p.total, p.prize or None] for p in placed.places],
        )
        awards = [(award.place, award.name, award.team, award.margin) for award in placed.awards]
        awarded = Worksheet("Individual awards", ["Place", "Player", "Team", "Margin"], awards)
        yield _with_numbers(awarded, (award.player_id for award in placed.awards), numbers)
    else:
        places = Worksheet(
            title,
            ["Place", "Player", "Team", "Last session", "Rank", "Total", "Margin", prize],
            [
                [p.place, p.name, p.team, p.session, p.rank, p.total, p.margin, p.prize or None]
                for p in placed.places
            ],
        )
        yield _with_numbers(places, (place.player_id for place in placed.places), numbers)
    if won := placed.category_awards:
        rows = [(one.category, one.place, one.name, one.team, one.prize or None) for one in won]
        categories = Worksheet("Categories", ["Category", "Place", "Player", "Team", prize], rows)
        yield _with_numbers(categories, (one.player_id for one in won), numbers)


def _session_worksheets(session: ScoredSession, numbers: Numbers) -> Iterator[Worksheet]:
    title = f"Session {session.results.session}"
    if teams := team_standings(session, session.released):
        yield Worksheet(
            f"{title} teams",
            ["Group", "Rank", "Team", "Match points", "Chips", "Session's match points", "Session's chips"],
            [
                [t.group, t.rank, t.team, t.match_points, t.chips, t.session_match_points, t.session_chips]
                for t in teams
            ],
        )
    players = [standing for _, standing in player_standings(session, session.released)]
    if session.is_final:
        rows = [(line.rank, line.name, line.team, line.total, line.points) for line in players]
        standings = Worksheet(title, ["Rank", "Player", "Team", "Total", "Net chips"], rows)
    else:
        standings = _seat_groups(title, players)
    yield _with_numbers(standings, (line.player_id for line in players), numbers)
    yield score_worksheet(_numbered_sheet(session.sheet(), numbers), f"{title} sheet", session.rules.deals)


def _seat_groups(title: str, players: Sequence[PlayerStanding]) -> Worksheet:
    headers = ["Seat", "Rank", "Player", "Team", "Table", "Points", "Carry-over", "Adjustment", "Total"]
    rows: list[list[str | int | None]] = [
        [
            *(line.seat, line.rank, line.name, line.team, line.table),
            *(line.points, line.carry_over, line.adjustment, line.total, line.margin),
            line.out_after if line.HasField("out_after") else None,
            "yes" if line.advances else None,
        ]
        for line in players
    ]
    return Worksheet(title, [*headers, "Margin", "Out after deal", "Advances"], rows)
