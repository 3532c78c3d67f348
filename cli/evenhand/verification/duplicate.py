"""A duplicate event: from the commitments, through the hands, to the final places."""

from collections.abc import Mapping, Sequence

from evenhand.verification.deals import check_deals
from evenhand.verification.journals import Journal
from evenhand.verification.play import PlayedSession, check_play
from evenhand.verification.progress import check_progress, scored
from evenhand.verification.report import Report, Stop
from evenhand.verification.showdowns import SHOW, wrong_showdown
from evenhand.verification.versions import numbers_in_files
from evenhand_dealing.archive import commitments_of
from evenhand_dealing.state import EventDeals
from evenhand_directing.archive.duplicate_files import commitments_file
from evenhand_directing.events.state import EventState
from evenhand_directing.running import plan
from evenhand_directing.running.scoring_terms import scoring_terms
from evenhand_directing.running.session import CLOSED, OPENING
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.results_pb2 import ResultsFeed
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_CLOSED
from evenhand_recording.state import Play
from evenhand_recording.views.feed import results_feed
from evenhand_recording.views.released_hands import released_hands
from evenhand_runtime.archive.documents import json_file
from evenhand_runtime.archive.files import MANIFEST
from evenhand_scoring import outcomes
from evenhand_scoring.files import results_file, score_sheet_file, standings_file
from evenhand_scoring.scoring_handlers import places_answer
from evenhand_wire.exports import hand_histories, published_deals
from evenhand_wire.member_numbers import Numbers, add_member_numbers
from evenhand_wire.settings import session_rules_from_wire


def check_duplicate(
    journals: Mapping[str, Journal], state: EventState, report: Report, _: list[EventState]
) -> dict[str, bytes]:
    dealt = journals.get("dealing/deals")
    deals = check_deals(dealt, state.creation.rehearsal, report) if dealt else EventDeals()
    files = {"commitments.json": commitments_file(commitments_of(deals))}
    closed = [number for number, session in state.sessions.items() if session.phase == CLOSED]
    _check_presence(journals, state, closed)
    played = {number: _check_session(journals, state, deals, number, report, files) for number in closed}
    check_progress(journals["directing/event"], played, report)
    feeds = [results_feed(session.play) for session in played.values()]
    if in_play := journals.get(f"recording/released-{len(closed) + 1}"):
        (feed,) = in_play.records()
        feeds.append(feed)
        report.notes.append(
            f"Session {feed.session} was in play. Its scores follow from the results of its "
            f"{feed.released_through} released deals, but its hands and cards are not here to be checked."
        )
    _check_house_players(feeds, state, report)
    if plan.event_status(state) != EVENT_STATUS_FINISHED:
        report.notes.append("The event had not finished when it was exported.")
    return files | (_score_files(feeds, state, numbers_in_files(state, report)) if feeds else {})


def _check_presence(journals: Mapping[str, Journal], state: EventState, closed: list[int]) -> None:
    wanted = {f"recording/session-{number}" for number in closed}
    if (latest := state.latest_started) and latest.phase not in (CLOSED, OPENING):
        wanted.add(f"recording/released-{latest.number}")
    if missing := sorted(wanted - journals.keys()):
        raise Stop(f"{MANIFEST}: it does not list journals/{missing[0]}.jsonl.")
    for name in journals.keys() - wanted:
        if name.startswith("recording/session-"):
            raise Stop(
                f"{journals[name].path}: the event's own journal does not say that this session closed."
            )


def _check_session(
    journals: Mapping[str, Journal],
    state: EventState,
    deals: EventDeals,
    number: int,
    report: Report,
    files: dict[str, bytes],
) -> PlayedSession:
    journal = journals[f"recording/session-{number}"]
    rules = session_rules_from_wire(plan.planned_session(state, number).rules)
    dealt = deals.ever_planned.get(number)
    if not dealt or not dealt.closed or (dealt.plan.seats, dealt.plan.deals) != (rules.seats, rules.deals):
        raise Stop(
            f"journals/dealing/deals.jsonl: it lacks the secrets of session {number} as it was played."
        )
    cards = published_deals(dealt.commitments(), rules)
    session = check_play(journal, cards, report)
    play = session.play
    if (play.number, play.phase) != (number, PLAY_PHASE_CLOSED):
        raise Stop(f"{journal.path}: it does not end with session {number} closed.")
    if play.rules.phones:
        _check_showdowns(journal, play, cards, report)
    released = (released_hands(play, deal.deal, with_shown_cards=False) for deal in cards)
    with journal.blamed():
        files[f"session-{number}.phhs"] = hand_histories(
            released, play.rules, cards, numbers_in_files(state, report)
        )
    files[f"deals-{number}.json"] = json_file([to_json(deal) for deal in cards])
    report.checked.update(sessions=1, deals=len(cards))
    return session


def _check_showdowns(journal: Journal, play: Play, cards: Sequence[DealCards], report: Report) -> None:
    for deal in cards:
        with journal.blamed():
            hands = released_hands(play, deal.deal, with_shown_cards=False).hands
        for hand in hands:
            where = f"{journal.path} (table {hand.table}, deal {deal.deal})"
            report.differences += [f"{where}: {fault}." for fault in wrong_showdown(hand, deal)]
            report.checked["showdowns"] += any(step.kind == SHOW for step in hand.steps)


def _check_house_players(feeds: list[ResultsFeed], state: EventState, report: Report) -> None:
    """The label takes a player out of the places (E7)."""
    for feed in feeds:
        for player in (seating.player for seating in feed.seatings):
            entry = state.roster.entries.get(player.player_id)
            if entry and entry.house != player.house:
                report.differences.append(
                    f"journals/recording/session-{feed.session}.jsonl: it disagrees with the entries on "
                    f"whether {player.name} is a house player."
                )


def _score_files(feeds: list[ResultsFeed], state: EventState, numbers: Numbers) -> dict[str, bytes]:
    latest, terms = scored(feeds), scoring_terms(state)
    placed = places_answer(latest, terms, outcomes.places(latest, terms.prizes), outcomes.awards(latest))
    parts = [(one, False) for one in latest.chain()] + [(latest, True)] * latest.is_night
    made = [
        file
        for one, whole_night in parts
        for file in (
            score_sheet_file(one, False, whole_night, numbers),
            standings_file(one, whole_night, numbers),
        )
    ]
    files = {file.name: file.content for file in (*made, results_file(latest, placed, numbers))}
    return files | {"places.json": json_file(to_json(add_member_numbers(placed, numbers)))}
