import { StreamSlot } from "../../api/streamSlots";
import { applyPatch } from "./patch";

/** "missing": there is no such view, or not yet. It is still asked for now and then. */
export type Connection = "connecting" | "live" | "reconnecting" | "missing";

export interface Followed<T> {
  data?: T;
  connection: Connection;
}

// The server sends the time every 15 seconds.
const SILENCE_MS = 40_000;
const FIRST_RETRY_MS = 1_000;
const LAST_RETRY_MS = 15_000;
const POLL_MS = 2_000;
// A Date header has whole seconds, and may have waited a second in a cache.
const DATE_ERROR_MS = 2_000;

let clockOffsetMs = 0;

/** The server's time, as a hall screen's own clock may be wrong. */
export const serverNow = () => Date.now() + clockOffsetMs;

/** Spread over the whole wait, so that the viewers of a replica that died don't all come back together. */
export const retryDelay = (failures: number) => Math.random() * Math.min(FIRST_RETRY_MS * 2 ** failures, LAST_RETRY_MS);

/**
 * Keeps one public view up to date: by a stream, or by polling while the browser has no connection to spare.
 * EventSource alone gives up on a 502, and never notices a silent stream.
 */
export class Follower<T> {
  private state: Followed<T> = { connection: "connecting" };
  private version = "";
  private failures = 0;
  private attempt = new AbortController();
  private slot?: StreamSlot;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly path: string,
    private readonly onChange: (state: Followed<T>) => void,
  ) {}

  start(): void {
    this.slot ??= new StreamSlot(() => this.start());
    this.disconnect();
    this.after(SILENCE_MS, () => this.retry());
    // A plain request is compressed and cached on the way, says why it fails, and needs no room for a stream.
    if (this.slot.isHeld && this.version && this.failures < 2) this.stream();
    else void this.fetchThenStream(this.attempt.signal);
  }

  stop(): void {
    this.disconnect();
    this.slot?.leave();
    this.slot = undefined;
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.attempt.abort();
    this.attempt = new AbortController();
  }

  private async fetchThenStream(signal: AbortSignal): Promise<void> {
    try {
      const response = await fetch(this.path, { signal, cache: "no-cache" });
      if (!response.ok) return this.retry(response.status === 404 ? "missing" : "reconnecting");
      const data = await response.json();
      if (signal.aborted) return;
      const version = /"(\w+)"/.exec(response.headers.get("ETag") ?? "")?.[1] ?? "";
      const isSame = !!version && version === this.version;
      this.version = version;
      if (!this.slot?.isHeld) return this.onPoll(isSame ? this.state.data : data, response.headers.get("Date"));
      this.set({ data, connection: this.state.data ? "reconnecting" : "connecting" });
      this.stream();
    } catch {
      if (!signal.aborted) this.retry();
    }
  }

  private stream(): void {
    const source = new EventSource(`${this.path}/stream?last_event_id=${this.version}`);
    this.attempt.signal.addEventListener("abort", () => source.close());
    const on = (kind: string, handle: (data: string) => unknown) =>
      source.addEventListener(kind, (message) => {
        this.after(SILENCE_MS, () => this.retry());
        if (kind === "snapshot" || kind === "patch") this.version = message.lastEventId;
        handle(message.data);
      });
    on("time", (data) => this.onTime(Number(data)));
    on("snapshot", (data) => this.show(JSON.parse(data)));
    on("patch", (data) => this.show(applyPatch(this.state.data, JSON.parse(data))));
    on("gone", () => this.retry("missing"));
    on("reconnect", () => this.retry());
    source.onerror = () => this.retry();
  }

  private onPoll(data: unknown, date: string | null): void {
    const atMs = Date.parse(date ?? "") + 500;
    if (Math.abs(atMs - serverNow()) > DATE_ERROR_MS) clockOffsetMs = atMs - Date.now();
    this.failures = 0;
    if (data !== this.state.data || this.state.connection !== "live") this.show(data);
    this.after(POLL_MS, () => this.start());
  }

  private onTime(atMs: number): void {
    clockOffsetMs = atMs - Date.now();
    this.failures = 0;
    if (this.state.connection !== "live") this.show(this.state.data);
  }

  private retry(connection: Connection = "reconnecting"): void {
    this.disconnect();
    if (connection === "missing") this.version = "";
    this.set({ connection, data: connection === "missing" ? undefined : this.state.data });
    this.after(retryDelay(++this.failures), () => this.start());
  }

  private show(data: unknown): void {
    this.set({ connection: "live", data: data as T });
  }

  private set(state: Followed<T>): void {
    this.state = state;
    this.onChange(state);
  }

  private after(delayMs: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, delayMs);
  }
}
