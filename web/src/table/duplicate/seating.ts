import type { PlayerExit, Seating } from "../../api/generated/results";
import type { SessionRules } from "../../api/generated/settings";
import type { TableSetup } from "../../api/generated/table";
import type { Setup } from "../betting/setup";
import type { Names } from "../play/wording";

export type SessionSetup = TableSetup & { rules: SessionRules };

const covers = (seating: Seating, deal: number) => seating.first_deal <= deal && deal <= (seating.last_deal || deal);

export const seatingsOn = (setup: TableSetup, deal: number) =>
  setup.seatings.filter((seating) => covers(seating, deal));

/** Those who are out are included, as a hand that they were dealt still stands. */
export function namesOn(setup: TableSetup, deal: number): Names {
  return Object.fromEntries(seatingsOn(setup, deal).map(({ player }) => [player?.seat, player?.name]));
}

export function exitOf(setup: TableSetup, playerId?: string): PlayerExit | undefined {
  return setup.exits.find((exit) => exit.player_id === playerId);
}

export const lastDealOf = (exit: PlayerExit) => exit.out_after ?? exit.decided_on_deal;

export function seatsTakenOn(setup: TableSetup, deal: number): number[] {
  const isIn = ({ player }: Seating) => {
    const exit = exitOf(setup, player?.player_id);
    return !exit || deal <= lastDealOf(exit);
  };
  return seatingsOn(setup, deal)
    .filter(isIn)
    .map(({ player }) => player?.seat ?? 0)
    .sort((a, b) => a - b);
}

/** D1 to D4: the button and blinds go by seat number, whoever sits there. */
export function handSetup(
  { rules, deals }: SessionSetup,
  deal: number,
  seats: readonly number[],
  absent: readonly number[],
): Setup {
  const { button = 1, small_blind = 0, big_blind = 0 } = deals.find((each) => each.deal === deal) ?? {};
  const smallBlindSeat = rules.seats === 2 ? button : (button % rules.seats) + 1;
  return {
    stacks: Object.fromEntries(seats.map((seat) => [seat, rules.stack])),
    button,
    smallBlindSeat,
    bigBlindSeat: (smallBlindSeat % rules.seats) + 1,
    smallBlind: small_blind,
    bigBlind: big_blind,
    smallestChip: rules.smallest_chip,
    betting: rules.betting === "unspecified" ? "no_limit" : rules.betting,
    absent,
  };
}
