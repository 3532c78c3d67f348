"""What a table's devices are told. It reads that table, and of the others only what is released."""

from typing import NamedTuple

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import floor_pb2 as flags
from evenhand_proto.v1 import results_pb2 as results
from evenhand_proto.v1 import table_pb2 as pb
from evenhand_recording.decisions import checks
from evenhand_recording.state import clocks, kinds
from evenhand_recording.state.hand import TableHand, marks_winners, standing
from evenhand_recording.state.points import average, cell, running_points, wait_reason
from evenhand_recording.state.results import wrong_winner_deals
from evenhand_recording.state.session import Session
from evenhand_recording.state.table import Table
from evenhand_recording.views.released_hands import deal_setup
from evenhand_rules.hand import BOARD_SIZE
from evenhand_runtime.errors import Forbidden
from evenhand_wire.hands import COMMAND_KINDS
from evenhand_wire.settings import session_rules_to_wire

_CALLS = frozenset(
    {flags.FLAG_KIND_CALL, flags.FLAG_KIND_DISPUTE, flags.FLAG_KIND_BOARD_DIFFERS, flags.FLAG_KIND_SEAL}
)


class Viewer(NamedTuple):
    # The id of its pass.
    device: str
    role: str = ""
    player_id: str = ""


def is_on(session: Session) -> bool:
    return session.phase not in (pb.PLAY_PHASE_UNSPECIFIED, pb.PLAY_PHASE_CLOSED)


def table_view(session: Session, number: int, device: str, known_setup: int = 0) -> pb.TableView:
    view = shared_view(session, number)
    if view.setup_revision != known_setup:
        view.MergeFrom(setup_view(session, number))
    view.MergeFrom(points_view(session, number))
    view.MergeFrom(own_view(session, number, Viewer(device)))
    return view


def own_view(session: Session, number: int, viewer: Viewer) -> pb.TableView:
    """What this viewer alone is told. It is built for each, and never goes to another."""
    table = session.tables.get(number)
    return pb.TableView(holds_table=table is not None and table.holder == viewer.device)


def setup_view(session: Session, number: int) -> pb.TableView:
    return pb.TableView(setup=table_setup(session, number) if number in session.tables else None)


def shared_view(session: Session, number: int) -> pb.TableView:
    """What all the table's screens are told, but for the set-up and the points."""
    view = pb.TableView(session=session.number, revision=session.revision(number), phase=session.phase)
    table = session.tables.get(number)
    if table is None:
        return view
    deal = session.next_deal(table)
    view.in_use, view.released_through = True, session.released
    view.setup_revision = session.setup_changes + table.setup_changes
    view.epoch, view.names_checked = table.epoch, table.names_checked
    view.director_called = any(flag.kind in _CALLS for flag in table.open_flags.values())
    view.wrong_winner_deals.extend(wrong_winner_deals(session, table))
    if deal <= session.rules.deals:
        view.deal, view.wait = deal, wait_reason(session, table, deal)
        view.seats.extend(session.roster.seats_taken(number, deal))
    for _, hand in sorted(table.hands.items()):
        if hand.status:
            view.marks.add(deal=hand.deal, status=hand.status, head=hand.head)
    if latest := shown_hand(session, table):
        view.hand.CopyFrom(hand_view(latest))
    if session.rules.phones:
        _add_phones(session, table, view)
    return view


def shown_hand(session: Session, table: Table) -> TableHand | None:
    """The one in play, or else the one before. On phones, no deal that is passed over hides a result."""
    for deal in range(session.next_deal(table), 0, -1):
        if (hand := table.hands.get(deal)) and (hand.is_opened if session.rules.phones else hand.status):
            return hand
    return None


def _add_phones(session: Session, table: Table, view: pb.TableView) -> None:
    phones, hand = view.phones, clocks.hand_in_play(session, table)
    phones.SetInParent()
    # A finalist has left, and this table has no more to play. Its players may have, at another.
    if not view.deal and session.rules.match_deals:
        last_match = session.rules.matches()[-1].start
        if session.released + 1 < last_match:
            view.deal, view.wait = last_match, pb.WAIT_REASON_NEW_MATCH
    phones.absent_seats.extend(session.absent_seats(table.number, view.deal))
    if hand is None:
        if view.deal and not view.wait:
            phones.next_deal_at_ms = clocks.next_deal_at_ms(session, table, view.deal)
    elif hand.engine and (legal := hand.engine.legal()):
        turn = phones.turn
        turn.kinds.extend(COMMAND_KINDS[kind] for kind in legal.kinds)
        turn.to_call, turn.min_to, turn.max_to = legal.to_call, legal.min_to, legal.max_to
        if not session.paused_at_ms and (stay := session.roster.owner(table.number, legal.seat, hand.deal)):
            turn.bank_starts_at_ms = clocks.bank_starts_at_ms(session, hand)
            turn.ends_at_ms = clocks.turn_ends_at_ms(session, hand, stay.player_id)


def points_view(session: Session, number: int) -> pb.TableView:
    view = pb.TableView()
    if table := session.tables.get(number):
        points, deal = running_points(session, table), min(session.next_deal(table), session.rules.deals)
        for stay in session.roster.at(number):
            if stay.covers(deal):
                known, pending = points[stay.player_id]
                view.points.add(
                    player_id=stay.player_id, seat=stay.seat, points=known, pending_averages=pending
                )
    return view


def points_basis(session: Session, view: pb.TableView, number: int) -> object:
    """Of a table whose shared view is `view`. While it stays equal, so does `points_view`."""
    table = session.tables.get(number)
    return table and (running_points(session, table), view.deal, view.setup_revision)


def table_setup(session: Session, number: int) -> pb.TableSetup:
    stays = session.roster.at(number)
    setup = pb.TableSetup(
        rules=session_rules_to_wire(session.rules),
        deals=[deal_setup(session, deal) for deal in range(1, session.rules.deals + 1)],
        seatings=[stay.seating() for stay in stays],
    )
    for player_id in dict.fromkeys(stay.player_id for stay in stays):
        if gone := session.roster.exits.get(player_id):
            # A finalist's last deal may be at another table, whose progress is not this one's to know.
            here = any(stay.player_id == player_id and stay.covers(gone.out_after) for stay in stays)
            out_after = gone.out_after if here else gone.published_out_after
            setup.exits.add(
                player_id=player_id,
                reason=gone.reason,
                decided_on_deal=gone.decided_on_deal,
                out_after=out_after,
            )
    return setup


def hand_view(hand: TableHand, every_card: bool = False) -> commands.TableHand:
    view = commands.TableHand.FromString(hand.encoded())
    view.deal, view.status, view.head = hand.deal, hand.status, hand.head
    if result := hand.result or hand.proposed:
        view.chips.extend(result.chips)
        view.averaged_seats.extend(result.averaged)
    if hand.engine and hand.engine.actor and hand.status == commands.HAND_STATUS_PLAYING:
        view.seat_to_act, view.clock_started_at_ms = hand.engine.actor, hand.moved_at_ms
    if hand.undo_count:
        kept = set(standing(view.entries))
        for position, entry in enumerate(view.entries):
            entry.undone = entry.command.kind in kinds.STEPS and position not in kept
    board, holes = hand.board, hand.holes
    # Only an undo can take back a card that the table was given.
    if hand.undo_count and not every_card:
        stand = [entry.command for entry in view.entries if not entry.undone]
        board = board[: _board_size(stand)]
        named = {command.seat for command in stand if command.kind == commands.COMMAND_KIND_SHOW}
        if not any(marks_winners(command) for command in stand):
            holes = tuple(held for held in holes if held[0] in named)
    view.board.extend(board)
    for seat, cards in holes:
        view.shown.add(seat=seat, cards=cards)
    return view


def _board_size(stand: list[commands.Command]) -> int:
    return BOARD_SIZE[sum(command.kind == commands.COMMAND_KIND_STREET_DEALT for command in stand)]


def hand_views(
    session: Session, number: int, deal: int, every_card: bool = False
) -> list[commands.TableHand]:
    hands = sorted(checks.require_table(session, number).hands.items())
    return [hand_view(hand, every_card) for key, hand in hands if deal in (0, key)]


def receipt(session: Session, number: int, command: commands.Command) -> commands.CommandReceipt:
    """Of an accepted command: the same however often, and however much later, it is asked for."""
    hand = session.tables[number].hands[command.deal]
    entries = hand.entries()
    position = len(entries) - 1
    while entries[position].command.id != command.id:
        position -= 1
    entry = entries[position]
    answer = commands.CommandReceipt(
        id=command.id, outcome=commands.COMMAND_OUTCOME_ACCEPTED, revision=entry.revision, chips=entry.chips
    )
    if command.kind == commands.COMMAND_KIND_SHOW:
        answer.cards.extend(dict(hand.holes).get(command.seat, ()))
    elif command.kind == commands.COMMAND_KIND_STREET_DEALT:
        size = _board_size([entries[kept].command for kept in standing(entries[: position + 1])])
        answer.cards.extend(hand.board[:size] if size <= len(hand.board) else ())
    return answer


def other_tables(session: Session, deal: int) -> list[pb.TableResult]:
    checks.require_opened(session)
    if not session.rules.tables_see_results or session.rules.scoreboard_hidden:
        raise Forbidden("results_hidden", "In this session tables do not see each other's results.")
    checks.require_released(session, deal)
    seats, tables = session.rules.seats, []
    for number in session.tables:
        row = pb.TableResult(table=number, kinds=[results.CELL_KIND_UNSPECIFIED] * seats, chips=[0] * seats)
        for stay in session.roster.at(number):
            kind, chips = cell(session, stay, deal)
            if kind:
                row.kinds[stay.seat - 1] = kind
                is_average = kind == results.CELL_KIND_AVERAGE
                row.chips[stay.seat - 1] = average(session, deal, stay.seat) if is_average else chips
        tables.append(row)
    return tables
