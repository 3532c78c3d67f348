// The table's display in a session on phones. It lies in the middle of the table, so each seat faces its player.
import type { Turn } from "../../api/generated/table";
import { Cards, type DrawnSeat, Seat, useNow, words } from "../../ui";
import type { Desk } from "../duplicate/desk";
import { type Replayed, replay } from "../duplicate/replay";
import { namesOn, seatingsOn } from "../duplicate/seating";
import type { Situation } from "../duplicate/situation";
import { boardOf, drawSeat } from "../play/HandTable";
import { Clock } from "../play/Turn";
import { Caption } from "./Caption";
import { useReveal } from "./useReveal";
import "./flatTable.css";

const t = words({
  table: ["The table", "牌桌"],
  away: ["Away", "暂离"],
  timedOut: ["Out of time", "超时"],
  bank: ["Bank {seconds}", "备用时间 {seconds}"],
  inBank: ["Bank", "备用时间"],
});

// Clockwise, as seen from above.
const SIDES = ["near", "left", "far", "right"] as const;
const SEATS_A_SIDE: Record<number, number[]> = {
  2: [1, 0, 1, 0],
  3: [1, 1, 0, 1],
  4: [1, 1, 1, 1],
  5: [2, 1, 1, 1],
  6: [2, 1, 2, 1],
  7: [3, 1, 2, 1],
  8: [3, 1, 3, 1],
  9: [4, 1, 3, 1],
  10: [4, 1, 4, 1],
};

function hasTimedOut({ hand, steps }: Replayed, seat: number): boolean {
  const last = steps.filter(({ command }) => command.seat === seat).at(-1)?.command;
  const street = hand?.log.filter((played) => played.seat === seat).at(-1)?.street;
  return last?.kind === "time_called" || (!!last?.timed_out && street === hand?.street);
}

function seatsOf({ view, setup, current }: Situation, shown?: Replayed): DrawnSeat[] {
  const deal = shown?.hand ? shown.deal : (current?.deal ?? setup.rules.deals);
  const [names, seatings] = [namesOn(setup, deal), seatingsOn(setup, deal)];
  return Array.from({ length: setup.rules.seats }, (_, index) => {
    const seat = index + 1;
    const drawn: DrawnSeat = shown?.hand
      ? drawSeat({ ...shown, hand: shown.hand, names, seatCount: setup.rules.seats }, seat)
      : { seat, name: view.seats.includes(seat) ? names[seat] : undefined };
    if (drawn.name === undefined) return drawn;
    const isAway = view.phones?.absent_seats.includes(seat);
    return {
      ...drawn,
      house: seatings.some(({ player }) => player?.seat === seat && player.house),
      note: isAway ? t("away") : shown && hasTimedOut(shown, seat) ? t("timedOut") : drawn.note,
      toAct: !!view.phones?.turn && view.hand?.seat_to_act === seat,
    };
  });
}

export function FlatTable({ desk, situation }: { desk: Desk; situation: Situation }) {
  const { view, setup, isOffline } = situation;
  const { clockOffsetMs } = desk.link.copy;
  const { hand: stored, isRevealing } = useReveal(view, clockOffsetMs);
  const shown = stored && replay({ session: view.session, deal: stored.deal, stored, extra: [] }, setup);
  const seats = seatsOf(situation, shown);
  const turn = !isOffline && view.phones?.turn;
  const caption = <Caption {...{ situation, shown, isRevealing, clockOffsetMs }} />;
  const unplaced = [...seats];
  return (
    <section class="flat" aria-label={t("table")}>
      <div class="flat-felt">
        <div class="flat-middle">
          <div class="flat-far" aria-hidden="true">
            {caption}
          </div>
          <div class="flat-board">
            <Cards cards={shown?.hand ? boardOf(shown.hand, shown.cards) : []} twoWay />
          </div>
          <div class="flat-near">{caption}</div>
        </div>
        {SIDES.map((side, index) => (
          <ol key={side} class={`flat-side flat-side-${side}`}>
            {unplaced.splice(0, SEATS_A_SIDE[seats.length]?.[index]).map((seat) => (
              <Seat key={seat.seat} {...seat} hasButton={seat.seat === shown?.hand?.setup.button}>
                {seat.toAct && turn && (
                  <TurnClock turn={turn} seconds={setup.rules.action_seconds} clockOffsetMs={clockOffsetMs} />
                )}
              </Seat>
            ))}
          </ol>
        ))}
      </div>
    </section>
  );
}

/** The turn's own time, and then the bank's (E3). */
function TurnClock({ turn, seconds, clockOffsetMs }: { turn: Turn; seconds: number; clockOffsetMs: number }) {
  const nowMs = useNow(250) + clockOffsetMs;
  if (!turn.ends_at_ms) return null;
  const bankSeconds = Math.ceil((turn.ends_at_ms - turn.bank_starts_at_ms) / 1000);
  const isInBank = bankSeconds > 0 && nowMs >= turn.bank_starts_at_ms;
  const endsAtMs = (isInBank ? turn.ends_at_ms : turn.bank_starts_at_ms) - clockOffsetMs;
  return (
    <>
      <Clock endsAtMs={endsAtMs} seconds={isInBank ? bankSeconds : seconds} />
      {bankSeconds > 0 && <span class="flat-bank">{isInBank ? t("inBank") : t("bank", { seconds: bankSeconds })}</span>}
    </>
  );
}
