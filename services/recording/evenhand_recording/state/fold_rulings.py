"""What a director's ruling, or an imported sheet, does to the session."""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256

from evenhand_proto.transport import enum_word
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import floor_pb2 as flags
from evenhand_proto.v1 import rulings_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.results_pb2 import EXIT_REASON_THREE_STACKS, EXIT_REASON_WITHDRAWN, TotalAdjustment
from evenhand_recording.state import exits, results
from evenhand_recording.state.fold_commands import enter
from evenhand_recording.state.hand import Result, Ruled, bare_result
from evenhand_recording.state.roster import Stay
from evenhand_recording.state.session import Session


def apply_ruling(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    session.rulings[ruling.id] = ruling.SerializeToString()
    kind = enum_word("RulingKind", pb.RulingKind.Name(ruling.kind))
    session.note(stamp, kind, ruling.table, ruling.deal, ruling.reason, **_details(session, ruling))
    _EFFECTS[ruling.kind](session, ruling, stamp)


def _details(session: Session, ruling: pb.Ruling) -> dict[str, object]:
    stays = session.roster.stays_of(ruling.player_id)
    details: dict[str, object] = {
        "through_deal": ruling.through_deal,
        "seat": ruling.seat or ruling.player.seat,
        "player_id": ruling.player_id or ruling.player.player_id,
        "player": stays[0].name if stays else ruling.player.name,
        "amount": ruling.amount,
        "team": ruling.team,
    }
    if ruling.kind == pb.RULING_KIND_SET_LEAD_LIMIT:
        details["lead_limit"] = str(ruling.lead_limit) if ruling.HasField("lead_limit") else "none"
    if ruling.kind == pb.RULING_KIND_CORRECT_HAND and ruling.deal <= session.released:
        before = session.result(ruling.table, ruling.deal)
        details["chips_before"] = " ".join(map(str, before.chips if before else ()))
        details["chips"] = " ".join(map(str, ruling.chips))
    return {name: value for name, value in details.items() if value}


def deals_of(ruling: pb.Ruling) -> range:
    return range(ruling.deal, (ruling.through_deal or ruling.deal) + 1)


def as_command(
    session: Session, ruling: pb.Ruling, kind: commands.CommandKind, deal: int
) -> commands.Command:
    """The ruling as an entry of the hand, so that a device can resend it to a restored server."""
    table = session.tables[ruling.table]
    hand = table.hands.get(deal)
    return commands.Command(
        id=f"ruling:{sha256(ruling.id.encode()).hexdigest()[:16]}",
        session=session.number,
        deal=deal,
        after=hand.head if hand else "",
        epoch=table.epoch,
        kind=kind,
        seat=ruling.seat,
    )


def _give_average(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    table = session.tables[ruling.table]
    is_foul = ruling.kind == pb.RULING_KIND_FOUL_DEAL
    for deal in deals_of(ruling):
        if is_foul or not session.has_finished(table, deal):
            status = commands.HAND_STATUS_FOULED if is_foul else commands.HAND_STATUS_SKIPPED
            enter(
                session, table, as_command(session, ruling, commands.COMMAND_KIND_FOULED, deal), stamp, True
            )
            results.give_average(session, table, deal, status, stamp)


def _kill(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    table, result = session.tables[ruling.table], session.result(ruling.table, ruling.deal)
    if result:
        averaged = bare_result(result.chips, result.played, [*result.averaged, ruling.seat])
        results.rule(session, table, ruling.deal, Ruled(commands.HAND_STATUS_RULED, averaged), stamp)
        return
    is_kill = ruling.kind == pb.RULING_KIND_KILL_HAND
    kind = commands.COMMAND_KIND_KILL if is_kill else commands.COMMAND_KIND_EXPOSED
    enter(session, table, as_command(session, ruling, kind, ruling.deal), stamp, True)


def _set_result(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    seats = session.roster.seats_taken(ruling.table, ruling.deal)
    ruled = Ruled(commands.HAND_STATUS_RULED, bare_result(ruling.chips, seats, ruling.averaged_seats))
    results.rule(session, session.tables[ruling.table], ruling.deal, ruled, stamp)


def _adjust(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    session.feed.advance(stamp.at_ms)
    session.feed.adjustments.append(
        TotalAdjustment(
            player_id=ruling.player_id,
            amount=ruling.amount,
            reason=ruling.reason,
            after_deal=session.released,
            at_ms=stamp.at_ms,
        )
    )


def _rule_on_exit(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    session.feed.advance(stamp.at_ms)
    session.changes += 1
    if ruling.kind == pb.RULING_KIND_WITHDRAW:
        exits.put_out(session, ruling.player_id, EXIT_REASON_WITHDRAWN, session.released)
        return
    if ruling.player_id not in session.feed.settled:
        session.feed.settled.append(ruling.player_id)
    if ruling.kind == pb.RULING_KIND_PUT_OUT:
        exits.put_out(session, ruling.player_id, EXIT_REASON_THREE_STACKS, session.released)
    elif ruling.kind == pb.RULING_KIND_REINSTATE:
        exits.reinstate(session, ruling.player_id)


def _rule_on_team(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    session.feed.advance(stamp.at_ms)
    session.changes += 1
    gone = session.roster.exits
    if ruling.kind == pb.RULING_KIND_REINSTATE_TEAM:
        for player_id in session.feed.withdrawn_teams.pop(ruling.team):
            if player_id in gone:
                exits.reinstate(session, player_id)
        return
    holders = (stay for stay in session.roster.stays if stay.last_deal == session.rules.deals)
    leaving = tuple(
        stay.player_id for stay in holders if stay.team == ruling.team and stay.player_id not in gone
    )
    session.feed.withdrawn_teams[ruling.team] = leaving
    for player_id in leaving:
        exits.put_out(session, player_id, EXIT_REASON_WITHDRAWN, session.released)


def reseat(session: Session, stays: list[Stay], stamp: Stamp) -> None:
    session.roster.replace(stays)
    session.feed.reseat(stamp.at_ms)
    session.changes += 1
    session.setup_changes += 1


def _reassign(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    """Results belong to seats, so the two players' results follow from their swapping them."""
    (own,) = session.roster.stays_of(ruling.player_id)
    other = session.roster.owner(ruling.table, ruling.seat, 1)
    moved = {own: own._replace(table=ruling.table, seat=ruling.seat)}
    if other:
        moved[other] = other._replace(table=own.table, seat=own.seat)
    reseat(session, [moved.get(stay, stay) for stay in session.roster.stays], stamp)


def _substitute(session: Session, ruling: pb.Ruling, stamp: Stamp) -> None:
    player = ruling.player
    first = session.first_unopened(session.tables[player.table])
    if (holder := session.roster.owner(player.table, player.seat, first)) and holder.first_deal == first:
        session.watched[holder.player_id] = first - 1
    stays = [
        stay._replace(last_deal=min(stay.last_deal, first - 1))
        if (stay.table, stay.seat) == (player.table, player.seat)
        else stay
        for stay in session.roster.stays
    ]
    new = Stay(
        player.player_id,
        player.name,
        player.team,
        player.table,
        player.seat,
        first,
        session.rules.deals,
        player.house,
    )
    reseat(session, [*stays, new], stamp)
    seated = {stay.player_id for stay in session.roster.stays}
    session.roster.exits = {key: gone for key, gone in session.roster.exits.items() if key in seated}
    session.feed.adjustments = [made for made in session.feed.adjustments if made.player_id in seated]


def _end_wait(session: Session, ruling: pb.Ruling, _: Stamp) -> None:
    table = session.tables[ruling.table]
    table.cleared_deal = session.next_deal(table)
    table.resolve_flags({flags.FLAG_KIND_SEAL})
    table.changes += 1


def _set_lead_limit(session: Session, ruling: pb.Ruling, _: Stamp) -> None:
    limit = ruling.lead_limit if ruling.HasField("lead_limit") else None
    session.rules = replace(session.rules, lead_limit=limit)
    session.changes += 1
    session.setup_changes += 1


_EFFECTS: dict[int, Callable[[Session, pb.Ruling, Stamp], None]] = {
    pb.RULING_KIND_FOUL_DEAL: _give_average,
    pb.RULING_KIND_SKIP_DEAL: _give_average,
    pb.RULING_KIND_EXPOSED_CARD: _kill,
    pb.RULING_KIND_KILL_HAND: _kill,
    pb.RULING_KIND_CORRECT_HAND: _set_result,
    pb.RULING_KIND_BARE_RESULT: _set_result,
    pb.RULING_KIND_ADJUST_TOTAL: _adjust,
    pb.RULING_KIND_WITHDRAW: _rule_on_exit,
    pb.RULING_KIND_LET_STAND: _rule_on_exit,
    pb.RULING_KIND_PUT_OUT: _rule_on_exit,
    pb.RULING_KIND_REINSTATE: _rule_on_exit,
    pb.RULING_KIND_WITHDRAW_TEAM: _rule_on_team,
    pb.RULING_KIND_REINSTATE_TEAM: _rule_on_team,
    pb.RULING_KIND_REASSIGN_SEAT: _reassign,
    pb.RULING_KIND_SUBSTITUTE: _substitute,
    pb.RULING_KIND_END_WAIT: _end_wait,
    pb.RULING_KIND_SET_LEAD_LIMIT: _set_lead_limit,
}


def paper_result(hand: pb.PaperHand) -> Result:
    return bare_result(hand.chips, hand.seats, hand.averaged_seats)


def apply_paper(session: Session, paper: PlayRecord.Paper, stamp: Stamp) -> None:
    session.papers[paper.id] = paper.summary.SerializeToString()
    for written in paper.summary.hands:
        table = session.tables[written.table]
        if written.verdict == pb.PAPER_VERDICT_NEW:
            ruled = Ruled(commands.HAND_STATUS_RULED, paper_result(written))
            results.rule(session, table, written.deal, ruled, stamp)
            if paper.stop_at_three_stacks:
                session.roster.void_once_out[written.table, written.deal] = ruled.result
            exits.let_hands_stand(session, table, written.deal, written.seats)
        elif written.verdict == pb.PAPER_VERDICT_DIFFERS:
            table.raise_flag(flags.FLAG_KIND_PAPER_DIFFERS, written.deal, stamp.at_ms)
    for gone in paper.summary.exits:
        if gone.out_after <= session.released:
            session.feed.advance(stamp.at_ms)
            session.changes += 1
        exits.put_out(session, gone.player_id, gone.reason, gone.out_after)
    verdicts = [written.verdict for written in paper.summary.hands]
    tables = {written.table for written in paper.summary.hands}
    counts = {
        "new": verdicts.count(pb.PAPER_VERDICT_NEW),
        "differing": verdicts.count(pb.PAPER_VERDICT_DIFFERS),
    }
    if paper.stop_at_three_stacks:
        counts["stop_at_three_stacks"] = True
    session.note(stamp, "paper_imported", tables.pop() if len(tables) == 1 else 0, 0, paper.reason, **counts)
