import { useEffect, useMemo } from "preact/hooks";
import { type Client, newId, Refusal, type Sparse } from "../api";
import type { Report } from "../api/generated/contest_reports";
import type { ContestView } from "../api/generated/contest_views";
import { type GetContestResponse, getContest, submitReport } from "../api/generated/contests";
import { Observable, remembered, useObservable } from "../ui";
import "./problems";

const WAIT_SECONDS = 20;
const PATIENCE_MS = 10_000;
const RETRY_MS = 1500;

export type Draft = Sparse<Report>;

export const pause = (ms = RETRY_MS) => new Promise((resolve) => setTimeout(resolve, ms));

/** Follows one contest and reports to it, as a director or as a table's device. */
export class ContestLink {
  readonly state = new Observable<{ view?: ContestView; trouble?: unknown }>({});
  private clockOffsetMs = 0;
  private readonly memory?: Observable<{ view?: ContestView; clockOffsetMs: number }>;

  /** If it `remembers`, a page that is opened during an outage goes on from the last view that it had. */
  constructor(
    private readonly call: Client["call"],
    readonly eventId: string,
    remembers = false,
  ) {
    if (remembers) this.memory = remembered(`contest.${eventId}`, { clockOffsetMs: 0 });
    this.clockOffsetMs = this.memory?.value.clockOffsetMs ?? 0;
  }

  /** The server's time. */
  now(): number {
    return Date.now() + this.clockOffsetMs;
  }

  /** A time of the server's, by this device's clock. */
  onThisDevice(serverMs: number): number {
    return serverMs - this.clockOffsetMs;
  }

  async submit(report: Draft, reason = ""): Promise<void> {
    const request = { event_id: this.eventId, report: { id: newId(), ...report }, reason };
    this.take(await this.call(submitReport, request, { timeoutMs: PATIENCE_MS }));
  }

  async follow(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const { view, trouble } = this.state.value;
      const wait_seconds = view && !trouble ? WAIT_SECONDS : 0;
      const request = { event_id: this.eventId, version: view?.version, wait_seconds };
      try {
        const answer = await this.call(getContest, request, { signal, timeoutMs: wait_seconds * 1000 + PATIENCE_MS });
        // After an outage the server may be a spare laptop that has less than this screen has seen.
        this.take(answer, !!trouble && this.state.value.view === view);
      } catch (error) {
        if (!signal.aborted) this.noteTrouble(error);
        await pause(error instanceof Refusal && !error.isTemporary ? 4 * RETRY_MS : RETRY_MS);
      }
    }
  }

  /** It shows until the server next answers. */
  noteTrouble(trouble: unknown): void {
    this.state.set({ view: this.state.value.view ?? this.memory?.value.view, trouble });
  }

  private take({ view, now_ms }: GetContestResponse, evenIfOlder = false): void {
    const known = this.state.value.view;
    const isStale = !evenIfOlder && known && (view?.version ?? 0) < known.version;
    this.clockOffsetMs = now_ms - Date.now();
    this.state.set({ view: isStale ? known : view });
    this.memory?.set({ view: this.state.value.view, clockOffsetMs: this.clockOffsetMs });
  }
}

/** What the parts of a contest's screens are given. */
export interface Live {
  view: ContestView;
  link: ContestLink;
}

export function useContest(call: Client["call"], eventId: string, remembers = false) {
  const link = useMemo(() => new ContestLink(call, eventId, remembers), [eventId]);
  useEffect(() => {
    const stop = new AbortController();
    void link.follow(stop.signal);
    return () => stop.abort();
  }, [link]);
  return { link, ...useObservable(link.state) };
}
