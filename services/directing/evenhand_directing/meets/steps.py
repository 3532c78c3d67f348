"""The steps of a contest's life. Each gives the records to add, none on a repeat, or refuses."""

from collections.abc import Sequence

from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import digest
from evenhand_directing.meets import finalists
from evenhand_directing.meets.state import DRAWN, FINISHED, LIVE, ContestLife
from evenhand_directing.running.draws import SEED_BYTES
from evenhand_proto.v1.contest_records_pb2 import ContestDraw, ContestOutcome
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.contest_views_pb2 import ContestView
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_rules.competition.lots import Lots
from evenhand_rules.meet import formats
from evenhand_rules.meet.contest import RULES_EDITION
from evenhand_rules.refusals import Illegal
from evenhand_runtime.errors import Conflict, Invalid, NotFound
from evenhand_wire.contests import to_wire


def contest_of(state: EventState) -> ContestLife:
    if not state.contest:
        raise NotFound("not_a_contest", "This event is not a qualifier or a final of a meet.")
    return state.contest


def _unstarted_final(state: EventState) -> ContestLife:
    contest = contest_of(state)
    if not contest.is_final:
        raise Conflict("not_a_final", "A qualifier has no finalists and no draw.")
    if contest.started_at_ms:
        raise Conflict("play_has_started", "Play has started.")
    return contest


def tables(contest: ContestLife, players: int) -> int:
    try:
        return contest.rules.tables(players)
    except Illegal as misfit:
        raise Conflict(misfit.code, f"No draw can be made: {misfit.message}.", **misfit.details) from None


def set_settings(state: EventState, wanted: formats.ContestSettings) -> list[EventRecord]:
    contest = contest_of(state)
    held = contest.rules
    if (wanted.discipline, wanted.format) != (held.discipline, held.format):
        raise Conflict("format_fixed", "A contest keeps its discipline and its format.")
    if getattr(wanted, wanted.format) != getattr(held, held.format):
        if contest.started_at_ms and contest.is_final:
            raise Conflict("play_has_started", "Play has started. Only the final's day can change now.")
        if contest.phase == FINISHED:
            raise Conflict("contest_finished", "The contest has finished. The director can reopen it.")
    return [] if wanted == held else [EventRecord(contest_settings_set=to_wire(ContestSettings, wanted))]


def take_finalists(
    state: EventState, qualified: ContestOutcome, ladder: Sequence[Entry]
) -> list[EventRecord]:
    """A repeat changes nobody's place."""
    contest = contest_of(state)
    # A list that was emptied is taken afresh.
    if contest.finalists == qualified and state.roster.entries:
        return finalists.relist_reserves(state, ladder)
    _unstarted_final(state)
    entries = finalists.entry_list(state.roster, contest, len(qualified.places), ladder)
    return [
        EventRecord(finalists_taken=qualified),
        EventRecord(entries_set=EventRecord.EntryList(entries=entries)),
    ]


def by_lot(seed: str, player_ids: Sequence[str]) -> list[str]:
    return Lots(seed, 1).order("numbers", player_ids)


def draw(state: EventState, in_hall: Sequence[str], replaces: ContestDraw | None = None) -> list[EventRecord]:
    contest, players = _unstarted_final(state), state.roster.playing()
    tables(contest, len(players))
    held = list(contest.draw.player_ids) if contest.draw else []
    if replaces is not None and held and held not in (list(replaces.player_ids), list(in_hall)):
        raise Conflict("numbers_changed", "Other numbers have been drawn meanwhile. Look at them first.")
    if in_hall:
        if sorted(in_hall) != sorted(players):
            raise Invalid("other_players", f"The draw must name each of the {len(players)} players once.")
        drawn = ContestDraw(player_ids=in_hall)
    else:
        secret = state.creation.rehearsal_secret or state.creation.draw_secret
        seed = digest(f"draw {contest.settings.discipline} {contest.draws} {secret}")[:SEED_BYTES].hex()
        drawn = ContestDraw(player_ids=by_lot(seed, players), seed=seed)
    return [] if drawn == contest.draw else [EventRecord(contest_drawn=drawn)]


def start(state: EventState) -> list[EventRecord]:
    contest = contest_of(state)
    if contest.started_at_ms:
        return []
    if contest.is_final and contest.phase != DRAWN:
        raise Conflict("numbers_not_drawn", "Draw the players' numbers first.")
    return [EventRecord(contest_started=True, rules_edition=RULES_EDITION if contest.is_final else 0)]


def finish(state: EventState, play: ContestView) -> list[EventRecord]:
    if contest_of(state).phase == FINISHED:
        return []
    if contest_of(state).phase != LIVE:
        raise Conflict("contest_not_started", "The director has not started the contest.")
    if not play.decided:
        raise Conflict("not_decided", "There are games still to be played.")
    return [EventRecord(contest_finished=ContestOutcome(places=play.places))]


def reopen(state: EventState) -> list[EventRecord]:
    return [EventRecord(contest_reopened=True)] if contest_of(state).phase == FINISHED else []
