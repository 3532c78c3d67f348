import { newId, Refusal } from "../../api";
import type { FreezeOutCommand } from "../../api/generated/contest_reports";
import { type ContestLink, pause } from "../../meet/link";
import { Observable, remembered } from "../../ui";
import { type Entry, isAhead } from "./replay";

export interface Queued {
  id: string;
  command: Entry & Pick<FreezeOutCommand, "hand" | "step">;
}

/**
 * The recorder's entries on their way to the server, kept on the device until they are acknowledged. Each names
 * its hand and step, so one that another device has overtaken is refused and never lands on the wrong moment.
 */
export class CommandQueue {
  readonly waiting: Observable<Queued[]>;
  readonly refusal = new Observable<unknown>(undefined);
  private isSending = false;
  private isStopped = false;

  constructor(private readonly link: ContestLink) {
    this.waiting = remembered<Queued[]>(`freeze-out.${link.eventId}`, []);
  }

  /** Those that the server's view does not hold yet. */
  get ahead(): Queued["command"][] {
    const table = this.link.state.value.view?.freeze_out;
    return this.waiting.value.map(({ command }) => command).filter((command) => table && isAhead(command, table));
  }

  enter(entry: Entry): void {
    const table = this.link.state.value.view?.freeze_out;
    if (!table) return;
    const command = { ...entry, hand: table.hand_number, step: table.step + this.ahead.length };
    this.refusal.set(undefined);
    this.waiting.set([...this.waiting.value, { id: newId(), command }]);
    void this.send();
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

  private async deliver(queued: Queued): Promise<void> {
    try {
      await this.link.submit(queued);
      this.waiting.set(this.waiting.value.filter(({ id }) => id !== queued.id));
    } catch (error) {
      if (error instanceof Refusal && error.isTemporary) {
        this.link.noteTrouble(error);
        await pause();
        return;
      }
      // Whatever follows was built on it.
      this.waiting.set([]);
      this.refusal.set(error);
    }
  }
}
