"""The previews of a season's ranking and of a career, each from the document that the page shows."""

from evenhand_display.fanout.document import Json
from evenhand_display.previews.events import with_podium
from evenhand_display.previews.preview import Preview, Row
from evenhand_display.previews.words import Words, signed
from evenhand_wire.member_numbers import HIDDEN_NAME


def ranking(page: Json, say: Words) -> Preview:
    season = page["season"]
    whole = Preview(season["name"], page["federation"]["name"], say("season_ranking", **season))
    rows = (
        Row(row["standing"]["rank"], row["member"]["name"] or HIDDEN_NAME, _points(row["standing"]))
        for row in page["rows"]
    )
    return with_podium(whole, rows, say)


def career(page: Json, say: Words) -> Preview:
    shown = page["career"]
    state, figures = say("career"), [(say("events_played"), str(len(shown["results"])))]
    if shown["seasons"]:
        newest = shown["seasons"][0]
        standing = newest["standing"]
        state = newest["name"]
        figures = [(say("rank"), f"{standing['rank']:,}"), (say("points"), _points(standing))]
    # A provisional one says little, and a preview has no room to say so.
    if (form := shown.get("form")) and not form["provisional"]:
        figures.append((say("form"), signed(form["mean"])))
    return Preview(shown["member"]["name"], page["federation"]["name"], state, figures=tuple(figures))


def _points(standing: Json) -> str:
    return f"{standing['points']:,.2f}"
