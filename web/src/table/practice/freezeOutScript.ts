import { afterResults, nextPositions } from "../meet/between";
import { nextSetup, replay, type Seating } from "../meet/replay";
import { commandOf } from "../play/commands";
import { type Entered, readHand, type WrittenHand } from "./script";

const STACKS = [12_000, 3000, 18_500, 7500, 9000, 10_000];
const LEVEL = { small_blind: 100, big_blind: 200, smallest_chip: 100, ante: 0, big_blind_ante: 0 };

// A flop to enter; a side pot that the second-best hand wins; then three pots, and a player is out.
const HANDS: WrittenHand[] = [
  { calls: "500 >2 fold call deal check 600 fold", board: "Kd 7s 2c", shown: {} },
  {
    calls: "fold 600 fold all_in fold call call deal check 2000 all_in call show show show deal deal",
    board: "Qh 9c 4d 3s Js",
    shown: { 2: "As Ah", 4: "Ks Qd", 6: "Qc 8c" },
  },
  {
    calls: "all_in call all_in fold all_in fold call show show show show deal deal deal",
    board: "Th 8h 3c Ad 5s",
    shown: { 6: "7c 7d", 1: "Js Jd", 2: "Ac Qs", 4: "Ks Kc" },
  },
];

/** The hand that the freeze-out's own rules make of these entries. */
export function replayPractice(seating: Seating, entered: readonly Entered[]) {
  const entries = entered.map((action) => ({ ...commandOf(action), cards: action.cards }));
  return replay(seating, [{ kind: "open", level: 1 }, ...entries]);
}

function readFinal() {
  let seating: Seating = {
    settings: { stack: 10_000, betting: "no_limit", levels: [{ ...LEVEL, minutes: 0, break_minutes: 0 }] },
    seats: STACKS.map((stack, at) => ({ seat: at + 1, player_id: "", stack, place: 0, out_on_hand: 0 })),
    positions: { button: 1, small_blind_seat: 2, big_blind_seat: 3 },
  };
  return HANDS.map((written, index) => {
    const { positions } = seating;
    const setup = nextSetup(seating, 1);
    if (!setup || !positions) throw new Error("The practice final is over before its last hand.");
    const scripted = { ...readHand(setup, written, true), seating };
    const entered = scripted.calls.flatMap((call) => call.actions);
    const seats = afterResults(seating.seats, replayPractice(seating, entered)?.results ?? {}, index + 1);
    seating = { ...seating, seats, positions: nextPositions(seats, positions, positions.small_blind_seat) };
    return scripted;
  });
}

/** Stacks carry on from hand to hand. */
export const FREEZE_OUT_SCRIPT = readFinal();
