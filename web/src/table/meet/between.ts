// What happens between a freeze-out's hands (M2): the browser's copy of evenhand_rules.meet.freeze_out, so that the
// recorder plays on offline. course.test.ts holds it to the Python rules.
import type { FreezeOutLevel } from "../../api/generated/contest_settings";
import type { FreezeOutSeat, Positions, RaceOutcome, RacePlan } from "../../api/generated/contest_views";
import { sum } from "../betting/setup";

type Seats = readonly FreezeOutSeat[];

/** Of two out on one hand, the one who began it with more is placed higher. */
export function afterResults(seats: Seats, results: Record<number, number>, hand: number): FreezeOutSeat[] {
  const stackOf = ({ seat, stack }: FreezeOutSeat) => stack + (results[seat] ?? 0);
  const left = seats.filter(stackOf).length;
  const out = seats.filter((one) => one.stack && !stackOf(one));
  return seats.map((one) => {
    if (!one.stack) return one;
    if (stackOf(one)) return { ...one, stack: stackOf(one), place: left === 1 ? 1 : 0 };
    const above = left + out.filter(({ stack }) => stack > one.stack).length;
    return { ...one, stack: 0, place: above + 1, out_on_hand: hand };
  });
}

/** The dead-button rule. `smallBlindPlace` is where the last small blind fell, dead or not. Nothing for a winner. */
export function nextPositions(seats: Seats, last: Positions, smallBlindPlace: number): Positions | undefined {
  const playing = seats.filter(({ stack }) => stack).map(({ seat }) => seat);
  const after = (seat: number) => playing.find((other) => other > seat) ?? Math.min(...playing);
  const small = last.big_blind_seat;
  const big = after(small);
  if (playing.length < 2) return undefined;
  if (playing.length === 2) return { button: after(big), small_blind_seat: after(big), big_blind_seat: big };
  return { button: smallBlindPlace, small_blind_seat: playing.includes(small) ? small : 0, big_blind_seat: big };
}

/** For the first level whose smallest chip cannot make up every stack. Half a new chip rounds up. */
export function planRace(seats: Seats, levels: readonly FreezeOutLevel[]): RacePlan | undefined {
  const at = levels.findIndex(({ smallest_chip }) => seats.some(({ stack }) => stack % smallest_chip));
  const old = levels[at - 1]?.smallest_chip;
  const chip = levels[at]?.smallest_chip;
  if (!old || !chip) return undefined;
  const stakes = seats
    .filter(({ stack }) => stack % chip)
    .map(({ seat, stack }) => ({ seat, odd_chips: (stack % chip) / old }));
  const worth = sum(seats.map(({ stack }) => stack % chip));
  return { level: at + 1, new_chip: chip, stakes, chips_to_win: Math.round(worth / chip) };
}

/** Nobody is raced out. */
export function runRace(seats: Seats, { new_chip }: RacePlan, winner_seats: number[], after_hand: number) {
  const raced = ({ seat, stack }: FreezeOutSeat) =>
    stack - (stack % new_chip) + (winner_seats.includes(seat) ? new_chip : 0);
  const saved_seats = seats.filter((one) => one.stack && !raced(one)).map(({ seat }) => seat);
  const outcome: RaceOutcome = { after_hand, new_chip, cards: [], winner_seats, saved_seats };
  return { outcome, seats: seats.map((one) => ({ ...one, stack: one.stack && (raced(one) || new_chip) })) };
}
