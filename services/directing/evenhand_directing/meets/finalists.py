"""A final's entry list from its qualifier's ladder (M1). What the director did to the list is kept."""

from collections.abc import Iterable, Sequence
from itertools import count

from evenhand_directing.events.entry_lists import checked_entry
from evenhand_directing.events.roster import GONE, PLAYING, RESERVE, Roster, copy_of
from evenhand_directing.events.state import EventState
from evenhand_directing.meets.state import ContestLife, tags_of
from evenhand_proto.v1.contest_records_pb2 import ContestOutcome
from evenhand_proto.v1.contest_views_pb2 import LadderRow
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry, EntryStatus
from evenhand_proto.v1.meets_pb2 import FinalistsPreview
from evenhand_rules.meet.entrants import entry_of
from evenhand_rules.meet.names import with_tag

RESERVES = 20


def as_entries(rows: Sequence[LadderRow], meet: EventState) -> list[Entry]:
    """One who is entered in the meet comes as they are there now, even if they have since withdrawn."""
    entries = []
    for row in rows:
        if not (entered := meet.roster.entries.get(entry_of(row.player_id))):
            entries.append(checked_entry(Entry(name=row.name, team=row.team, id=row.player_id), False))
            continue
        entries.append(copy_of(entered))
        entries[-1].player_id, entries[-1].ladder_id = "", row.player_id
        entries[-1].id = meet.number_of(entered.player_id)
    return entries


def entry_list(roster: Roster, contest: ContestLife, places: int, ladder: Sequence[Entry]) -> list[Entry]:
    """Wild cards are added to the `places` as far as the final can seat them, and else take the last ones."""
    ranked = _on_ladder(roster, contest, ladder)
    own = _own_entries(roster, contest, places)
    qualified = {entry.player_id for entry in ranked[:places]}
    wild_cards = [one for one in own if one.status == PLAYING and one.player_id not in qualified]
    wanted = places + len(wild_cards)
    size = next((size for size in range(wanted, places, -1) if contest.seats(size)), places)
    in_line = _without([one for one in ranked if one.status not in GONE], wild_cards)
    cut = max(0, size - len(wild_cards))
    listed = [*_as(PLAYING, in_line[:cut]), *wild_cards, *_as(RESERVE, in_line[cut : cut + RESERVES])]
    others = [one for one in roster.entries.values() if one.status in GONE or one in own]
    others += (one for one in ranked if one.status in GONE and one.player_id not in roster.entries)
    return [*listed, *_without(others, listed)]


def relist_reserves(state: EventState, ladder: Sequence[Entry]) -> list[EventRecord]:
    """Until the final starts, its reserves are those next on the ladder, and then the director's own."""
    roster, contest = state.roster, state.contest
    if not contest or contest.finalists is None or contest.started_at_ms:
        return []
    held = [one for one in roster.entries.values() if one.status == RESERVE]
    placed = [one for one in roster.entries.values() if one.status != RESERVE]
    ranked = [one for one in _on_ladder(roster, contest, ladder) if one.status not in GONE]
    in_line = _without(ranked, placed)[:RESERVES]
    own = [one for one in held if one.player_id not in contest.ladder_ids]
    reserves = _as(RESERVE, [*in_line, *_without(own, in_line)])
    return [] if reserves == held else [EventRecord(reserves_listed=EventRecord.EntryList(entries=reserves))]


def preview(state: EventState, qualified: ContestOutcome, records: Sequence[EventRecord]) -> FinalistsPreview:
    """What these records of taking the finalists would do."""
    listed = next((one.entries_set.entries for one in records if one.HasField("entries_set")), None)
    if listed is None or not state.contest:
        return FinalistsPreview()
    ladder_ids = state.contest.ladder_ids
    tags = tags_of(state.roster.entries | {one.player_id: one for one in listed})
    before = [state.roster.entries[player_id] for player_id in state.roster.playing()]
    after = [one for one in listed if one.status == PLAYING]
    best_ids = {place.player_id for place in qualified.places}
    best = [one for one in listed if (one.ladder_id or ladder_ids.get(one.player_id, one.id)) in best_ids]
    own = [one for one in after if one in before and one.player_id not in ladder_ids]

    def names(entries: Iterable[Entry]) -> list[str]:
        return [with_tag(one.name, tags[one.player_id]) for one in entries]

    incoming, outgoing = names(_without(after, before)), names(_without(before, after))
    return FinalistsPreview(
        incoming=incoming,
        outgoing=outgoing,
        wild_cards=names(_without(own, best)),
        passed_over=names(_without(best, after)),
        cancels_draw=bool(state.contest.draw and (incoming or outgoing)),
    )


def _on_ladder(roster: Roster, contest: ContestLife, ladder: Sequence[Entry]) -> list[Entry]:
    """An entry for each row. One that is listed already keeps its id, its status and any correction."""
    known = {contest.ladder_ids.get(key, entry.id): entry for key, entry in roster.entries.items()}
    known.pop("", None)
    entries, newcomers = [], count()
    for given in ladder:
        listed = known.pop(given.ladder_id, None) or known.pop(given.id, None)
        entries.append(copy_of(listed or given))
        entries[-1].player_id = listed.player_id if listed else roster.next_id(next(newcomers))
        if given.ladder_id:
            entries[-1].ladder_id = given.ladder_id
    return entries


def _own_entries(roster: Roster, contest: ContestLife, places: int) -> list[Entry]:
    """A loaded list that fills most places was meant as the field, not as wild cards, and gives way."""
    loaded = contest.loaded_ids.intersection(roster.playing())
    replaced = contest.loaded_ids if 2 * len(loaded) > places else set()
    return [
        one for key, one in roster.entries.items() if key not in contest.ladder_ids and key not in replaced
    ]


def _without(entries: Iterable[Entry], others: Iterable[Entry]) -> list[Entry]:
    left_out = {one.player_id for one in others}
    return [one for one in entries if one.player_id not in left_out]


def _as(status: EntryStatus, entries: Iterable[Entry]) -> list[Entry]:
    copies = list(map(copy_of, entries))
    for entry in copies:
        entry.status = status
    return copies
