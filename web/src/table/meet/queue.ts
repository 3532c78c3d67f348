import { newId, Refusal } from "../../api";
import type { Problem } from "../../api/generated/common";
import { type ContestLink, type Draft, pause } from "../../meet/link";
import { type Observable, remembered } from "../../ui";
import { type Course, courseOf, isDue, type Move, type Play } from "./course";
import type { Entry } from "./replay";

export type Queued = Move & { id: string };

/** A move that the server refused, with those that were built on it. */
export interface Refused {
  problem: Problem;
  moves: Queued[];
  isRead?: boolean;
}

const reportOf = ({ id, hand, step, ...move }: Queued): Draft =>
  "entry" in move
    ? { id, command: { ...move.entry, hand, step } }
    : { id, race: { winner_seats: move.race.winner_seats } };

export const isPassRefused = (error: unknown) => error instanceof Refusal && [401, 403].includes(error.status);

/**
 * The recorder's moves on their way to the server, kept on the device until they are acknowledged. Each names
 * its hand and step, so one that another device has overtaken is refused and never lands on the wrong moment.
 */
export class MoveQueue {
  readonly waiting: Observable<Queued[]>;
  /** The latest first. */
  readonly refused: Observable<Refused[]>;
  private isSending = false;
  private isStopped = false;

  constructor(private readonly link: ContestLink) {
    this.waiting = remembered<Queued[]>(`freeze-out.${link.eventId}.waiting`, []);
    this.refused = remembered<Refused[]>(`freeze-out.${link.eventId}.refused`, []);
  }

  get course(): Course | undefined {
    const { view } = this.link.state.value;
    return view && courseOf(view, this.waiting.value);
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
    const again = this.resendable(refused);
    const moves = refused.moves.filter((move) => !again.includes(move));
    this.waiting.set([...this.waiting.value, ...again]);
    const all = this.refused.value.map((one) => (one === refused ? { ...one, moves, isRead: true } : one));
    this.refused.set(all.filter((one) => one.moves.length));
    void this.send();
  }

  markRefusedAsRead(): void {
    this.refused.set(this.refused.value.map((one) => ({ ...one, isRead: true })));
  }

  async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let next = this.waiting.value[0]; next && !this.isStopped; next = this.waiting.value[0])
      await this.deliver(next);
    this.isSending = false;
  }

  stop(): void {
    this.isStopped = true;
  }

  private add(play: Play): void {
    const { course } = this;
    if (!course) return;
    const move = { ...play, id: newId(), hand: course.hand_number, step: course.step, atMs: this.link.now() };
    this.waiting.set([...this.waiting.value, move]);
    void this.send();
  }

  private async deliver(queued: Queued): Promise<void> {
    try {
      await this.link.submit(reportOf(queued));
      this.waiting.set(this.waiting.value.filter(({ id }) => id !== queued.id));
    } catch (error) {
      // The moves outlive a pass: they are sent once the device has joined again.
      if (!(error instanceof Refusal) || error.isTemporary || isPassRefused(error)) {
        this.link.noteTrouble(error);
        await pause();
        return;
      }
      const moves = this.waiting.value;
      // Another tab may have been refused the same move, and have put it aside already.
      if (moves[0]?.id !== queued.id) return;
      const { code, message, details } = error;
      this.refused.set([{ problem: { code, message, details }, moves }, ...this.refused.value]);
      this.waiting.set([]);
    }
  }
}
