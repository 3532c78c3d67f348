import { createParser, type EventSourceMessage } from "eventsource-parser";
import { immutableJSONPatch } from "immutable-json-patch";
import { address, exchange } from "./http";
import { Refusal, unreachable } from "./refusal";
import type { Route } from "./route";
import { StreamSlot } from "./streamSlots";

// The server sends a heartbeat every five seconds.
const SILENCE_MS = 12_000;
const ANSWER_MS = 6000;
// A server ends a stream within a minute.
const LONGEST_MS = 120_000;
// Short, as the table's actions cannot reach a phone meanwhile. The server has already spread the renewals.
const RENEWAL_MS = 20;
const RETRY_MS = 1500;
const REFUSED_RETRY_MS = 10_000;
const POLL_MS = 1000;

export interface Follower<Answer> {
  signal: AbortSignal;
  /** The whole answer, never changed afterwards: at once, on every change, and when a trouble is over. */
  onAnswer(answer: Answer): void;
  /** The answer may be stale from now until the next `onAnswer`. The client keeps trying by itself. */
  onTrouble(refusal: Refusal): void;
}

interface Follow {
  route: Route<unknown, unknown>;
  request: object;
  follower: Follower<unknown>;
  answer?: unknown;
  cursor: string;
}

/** Makes an attempt with a token, and again with a new one if that was refused. */
export type Authorize = <Result>(attempt: (token: string) => Promise<Result>) => Promise<Result>;

/** All that a page follows of one event, on one connection: see docs/api.md. */
export class EventStream {
  private follows: Follow[] = [];
  private round = new AbortController();
  private slot?: StreamSlot;

  constructor(
    private readonly eventId: string,
    private readonly authorize: Authorize,
  ) {}

  add(route: Route<unknown, unknown>, request: object, follower: Follower<unknown>): void {
    if (follower.signal.aborted) return;
    const follow = { route, request, follower, cursor: "" };
    this.follows = [...this.follows, follow];
    follower.signal.addEventListener("abort", () => {
      this.follows = this.follows.filter((other) => other !== follow);
      this.startOver();
    });
    this.startOver();
  }

  private startOver(): void {
    this.round.abort();
    this.round = new AbortController();
    if (this.follows.length) {
      this.slot ??= new StreamSlot(() => this.startOver());
      void this.run(this.follows, this.round.signal);
    } else {
      this.slot?.leave();
      this.slot = undefined;
    }
  }

  private async run(follows: Follow[], signal: AbortSignal): Promise<void> {
    // What is added in one render shares a request.
    await Promise.resolve();
    while (!signal.aborted) {
      let pauseMs = POLL_MS;
      try {
        if (this.slot?.isHeld) pauseMs = await this.authorize((token) => this.listen(follows, token, signal));
        else await Promise.all(follows.map((follow) => this.poll(follow, signal)));
      } catch (error) {
        const refusal = error instanceof Refusal ? error : unreachable();
        for (const follow of follows) tell(follow, refusal, signal);
        pauseMs = retryMs(refusal);
      }
      // Spread at random, so that a hall's devices do not all return in the same instant.
      await new Promise((resolve) => setTimeout(resolve, pauseMs * (0.5 + Math.random())));
    }
  }

  /** For an answer that cannot be streamed just now, as when other pages have taken the browser's connections. */
  private async poll(follow: Follow, signal: AbortSignal): Promise<void> {
    const read = (response: Response) => response.json();
    const options = { signal, timeoutMs: ANSWER_MS };
    await this.authorize((token) => exchange(follow.route, follow.request, read, { ...options, token })).then(
      (answer) => signal.aborted || show(follow, answer, ""),
      (refusal) => tell(follow, refusal, signal),
    );
  }

  /** Gives how long to wait before the next connection. */
  private async listen(follows: Follow[], token: string, signal: AbortSignal): Promise<number> {
    const stop = new AbortController();
    const abort = () => stop.abort();
    let silence = setTimeout(abort, ANSWER_MS);
    let retry: ReturnType<typeof setTimeout> | undefined;
    const ending: { pauseMs?: number; refusal?: Refusal } = {};
    const end = (pauseMs: number) => {
      ending.pauseMs = pauseMs;
      abort();
    };
    const refused = new Set<Follow>();
    const polls: Promise<void>[] = [];

    const onEvent = ({ event, data, id = "" }: EventSourceMessage) => {
      if (stop.signal.aborted) return;
      if (event === "reconnect") return end(RENEWAL_MS);
      const said = JSON.parse(data);
      const follow = follows[said.follow];
      if (!follow) return;
      const cursor = id.split(",")[said.follow] ?? "";
      if (event === "snapshot") show(follow, said.answer, cursor);
      else if (event === "patch") {
        follow.cursor = ""; // Should the patch not fit, the next stream starts with a snapshot.
        show(follow, immutableJSONPatch(follow.answer, said.patch), cursor);
      } else if (event === "problem") {
        const refusal = new Refusal(said.status, said.problem);
        if (refusal.status === 401) {
          ending.refusal = refusal;
          return abort();
        }
        // In a rolling upgrade, a replica that cannot stream yet can still answer.
        if (refusal.isTemporary) polls.push(this.poll(follow, signal));
        else tell(follow, refusal, signal);
        if (refused.add(follow).size === follows.length) end(retryMs(refusal));
        else retry ??= setTimeout(() => end(0), retryMs(refusal));
      }
    };

    const read = async (response: Response) => {
      const [reader, decoder, parser] = [response.body?.getReader(), new TextDecoder(), createParser({ onEvent })];
      for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
        clearTimeout(silence);
        silence = setTimeout(abort, SILENCE_MS);
        parser.feed(decoder.decode(piece.value, { stream: true }));
      }
    };

    const route: Route<unknown, unknown> = { method: "GET", path: "/api/v1/events/{event_id}/stream" };
    const request = { event_id: this.eventId, follow: follows.map((one) => address(one.route, one.request).url) };
    const headers = { "Last-Event-ID": follows.map((one) => one.cursor).join(",") };
    if (signal.aborted) return 0;
    signal.addEventListener("abort", abort);
    try {
      await exchange(route, request, read, { token, headers, signal: stop.signal, timeoutMs: LONGEST_MS });
    } catch (error) {
      if (ending.pauseMs === undefined) ending.refusal ??= error as Refusal;
    } finally {
      clearTimeout(silence);
      clearTimeout(retry);
      signal.removeEventListener("abort", abort);
    }
    await Promise.all(polls);
    if (ending.pauseMs === undefined) throw ending.refusal ?? unreachable();
    return ending.pauseMs;
  }
}

const retryMs = (refusal: Refusal) => (refusal.isTemporary ? RETRY_MS : REFUSED_RETRY_MS);

function show(follow: Follow, answer: unknown, cursor: string): void {
  follow.answer = answer;
  follow.cursor = cursor;
  try {
    follow.follower.onAnswer(answer);
  } catch (error) {
    reportError(error); // A page's own fault is no outage.
  }
}

function tell(follow: Follow, refusal: Refusal, signal: AbortSignal): void {
  if (!signal.aborted) follow.follower.onTrouble(refusal);
}
