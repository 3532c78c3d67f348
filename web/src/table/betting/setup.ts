export const MAX_SEATS = 10;

export interface Setup {
  /** By seat, for the occupied seats only. */
  stacks: Record<number, number>;
  button: number;
  /** Left out for a dead small blind. The house posts a blind that falls on an empty seat (D4). */
  smallBlindSeat?: number;
  bigBlindSeat: number;
  smallBlind: number;
  bigBlind: number;
  smallestChip: number;
  betting: "no_limit" | "pot_limit" | "pot_limit_preflop";
  ante?: number;
  bigBlindAnte?: number;
  absent?: readonly number[];
}

/** The felt's three zones: the stack, this round's bet, and earlier bets with the ante. */
export interface Chips {
  stack: number;
  bet: number;
  paid: number;
}

/** The occupied seats, clockwise from the left of `seat`. */
export function seatsAfter(setup: Setup, seat: number): number[] {
  const distance = (other: number) => (other - seat - 1 + MAX_SEATS) % MAX_SEATS;
  return Object.keys(setup.stacks)
    .map(Number)
    .sort((a, b) => distance(a) - distance(b));
}

/** Antes, then blinds, then the big-blind ante; each takes what the player has left (H4). */
export function postForcedBets(setup: Setup) {
  const chips = new Map<number, Chips>();
  for (const [seat, stack] of Object.entries(setup.stacks)) {
    const ante = Math.min(stack, setup.ante ?? 0);
    chips.set(Number(seat), { stack: stack - ante, bet: 0, paid: ante });
  }
  const take = (player: Chips, amount: number) => {
    const taken = Math.min(player.stack, amount);
    player.stack -= taken;
    return taken;
  };
  let houseMoney = 0;
  for (const [seat, amount] of [
    [setup.smallBlindSeat, setup.smallBlind],
    [setup.bigBlindSeat, setup.bigBlind],
  ] as const) {
    if (seat === undefined) continue;
    const player = chips.get(seat);
    if (player) player.bet = take(player, amount);
    else houseMoney += amount;
  }
  const bigBlind = chips.get(setup.bigBlindSeat);
  return { chips, houseMoney, bigBlindAnte: bigBlind ? take(bigBlind, setup.bigBlindAnte ?? 0) : 0 };
}

export const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);
