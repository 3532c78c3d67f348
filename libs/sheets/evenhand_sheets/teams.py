"""A team's name, which is typed once for each of its players and so not always alike."""

from evenhand_rules.meet.names import name_key
from evenhand_sheets.grid import Row
from evenhand_sheets.table import Table


class TeamNames:
    """Gives `red`, `Red.` and `Ｒｅｄ` the spelling that came first, with a warning."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._first: dict[str, str] = {}

    def read(self, row: Row) -> str:
        team = self._table.text(row, "team")
        key = name_key(team)
        first = self._first.setdefault(key, team) if key else team
        if first != team:
            self._table.warn(
                "team_respelled", '"{value}" is read as the team "{team}"', row, "team", team=first
            )
        return first
