import type { Follower } from "../api/client";
import { Refusal, unreachable } from "../api/refusal";
import { Observable } from "../ui/observable";

/** After this long without an answer a table is better off playing on alone. */
export const ANSWER_MS = 6000;
const RETRY_MS = 1500;
const CLOCK_SAMPLE_MS = 60_000;

export interface Clocked {
  /** The server's time less this device's. */
  clockOffsetMs: number;
}

export interface LinkState<Copy> {
  /** All that this device knows: the server's view, and the entries that the server has yet to take. */
  copy: Copy;
  /** Why the server is not answering; nothing while it is. */
  trouble?: Refusal;
  /** Whether the present connection has answered. Until then the copy may be old, with no trouble to show for it. */
  isCurrent?: boolean;
  /** The device's storage refuses writes, so a reload would lose what is waiting. */
  unsaved?: boolean;
}

export interface Store<Copy> {
  save(copy: Copy): Promise<void>;
}

/** It is applied to the copy as it is by then, since entries go on being made while a request is under way. */
export type Change<Copy> = (copy: Copy) => Copy;

export const isPassRefused = ({ trouble }: { trouble?: unknown }) =>
  trouble instanceof Refusal && [401, 403].includes(trouble.status);

/**
 * Keeps a device's copy and the server alike, for any game: it follows the server, stores each entry before it is
 * sent, and sends until there is an answer. After any failure it looks before it sends, as the server may have
 * come back with less than it had. A game's subclass says what its answers and entries mean.
 */
export abstract class Link<Copy extends Clocked, Answer extends { now_ms: number }, Entry = never> {
  readonly state: Observable<LinkState<Copy>>;
  protected isStopped = false;
  protected isCurrent = false;
  private connection = new AbortController();
  private troubles: { following?: Refusal; sending?: Refusal } = {};
  private saving: Promise<void> = Promise.resolve();
  private clockOffsetMs: number;
  private clockReadAtMs = 0;

  /** Without a `store`, the copy lasts as long as the page. */
  constructor(
    copy: Copy,
    private readonly store?: Store<Copy>,
  ) {
    this.state = new Observable({ copy });
    this.clockOffsetMs = copy.clockOffsetMs;
  }

  protected abstract follow(follower: Follower<Answer>): void;

  /**
   * `asked` comes with a connection's first answer, and is the copy from before that was asked for: whatever the
   * server had acknowledged by then and now lacks, it has lost. A later answer may simply be behind a receipt.
   */
  protected abstract read(answer: Answer, asked: Copy | undefined, signal: AbortSignal): Promise<Change<Copy>>;

  /** The waiting entries that can go now, in one request. */
  protected due(): Entry[] {
    return [];
  }

  /** Throws if the server decided nothing. They are then sent again, so each must be safe to repeat. */
  protected async deliver(_entries: Entry[]): Promise<Change<Copy>> {
    return (copy) => copy;
  }

  /** What it means for the waiting entries that the server is out of reach. */
  protected whenCutOff(copy: Copy): Copy {
    return copy;
  }

  get copy(): Copy {
    return this.state.value.copy;
  }

  /** The server's time. */
  now(): number {
    return Date.now() + this.clockOffsetMs;
  }

  /** A time of the server's, by this device's clock. */
  onThisDevice(serverMs: number): number {
    return serverMs - this.clockOffsetMs;
  }

  start(): void {
    this.lookAgain();
    void this.send();
  }

  stop(): void {
    this.isStopped = true;
    this.connection.abort();
    this.update({});
  }

  /** Settles once the copy is on disk, or has failed to get there. */
  change(copy: Copy): Promise<void> {
    if (this.isStopped || copy === this.copy) return this.saving;
    const report = (unsaved: boolean) => () => {
      if (unsaved !== !!this.state.value.unsaved) this.update({ unsaved });
    };
    const { clockOffsetMs } = this;
    if (this.store) this.saving = this.store.save({ ...copy, clockOffsetMs }).then(report(false), report(true));
    this.update({ copy });
    return this.saving;
  }

  /** Follows on a new connection, such as when the network has come or gone. */
  lookAgain(): void {
    this.isCurrent = false;
    this.connection.abort();
    if (this.isStopped) return;
    this.update({});
    this.connection = new AbortController();
    const { signal } = this.connection;
    let asked: Copy | undefined = this.copy;
    let latest: Answer | undefined;
    let reading = Promise.resolve();
    const readLatest = async (answer: Answer) => {
      if (answer !== latest || signal.aborted) return;
      const before = asked;
      asked = undefined;
      const change = await this.read(answer, before, signal);
      if (signal.aborted) return;
      void this.change(change(this.copy));
      // A trouble since this answer came is not ended by it.
      if (!asked) this.noteCurrent();
    };
    const giveUp = (error: unknown) => (signal.aborted ? undefined : this.recover(error));
    this.follow({
      signal,
      onAnswer: (answer) => {
        this.readClock(answer.now_ms, !latest);
        latest = answer;
        reading = reading.then(() => readLatest(answer)).catch(giveUp);
      },
      onTrouble: (refusal) => {
        latest = undefined;
        this.fail("following", refusal);
        asked = this.copy;
      },
    });
  }

  /** For a request that failed on the side: the link is in trouble until a new connection answers. */
  protected async recover(error: unknown, part: "following" | "sending" = "following"): Promise<void> {
    const { connection } = this;
    connection.abort();
    this.fail(part, error);
    await pause(RETRY_MS * (isPassRefused(this.state.value) ? 10 : 1));
    if (connection === this.connection) this.lookAgain();
  }

  /** An answer that was held up makes the server's clock seem slow, so the fastest recent one counts. */
  private readClock(serverMs: number, isFirst: boolean): void {
    const offsetMs = serverMs - Date.now();
    const isRecent = Math.abs(Date.now() - this.clockReadAtMs) < CLOCK_SAMPLE_MS;
    if (!isFirst && isRecent && offsetMs < this.clockOffsetMs) return;
    this.clockOffsetMs = offsetMs;
    this.clockReadAtMs = Date.now();
  }

  private update(change: Partial<LinkState<Copy>>): void {
    const trouble = this.troubles.following ?? this.troubles.sending;
    this.state.set({ ...this.state.value, ...change, trouble, isCurrent: this.isCurrent });
  }

  /** A server that shows the table and takes no entries is still out of reach. */
  private noteCurrent(): void {
    this.isCurrent = true;
    this.troubles = { sending: this.due().length ? this.troubles.sending : undefined };
    this.update({});
  }

  private fail(part: "following" | "sending", error: unknown): void {
    if (!(error instanceof Refusal)) reportError(error);
    this.isCurrent = false;
    this.troubles[part] = error instanceof Refusal ? error : unreachable();
    void this.change(this.whenCutOff(this.copy));
    this.update({});
  }

  private async send(): Promise<void> {
    while (!this.isStopped) {
      const entries = this.isCurrent ? this.due() : [];
      if (!entries.length) {
        await nextChange(this.state);
        continue;
      }
      try {
        await this.saving;
        const change = await this.deliver(entries);
        this.troubles.sending = undefined;
        void this.change(change(this.copy));
        this.update({});
      } catch (error) {
        void this.recover(error, "sending");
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
function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds * (0.5 + Math.random())));
}
