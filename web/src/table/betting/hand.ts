import { type Action, type Kind, type Phase, type Played, RIVER } from "./actions";
import { objection } from "./legality";
import { type Chips, postForcedBets, type Setup, seatsAfter, sum } from "./setup";

/** A hand in play: whose turn it is, and where the chips are. Change it only through `apply`. */
export class Hand {
  phase: Phase = "betting";
  street = 0;
  actor?: number;
  readonly chips: Map<number, Chips>;
  houseMoney: number;
  bigBlindAnte: number;
  /** The bet to match, and the least that a raise adds to it. */
  price: number;
  fullRaise: number;
  /** Clockwise from the left of the button. */
  live: number[];
  readonly shown: number[] = [];
  readonly mucked: number[] = [];
  readonly exposed: number[] = [];
  readonly acted = new Set<number>();
  readonly actions: Action[] = [];
  readonly log: Played[] = [];
  private lastRaiser?: number;
  private waiting: number[];

  constructor(
    readonly setup: Setup,
    actions: readonly Action[] = [],
  ) {
    const forced = postForcedBets(setup);
    this.chips = forced.chips;
    this.houseMoney = forced.houseMoney;
    this.bigBlindAnte = forced.bigBlindAnte;
    this.price = setup.bigBlind;
    this.fullRaise = setup.bigBlind;
    this.live = seatsAfter(setup, setup.button);
    this.waiting = seatsAfter(setup, setup.bigBlindSeat).filter((seat) => this.getsTurn(seat));
    this.passTurn();
    for (const action of actions) this.apply(action);
  }

  at(seat: number): Chips {
    const chips = this.chips.get(seat);
    if (!chips) throw new Error(`Seat ${seat} is empty.`);
    return chips;
  }

  /** Everything that has left the stacks, this round's bets and house money included. */
  get pot(): number {
    return sum([...this.chips.values()].map(({ bet, paid }) => bet + paid)) + this.houseMoney + this.bigBlindAnte;
  }

  /** For the rest of the hand, so that cards may be shown even with streets still to deal. */
  get bettingIsOver(): boolean {
    return this.phase === "dealing" ? this.withChips().length < 2 : this.phase !== "betting";
  }

  /** Who has yet to show or muck, the last raiser first. */
  get toShow(): number[] {
    if (!this.bettingIsOver || this.phase === "uncontested") return [];
    const order = this.lastRaiser ? seatsAfter(this.setup, this.lastRaiser - 1) : this.live;
    return order.filter((seat) => this.live.includes(seat) && !this.shown.includes(seat));
  }

  /** A copy with further actions. */
  after(...actions: Action[]): Hand {
    return new Hand(this.setup, [...this.actions, ...actions]);
  }

  apply(action: Action): void {
    const code = objection(this, action);
    if (code) throw new Error(`${action.kind} by seat ${action.seat} is not legal: ${code}`);
    this.actions.push(action);
    const { kind, seat } = action;
    if (kind === "deal") this.openStreet();
    else if (["check", "call", "bet", "raise", "all_in"].includes(kind)) this.putIn(action);
    else this.showOrDrop(kind, seat);
  }

  private note(kind: Kind, seat: number, more: Partial<Played> = {}): void {
    this.log.push({ kind, seat, street: this.street, amount: 0, allIn: false, automatic: false, ...more });
  }

  private putIn({ kind, seat, amount }: Action): void {
    const player = this.at(seat);
    const allInTo = player.bet + player.stack;
    const total = kind === "all_in" ? allInTo : amount || Math.min(this.price, allInTo);
    player.stack = allInTo - total;
    player.bet = total;
    this.acted.add(seat);
    const allIn = total === allInTo;
    if (total > this.price) {
      this.note(this.price ? "raise" : "bet", seat, { amount: total, allIn });
      this.fullRaise = Math.max(this.fullRaise, total - this.price);
      this.price = total;
      this.lastRaiser = seat;
      const others = seatsAfter(this.setup, seat).filter((other) => other !== seat && this.live.includes(other));
      this.waiting = others.filter((other) => this.getsTurn(other));
    } else {
      this.note(kind === "check" ? kind : "call", seat, { amount: kind === "check" ? 0 : total, allIn });
      this.waiting.shift();
    }
    this.passTurn();
  }

  private showOrDrop(kind: Kind, seat: number): void {
    this.note(kind, seat);
    if (kind === "show") {
      this.shown.push(seat);
      return;
    }
    if (kind === "muck") this.mucked.push(seat);
    if (kind === "exposed") this.leaveToHouse(seat);
    if (!this.live.includes(seat)) return;
    this.live = this.live.filter((other) => other !== seat);
    this.waiting = this.waiting.filter((other) => other !== seat);
    if (this.phase === "betting") this.passTurn();
    else if (this.live.length === 1) this.phase = "uncontested";
  }

  private leaveToHouse(seat: number): void {
    const player = this.at(seat);
    this.exposed.push(seat);
    this.houseMoney += player.paid + player.bet;
    player.paid = 0;
    player.bet = 0;
    if (seat !== this.setup.bigBlindSeat) return;
    this.houseMoney += this.bigBlindAnte;
    this.bigBlindAnte = 0;
  }

  private openStreet(): void {
    this.street += 1;
    this.note("deal", 0);
    const able = this.withChips();
    if (able.length < 2) {
      this.closeRound();
      return;
    }
    this.phase = "betting";
    this.lastRaiser = undefined;
    this.waiting = able;
    this.actor = able[0];
  }

  private passTurn(): void {
    for (let seat = this.waiting[0]; seat && this.live.length > 1; seat = this.waiting[0]) {
      if (this.setup.absent?.includes(seat)) {
        this.note("fold", seat, { automatic: true });
        this.live = this.live.filter((other) => other !== seat);
      } else if (this.hasSomethingToDecide(seat)) {
        this.actor = seat;
        return;
      }
      this.waiting.shift();
    }
    this.closeRound();
  }

  private getsTurn(seat: number): boolean {
    return this.at(seat).stack > 0 || !!this.setup.absent?.includes(seat);
  }

  private hasSomethingToDecide(seat: number): boolean {
    const { bet } = this.at(seat);
    return this.live.some((other) => other !== seat && (this.at(other).stack > 0 || this.at(other).bet > bet));
  }

  private withChips(): number[] {
    return this.live.filter((seat) => this.at(seat).stack > 0);
  }

  private closeRound(): void {
    const [highest = 0, called = 0] = [...this.chips.values()].map(({ bet }) => bet).sort((a, b) => b - a);
    for (const player of this.chips.values()) {
      const uncalled = player.bet === highest ? highest - called : 0;
      player.stack += uncalled;
      player.paid += player.bet - uncalled;
      player.bet = 0;
    }
    this.actor = undefined;
    this.price = 0;
    this.fullRaise = this.setup.bigBlind;
    this.acted.clear();
    this.waiting = [];
    if (this.live.length === 1) this.phase = "uncontested";
    else this.phase = this.street === RIVER ? "showdown" : "dealing";
  }
}

/** Whether all that is left is the result. */
export const isPlayedOut = (hand: Hand) =>
  hand.phase === "uncontested" || (hand.phase === "showdown" && !hand.toShow.length);
