import { Client, type Follower } from "../api/client";
import type { File as FileMessage } from "../api/generated/common";
import { type GetPlayerPageResponse, getPlayerPage } from "../api/generated/players";
import { type GetSeatViewResponse, getSeatView, takeAction } from "../api/generated/seats";
import type { Sparse } from "../api/http";
import { newId } from "../api/ids";
import type { Refusal } from "../api/refusal";
import type { Route } from "../api/route";
import type { Move } from "../phoneTable/acting/choices";
import { Observable } from "../ui/observable";
import { isFinal, markVoid, type Pass } from "./arrival/passes";
import { turnKey } from "./table/scene";

const CALL_MS = 10_000;
const ACTION_MS = 4000;
const ACTION_RETRY_MS = 600;
// An accepted action that has not come back on the stream by now shows that the stream is dead.
const ECHO_MS = 2000;
const CLOCK_SAMPLE_MS = 60_000;

type Followed = "page" | "seat";
type Listener<Answer> = Omit<Follower<Answer>, "signal"> & { onConnecting(): void };

/** One live route, and how to end its present connection. */
interface Follow {
  open(signal: AbortSignal): void;
  stop?: AbortController;
}

export interface ConnectionState {
  page?: GetPlayerPageResponse;
  seat?: GetSeatViewResponse;
  /** Which answers have come on the present connection, with no trouble since. */
  current: Partial<Record<Followed, boolean>>;
  /** Why the page's answer has not come. */
  trouble?: Refusal;
  /** The server no longer takes this device's pass. */
  isRejected?: boolean;
  /** What the player chose on that turn. With a `refusal`, they may choose again. */
  sent?: { turn: string; move: Move; refusal?: Refusal };
}

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function connect(follow: Follow): void {
  follow.stop = new AbortController();
  follow.open(follow.stop.signal);
}

/** A player's live view of the event, the server's time, and the sending of their actions. */
export class Connection {
  readonly state = new Observable<ConnectionState>({ current: {} });
  private readonly client: Client;
  private readonly follows = new Set<Follow>();
  private clock = { offsetMs: 0, readAtMs: 0 };

  constructor(readonly pass: Pass) {
    this.client = new Client(pass.credential, ({ details }) => {
      this.stopFollowing();
      if (details.link === "replaced") markVoid(pass);
      this.update({ isRejected: true });
    });
  }

  /** The server's time. */
  now(): number {
    return Date.now() + this.clock.offsetMs;
  }

  call<Request, Answer>(route: Route<Request, Answer>, request: NoInfer<Sparse<Request>>, signal?: AbortSignal) {
    return this.client.call(route, this.inEvent(request), { signal, timeoutMs: CALL_MS });
  }

  download<Request>(route: Route<Request, { file?: FileMessage }>, request: NoInfer<Sparse<Request>>) {
    return this.client.download(route, this.inEvent(request));
  }

  /** Follows until the function that it returns is called. */
  start(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    // A phone that slept holds a connection that is dead and does not say so.
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.reconnect(), { signal });
    const leaveSeat = this.follow(getSeatView, {}, this.intoState("seat"));
    this.follow(getPlayerPage, {}, this.intoState("page"));
    // A meet has rooms instead of seats.
    const unsubscribe = this.state.subscribe(() => this.state.value.page?.is_meet && leaveSeat());
    return () => {
      listening.abort();
      unsubscribe();
      this.stopFollowing();
    };
  }

  /**
   * Follows a live route, on every new connection too, until the function that it returns is called. `onConnecting`
   * says that the last answer may be out of date, with no trouble known.
   */
  follow<Request, Answer extends { now_ms: number }>(
    route: Route<Request, Answer>,
    request: NoInfer<Sparse<Request>>,
    { onAnswer, onTrouble, onConnecting }: Listener<Answer>,
  ): () => void {
    const follow: Follow = {
      open: (signal) => {
        onConnecting();
        this.client.follow(route, this.inEvent(request), {
          signal,
          onTrouble,
          onAnswer: (answer) => {
            this.readClock(answer.now_ms);
            onAnswer(answer);
          },
        });
      },
    };
    this.follows.add(follow);
    connect(follow);
    return () => {
      this.follows.delete(follow);
      follow.stop?.abort();
    };
  }

  reconnect(): void {
    this.clock.readAtMs = 0;
    for (const follow of this.follows) follow.stop?.abort();
    for (const follow of this.follows) connect(follow);
  }

  /** Sends one request again and again until it is answered or refused. Gives nothing if it stops being wanted. */
  async deliver<Request, Answer>(
    route: Route<Request, Answer>,
    request: NoInfer<Sparse<Request>>,
    isWanted: () => boolean,
  ): Promise<Answer | undefined> {
    while (this.follows.size && isWanted()) {
      try {
        return await this.client.call(route, this.inEvent(request), { timeoutMs: ACTION_MS });
      } catch (error) {
        if (isFinal(error)) throw error;
        await pause(ACTION_RETRY_MS * (1 + Math.random()));
      }
    }
    return undefined;
  }

  /** For what the server has accepted, and the stream must now show. */
  expectEcho(isMissing: () => boolean): void {
    setTimeout(() => isMissing() && this.reconnect(), ECHO_MS);
  }

  /** Sends `move` for the turn in `seen` and no other, under one id, until it is answered or the turn has gone. */
  async act(seen: GetSeatViewResponse, move: Move, delayMs = 0): Promise<void> {
    const turn = turnKey(seen.view);
    const { sent } = this.state.value;
    const isOpen = () => turnKey(this.state.value.seat?.view) === turn;
    if (!isOpen() || (sent?.turn === turn && !sent.refusal)) return;
    this.update({ sent: { turn, move } });
    const { session, hand } = seen.view ?? {};
    const request = { id: newId(), session, deal: hand?.deal, after: hand?.head, ...move };
    if (delayMs) await pause(delayMs);
    try {
      await this.deliver(takeAction, request, isOpen);
      this.expectEcho(isOpen);
    } catch (error) {
      if (this.state.value.sent?.turn === turn) this.update({ sent: { turn, move, refusal: error as Refusal } });
      if (isOpen()) this.reconnect();
    }
  }

  private inEvent<Request>(request: Sparse<Request>) {
    return { ...(request as object), event_id: this.pass.event_id } as Sparse<Request>;
  }

  private intoState<Name extends Followed>(name: Name): Listener<NonNullable<ConnectionState[Name]>> {
    const current = (isCurrent: boolean) => ({ current: { ...this.state.value.current, [name]: isCurrent } });
    const said = (trouble?: Refusal) => (name === "page" ? { trouble } : {});
    return {
      onAnswer: (answer) => this.update({ [name]: answer, ...current(true), ...said() }),
      onTrouble: (trouble) => this.update({ ...current(false), ...said(trouble) }),
      onConnecting: () => this.update(current(false)),
    };
  }

  /** A message that was slow to come makes the server's clock seem behind, so the quickest counts. */
  private readClock(serverMs: number): void {
    const offsetMs = serverMs - Date.now();
    const isRecent = Math.abs(Date.now() - this.clock.readAtMs) < CLOCK_SAMPLE_MS;
    if (serverMs && !(isRecent && offsetMs < this.clock.offsetMs)) this.clock = { offsetMs, readAtMs: Date.now() };
  }

  private stopFollowing(): void {
    for (const follow of this.follows) follow.stop?.abort();
    this.follows.clear();
  }

  private update(change: Partial<ConnectionState>): void {
    this.state.set({ ...this.state.value, ...change });
  }
}
