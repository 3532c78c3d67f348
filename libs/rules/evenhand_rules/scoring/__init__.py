"""Scores a session from its results. `evenhand score` and the scoring service both come here.

| Rule | Where |
|---|---|
| D6 averages, C7 recorded decisions | tally.py |
| C4 ranks, C5 carry-over, C2 the cut | standings.py |
| C6 three stacks, C7 the wait | three_stack.py |
| C8 ties across a cut | tie_breaks.py |
| C9 the final, C12 leaving it | final.py |
| T2, T3, T4 | teams.py |
| N3 the club night | club.py |
"""

from evenhand_rules.scoring.club import ClubStanding
from evenhand_rules.scoring.exact import mean, nearest
from evenhand_rules.scoring.final import FinalStanding
from evenhand_rules.scoring.scored import (
    Scored,
    score_club,
    score_final,
    score_session,
    score_teams,
    sheet_rules,
)
from evenhand_rules.scoring.sheet import NEVER, Cell, IgnoredResults, Mark, Row, Sheet, SheetError
from evenhand_rules.scoring.standings import Standing
from evenhand_rules.scoring.tally import Tally
from evenhand_rules.scoring.teams import TeamStanding
from evenhand_rules.scoring.three_stack import must_wait

__all__ = [
    "NEVER",
    "Cell",
    "ClubStanding",
    "FinalStanding",
    "IgnoredResults",
    "Mark",
    "Row",
    "Scored",
    "Sheet",
    "SheetError",
    "Standing",
    "Tally",
    "TeamStanding",
    "mean",
    "must_wait",
    "nearest",
    "score_club",
    "score_final",
    "score_session",
    "score_teams",
    "sheet_rules",
]
