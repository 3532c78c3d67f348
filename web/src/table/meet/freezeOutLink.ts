import { newId, Refusal } from "../../api";
import type { Problem } from "../../api/generated/common";
import { type Change, isPassRefused, type Store } from "../../link/link";
import type { Storable } from "../../link/store";
import { type Caller, type ContestCopy, ContestLink, type Draft } from "../../meet/contestLink";
import { type Course, courseOf, isDue, type Move, type Play } from "./course";
import { forgetLeftovers, withLeftovers } from "./leftovers";
import type { Entry } from "./replay";

export type Queued = Move & { id: string };

/** A move that the server refused, with those that were built on it. */
export interface Refused {
  problem: Problem;
  moves: Queued[];
  isRead?: boolean;
}

export interface FreezeOutCopy extends ContestCopy, Storable {
  waiting: Queued[];
  /** The latest first. */
  refused: Refused[];
}

export const EMPTY_FREEZE_OUT: FreezeOutCopy = { waiting: [], refused: [], clockOffsetMs: 0 };

const reportOf = ({ id, hand, step, ...move }: Queued): Draft =>
  "entry" in move
    ? { id, command: { ...move.entry, hand, step } }
    : { id, race: { winner_seats: move.race.winner_seats } };

/**
 * The freeze-out recorder's link. Each move names its hand and step, so one that another device has overtaken is
 * refused and never lands on the wrong moment.
 */
export class FreezeOutLink extends ContestLink<FreezeOutCopy, Queued> {
  constructor(client: Caller, eventId: string, copy: FreezeOutCopy, store: Store<FreezeOutCopy>) {
    super(client, eventId, withLeftovers(copy, eventId), store);
  }

  get course(): Course | undefined {
    const { view, waiting } = this.copy;
    return view && courseOf(view, waiting);
  }

  /** The leftovers go only once the store has them. */
  override start(): void {
    void this.change({ ...this.copy }).then(() => {
      if (!this.state.value.unsaved) forgetLeftovers(this.eventId);
    });
    super.start();
  }

  enter(entry: Entry): void {
    this.add({ entry });
  }

  race(level: number, winner_seats: number[]): void {
    this.add({ race: { level, winner_seats } });
  }

  /**
   * The refused moves that could follow on from where the final now stands. Later hands are offered only from
   * their opening, which the server holds against its stacks.
   */
  resendable({ moves }: Refused): Queued[] {
    const { course } = this;
    const startsAfresh = (move: Move, at: number) => !at || ("entry" in move && move.entry.kind === "open");
    const from = moves.findIndex((move, at) => course && isDue(course, move) && startsAfresh(move, at));
    return from < 0 ? [] : moves.slice(from);
  }

  resend(refused: Refused): void {
    const { copy } = this;
    const again = this.resendable(refused);
    const moves = refused.moves.filter((move) => !again.includes(move));
    const all = copy.refused.map((one) => (one === refused ? { ...one, moves, isRead: true } : one));
    this.change({ ...copy, waiting: [...copy.waiting, ...again], refused: all.filter((one) => one.moves.length) });
  }

  markRefusedAsRead(): void {
    this.change({ ...this.copy, refused: this.copy.refused.map((one) => ({ ...one, isRead: true })) });
  }

  protected override due(): Queued[] {
    return this.copy.waiting.slice(0, 1);
  }

  protected override async deliver([queued]: [Queued]): Promise<Change<FreezeOutCopy>> {
    try {
      const withView = await this.report(reportOf(queued));
      return (copy) => ({ ...withView(copy), waiting: copy.waiting.filter(({ id }) => id !== queued.id) });
    } catch (error) {
      // The moves outlive a pass: they are sent once the device has joined again.
      if (!(error instanceof Refusal) || error.isTemporary || isPassRefused({ trouble: error })) throw error;
      const problem = { code: error.code, message: error.message, details: error.details };
      return (copy) => ({ ...copy, waiting: [], refused: [{ problem, moves: copy.waiting }, ...copy.refused] });
    }
  }

  private add(play: Play): void {
    const { course, copy } = this;
    if (!course) return;
    const move = { ...play, id: newId(), hand: course.hand_number, step: course.step, atMs: this.now() };
    this.change({ ...copy, waiting: [...copy.waiting, move] });
  }
}
