"""How an event goes from session to session.

| Rule | Where |
|---|---|
| C2 the ladder, club events, T4 stages | ladder.py |
| C1 empty seats | places.py |
| C3 draws, C9 the round robin | draws.py, lots.py, opponents.py, clubmates.py |
| T1 team seatings, T4 groups | team_draws.py |
| N1, N2 a club night's rounds | club_night.py |
| C12 replacements | cuts.py |
| C10 final places, prizes | placings.py |
| S2 a season's points | seasons.py |
"""

from evenhand_rules.competition.cuts import Qualifier, next_field, next_teams
from evenhand_rules.competition.draws import draw_players
from evenhand_rules.competition.ladder import MIN_PLAYERS, FieldError, PlannedSession, plan_sessions
from evenhand_rules.competition.places import Place, Seating, empty_seats
from evenhand_rules.competition.placings import final_places, prize_shares
from evenhand_rules.competition.team_draws import draw_teams

__all__ = [
    "MIN_PLAYERS",
    "FieldError",
    "Place",
    "PlannedSession",
    "Qualifier",
    "Seating",
    "draw_players",
    "draw_teams",
    "empty_seats",
    "final_places",
    "next_field",
    "next_teams",
    "plan_sessions",
    "prize_shares",
]
