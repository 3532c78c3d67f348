import { Client, type Follower } from "../api/client";
import type { File as FileMessage } from "../api/generated/common";
import { type GetPlayerPageResponse, getPlayerPage } from "../api/generated/players";
import { type GetSeatViewResponse, getSeatView, type TakeActionRequest, takeAction } from "../api/generated/seats";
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

export interface ConnectionState {
  page?: GetPlayerPageResponse;
  seat?: GetSeatViewResponse;
  /** Which answers have come on the present connection, with no trouble since. */
  current: Partial<Record<Followed, boolean>>;
  trouble?: Refusal;
  /** The server no longer takes this device's pass. */
  isRejected?: boolean;
  /** What the player chose on that turn. With a `refusal`, they may choose again. */
  sent?: { turn: string; move: Move; refusal?: Refusal };
}

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A player's live view of the event, the server's time, and the sending of their actions. */
export class Connection {
  readonly state = new Observable<ConnectionState>({ current: {} });
  private readonly client: Client;
  private following?: AbortController;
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
    const inEvent = { ...(request as object), event_id: this.pass.event_id } as Sparse<Request>;
    return this.client.call(route, inEvent, { signal, timeoutMs: CALL_MS });
  }

  download<Request>(route: Route<Request, { file?: FileMessage }>, request: NoInfer<Sparse<Request>>) {
    return this.client.download(route, { ...(request as object), event_id: this.pass.event_id } as Sparse<Request>);
  }

  /** Follows until the function that it returns is called. */
  start(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    // A phone that slept holds a connection that is dead and does not say so.
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.reconnect(), { signal });
    this.reconnect();
    return () => {
      listening.abort();
      this.stopFollowing();
    };
  }

  reconnect(): void {
    if (this.state.value.isRejected) return;
    this.stopFollowing();
    this.following = new AbortController();
    this.clock.readAtMs = 0;
    this.update({ current: {} });
    const request = { event_id: this.pass.event_id };
    this.client.follow(getSeatView, request, this.follower("seat", this.following.signal));
    this.client.follow(getPlayerPage, request, this.follower("page", this.following.signal));
  }

  /** Sends `move` for the turn in `seen` and no other, under one id, until it is answered or the turn has gone. */
  async act(seen: GetSeatViewResponse, move: Move, delayMs = 0): Promise<void> {
    const turn = turnKey(seen.view);
    const { sent } = this.state.value;
    const isOpen = () => !!this.following && turnKey(this.state.value.seat?.view) === turn;
    if (!isOpen() || (sent?.turn === turn && !sent.refusal)) return;
    this.update({ sent: { turn, move } });
    const { session, hand } = seen.view ?? {};
    const request: Sparse<TakeActionRequest> = {
      ...{ event_id: this.pass.event_id, id: newId(), session, deal: hand?.deal, after: hand?.head },
      ...move,
    };
    if (delayMs) await pause(delayMs);
    while (isOpen()) {
      try {
        await this.client.call(takeAction, request, { timeoutMs: ACTION_MS });
        await pause(ECHO_MS);
        break;
      } catch (error) {
        if (isFinal(error)) {
          if (this.state.value.sent?.turn === turn) this.update({ sent: { turn, move, refusal: error } });
          break;
        }
        await pause(ACTION_RETRY_MS * (1 + Math.random()));
      }
    }
    if (isOpen()) this.reconnect();
  }

  private follower<Name extends Followed>(
    name: Name,
    signal: AbortSignal,
  ): Follower<NonNullable<ConnectionState[Name]>> {
    const current = (isCurrent: boolean) => ({ ...this.state.value.current, [name]: isCurrent });
    return {
      signal,
      onAnswer: (answer) => {
        this.readClock(answer.now_ms);
        this.update({ [name]: answer, current: current(true), trouble: undefined });
      },
      onTrouble: (trouble) => this.update({ current: current(false), trouble }),
    };
  }

  /** A message that was slow to come makes the server's clock seem behind, so the quickest counts. */
  private readClock(serverMs: number): void {
    const offsetMs = serverMs - Date.now();
    const isRecent = Math.abs(Date.now() - this.clock.readAtMs) < CLOCK_SAMPLE_MS;
    if (serverMs && !(isRecent && offsetMs < this.clock.offsetMs)) this.clock = { offsetMs, readAtMs: Date.now() };
  }

  private stopFollowing(): void {
    this.following?.abort();
    this.following = undefined;
  }

  private update(change: Partial<ConnectionState>): void {
    this.state.set({ ...this.state.value, ...change });
  }
}
