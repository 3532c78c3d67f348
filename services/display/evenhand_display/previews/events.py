"""The previews of an event's pages, each from the document that the page shows."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from evenhand_display.fanout.document import Json
from evenhand_display.previews.preview import Preview, Row
from evenhand_display.previews.words import WORDS, Words, plain, signed

PODIUM = 3
BY_MATCH_POINTS = ("match_points", "seat_points")


def event(page: Json, say: Words) -> Preview:
    head = page["event"]
    status = head["status"] if head["status"] in ("live", "finished") else "coming"
    starts = [each["starts_at_ms"] for each in head["sessions"].values() if each["starts_at_ms"]]
    zone = ZoneInfo(head["time_zone"] or "UTC")
    day = datetime.fromtimestamp(min(starts) / 1000, zone).date().isoformat() if starts else ""
    warning = say("rehearsal") if head["rehearsal"] else ""
    state = _joined(say(status), day, head["venue"])
    return Preview(head["name"], head["federation_name"], state, warning=warning)


def places(page: Json, say: Words) -> Preview:
    if "places" not in page:
        return event(page, say)
    head = page["event"]
    by_match_points = any(each["scoring"] in BY_MATCH_POINTS for each in head["sessions"].values())

    def figure(entrant: Json) -> str:
        if by_match_points:
            return plain(entrant["match_points"])
        return signed(entrant["total" if head["kind"] in ("team_cup", "club_night") else "margin"])

    rows = (
        Row(each["place"], each["name"] or each["team"], figure(each))
        for each in page["places"]["entrants"]
        if each["place"] <= PODIUM
    )
    return with_podium(replace(event(page, say), state=say("places")), rows, say)


def standings(page: Json, say: Words) -> Preview:
    whole = event(page, say)
    session = page["event"]["sessions"].get(str(page.get("session")))
    if not session or (not session["opened_at_ms"] and session["session"] == 1):
        return whole
    whole = replace(whole, state=_progress(session, "standings" in page, say))
    if not session["shown"]:
        return whole
    table = page["standings"]
    players = table["players"].values()
    if table["teams"]:
        return _teams(whole, table["teams"].values(), session, say)
    if len(table["mean_totals"]) > 1:  # Seat groups are ranked apart.
        margins = ((row["total"] - table["mean_totals"][str(row["seat"])], row["name"]) for row in players)
        best = tuple(Row(0, name, signed(margin)) for margin, name in sorted(margins, reverse=True)[:PODIUM])
        return replace(whole, state=_joined(whole.state, say("best_margins")), rows=best)
    if seat := int(next(iter(table["mean_totals"]), 0)):
        whole = replace(whole, state=_joined(whole.state, say("seat", seat=seat)))
    return with_podium(whole, (Row(row["rank"], row["name"], signed(row["total"])) for row in players), say)


def _teams(whole: Preview, teams: Iterable[Json], session: Json, say: Words) -> Preview:
    def row(team: Json) -> Row:
        by_match_points = session["scoring"] in BY_MATCH_POINTS
        figure = plain(team["match_points"]) if by_match_points else signed(team["chips"])
        return Row(team["rank"], team["team"], figure)

    if len({team["group"] for team in teams}) == 1:
        return with_podium(whole, map(row, teams), say)
    leaders = (row(team) for team in teams if team["rank"] == 1)
    return with_podium(replace(whole, state=_joined(whole.state, say("group_leaders"))), leaders, say)


def player(page: Json, say: Words) -> Preview:
    session = page["event"]["sessions"][str(page["session"])]
    state = _progress(session, "scorecard" in page, say)
    whole = replace(
        event(page, say), title=page["player"]["name"], context=page["event"]["name"], state=state
    )
    if "scorecard" not in page or not session["shown"]:
        return whole
    own, is_night = page["scorecard"]["standing"], session["scoring"] == "seat_means"
    rank = say("seat_rank", seat=own["seat"]) if own["seat"] and not is_night else say("rank")
    last = ("deals_played", str(own["deals_played"])) if is_night else ("margin", signed(own["margin"]))
    figures = (rank, str(own["rank"] or "–")), (say("total"), signed(own["total"])), (say(last[0]), last[1])
    return replace(whole, figures=figures)


def meet(page: Json, say: Words) -> Preview:
    whole = event(page, say)
    rows = [
        Row(row["rank"], row["name"], f"{row['gold']} / {row['silver']} / {row['bronze']}")
        for row in page["meet"]["medal_table"]
    ]
    return with_podium(replace(whole, state=say("medals")), rows, say) if rows else whole


def contest(page: Json, say: Words) -> Preview:
    view = page["contest"]
    names = {each["player_id"]: each["name"] for each in view.get("setup", {}).get("players", ())}
    rows = (
        Row(each["place"], names[each["player_id"]]) for each in view["places"] if each["player_id"] in names
    )
    return with_podium(event(page, say), rows, say)


def with_podium(whole: Preview, rows: Iterable[Row], say: Words) -> Preview:
    best = sorted((row for row in rows if 0 < row.place <= PODIUM), key=lambda row: row.place)
    more = len(best) - PODIUM
    return replace(whole, rows=tuple(best[:PODIUM]), footnote=say("tied", count=more) if more > 0 else "")


def _progress(session: Json, is_shown: bool, say: Words) -> str:
    name = say(session["stage"] if session["stage"] in WORDS else "session", session=session["session"])
    if not is_shown:
        return _joined(name, say("held_back" if session["opened_at_ms"] else "not_started"))
    if session["complete"]:
        return _joined(name, say("official"))
    return _joined(name, say("after_deal", **session) if session["shown"] else say("live"))


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
