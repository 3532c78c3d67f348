import type { Client } from "../../api/client";
import type { Command, CommandReceipt, TableHand } from "../../api/generated/commands";
import { getTableView, listTableHands, submitCommands, type TableView } from "../../api/generated/table";
import { Refusal, unreachable } from "../../api/refusal";
import { Observable } from "../../ui/observable";
import type { Pass } from "../pass";
import {
  type Copy,
  dealsToFetch,
  entriesIn,
  isPlay,
  unopenedHand,
  withQueueOffline,
  withReceipts,
  withView,
} from "./copy";
import type { CopyStore } from "./store";
import { sendable, withTenure } from "./tenure";

const POLL_SECONDS = 20;
// After this long without an answer the table is better off playing on alone.
const ANSWER_MS = 6000;
const RETRY_MS = 1500;
const BATCH = 50;

export interface LinkState {
  copy: Copy;
  /** Why the server is not answering; nothing while it is. */
  trouble?: Refusal;
  /** The device's storage refuses writes, so a reload would lose what is waiting. */
  unsaved?: boolean;
}

export const isPassRefused = ({ trouble }: LinkState) => trouble?.status === 401 || trouble?.status === 403;

/**
 * Keeps a device's copy and the server alike: one loop watches the table, and one sends what is waiting.
 * After any failure the watcher looks first, as the server may have come back with less than it had.
 */
export class Link {
  readonly state: Observable<LinkState>;
  private isCurrent = false;
  private isStopped = false;
  private poll = new AbortController();
  private saving: Promise<void> = Promise.resolve();

  constructor(
    readonly pass: Pass,
    readonly client: Pick<Client, "call">,
    private readonly store: CopyStore,
    copy: Copy,
  ) {
    this.state = new Observable({ copy });
  }

  get copy(): Copy {
    return this.state.value.copy;
  }

  start(): void {
    void this.watch();
    void this.send();
  }

  stop(): void {
    this.isStopped = true;
    this.lookAgain();
    this.update({});
  }

  /** Asks the server afresh, such as when the network has come or gone. */
  lookAgain(): void {
    this.isCurrent = false;
    this.poll.abort();
  }

  change(copy: Copy): void {
    if (this.isStopped) return;
    const report = (unsaved: boolean) => () => {
      if (unsaved !== !!this.state.value.unsaved) this.update({ unsaved });
    };
    this.saving = this.store.save(copy).then(report(false), report(true));
    this.update({ copy });
  }

  private update(change: Partial<LinkState>): void {
    this.state.set({ ...this.state.value, ...change });
  }

  private get table() {
    return { event_id: this.pass.event_id, table: this.pass.table };
  }

  private fail(error: unknown): void {
    if (!(error instanceof Refusal)) reportError(error);
    this.isCurrent = false;
    this.update({ trouble: error instanceof Refusal ? error : unreachable() });
    if (entriesIn(this.copy, "waiting").length) this.change(withQueueOffline(this.copy));
  }

  private async watch(): Promise<void> {
    while (!this.isStopped) {
      this.poll = new AbortController();
      const { signal } = this.poll;
      try {
        await this.look(signal);
      } catch (error) {
        if (signal.aborted) continue;
        this.fail(error);
        await pause(RETRY_MS * (isPassRefused(this.state.value) ? 10 : 1), signal);
      }
    }
  }

  private async look(signal: AbortSignal): Promise<void> {
    const acknowledged = new Set(entriesIn(this.copy, "accepted").map(({ command }) => command.id));
    // Revisions mean nothing across a restore, so a fresh look names none.
    const { session, revision, setup_revision } = (this.isCurrent && this.copy.view) || {};
    const wait_seconds = this.isCurrent ? POLL_SECONDS : 0;
    const request = { ...this.table, session, revision, setup_revision, wait_seconds };
    const { view, now_ms } = await this.client.call(getTableView, request, {
      signal,
      timeoutMs: wait_seconds * 1000 + ANSWER_MS,
    });
    if (!view) throw unreachable();
    const clockOffsetMs = now_ms - Date.now();
    const hands = await this.fetchHands(view, acknowledged, signal);
    if (signal.aborted) return;
    this.change({
      ...withTenure(withView(this.copy, view, hands, acknowledged), view, this.pass.pass_id),
      clockOffsetMs,
    });
    this.isCurrent = true;
    this.update({ trouble: undefined });
  }

  private async fetchHands(
    view: TableView,
    acknowledged: ReadonlySet<string>,
    signal: AbortSignal,
  ): Promise<TableHand[]> {
    const deals = view.phase === "closed" ? [] : dealsToFetch(this.copy, view, acknowledged);
    if (!deals.length) return [];
    const isMarked = (deal: number) => view.marks.find((mark) => mark.deal === deal);
    const request = { ...this.table, session: view.session, deal: deals.length > 1 ? 0 : deals[0] };
    const { hands } = deals.some(isMarked)
      ? await this.client.call(listTableHands, request, { signal, timeoutMs: ANSWER_MS })
      : { hands: [] };
    return deals.map(
      (deal) => hands.find((hand) => hand.deal === deal) ?? { ...unopenedHand(deal), ...isMarked(deal) },
    );
  }

  /** A long poll can die unnoticed when a device roams. Accepted play that it fails to report gives it away. */
  private expectInView(commands: readonly Command[]): void {
    const ids = commands.filter(isPlay).map(({ id }) => id);
    setTimeout(() => {
      const isOverdue = entriesIn(this.copy, "accepted").some(({ command }) => ids.includes(command.id));
      if (isOverdue && this.isCurrent) this.lookAgain();
    }, RETRY_MS);
  }

  private async submit(commands: Command[]): Promise<CommandReceipt[]> {
    try {
      const timeoutMs = ANSWER_MS + 100 * commands.length;
      return (await this.client.call(submitCommands, { ...this.table, commands }, { timeoutMs })).receipts;
    } catch (error) {
      if (!(error instanceof Refusal && [400, 413].includes(error.status))) throw error;
      // One command that the server cannot even read must not hold up the others for ever.
      if (commands.length > 1) return this.submit(commands.slice(0, 1));
      const problem = { code: error.code, message: error.message, details: error.details };
      return commands.map(({ id }) => ({ id, outcome: "refused", problem, revision: 0, cards: [], chips: [] }));
    }
  }

  private async send(): Promise<void> {
    while (!this.isStopped) {
      const commands = this.isCurrent ? sendable(this.copy, this.pass).slice(0, BATCH) : [];
      if (!commands.length) {
        await nextChange(this.state);
        continue;
      }
      try {
        await this.saving;
        const receipts = await this.submit(commands);
        if (receipts.some(({ outcome }) => outcome !== "accepted")) this.lookAgain();
        this.change(withReceipts(this.copy, receipts));
        this.expectInView(commands);
      } catch (error) {
        this.fail(error);
        await pause(RETRY_MS);
        this.lookAgain();
      }
    }
  }
}

function nextChange(source: Observable<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = source.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });
}

/** Spread at random, so that a hall's devices do not all return in the same instant. */
function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds * (0.5 + Math.random()));
    signal?.addEventListener("abort", () => resolve());
  });
}
