import { readDownload, saveFile } from "./files";
import { type IssueTokenResponse, issueToken } from "./generated/accounts";
import type { File as FileMessage } from "./generated/common";
import { type CallOptions, callOpen, exchange, type Sparse } from "./http";
import { Refusal } from "./refusal";
import type { Route } from "./route";
import { type Authorize, EventStream, type Follower } from "./stream";

export type { Follower };

/** Calls the API with one credential, a person's or a device's, fetching a token for each event as needed. */
export class Client {
  private readonly tokens = new Map<string, Promise<IssueTokenResponse>>();
  private readonly streams = new Map<string, EventStream>();

  /** `onRejected` runs when the server no longer knows the credential. */
  constructor(
    readonly credential: string,
    private readonly onRejected?: (refusal: Refusal) => void,
  ) {}

  call<Request, Answer>(route: Route<Request, Answer>, request: NoInfer<Sparse<Request>>, options?: CallOptions) {
    return this.send<Answer>(route, request as object, (response) => response.json(), options);
  }

  /**
   * Follows a live route until `signal` aborts, over the one stream that this client has for the event. Aborting and
   * following again opens a new connection.
   */
  follow<Request, Answer>(
    route: Route<Request, Answer>,
    request: NoInfer<Sparse<Request>>,
    follower: Follower<Answer>,
  ) {
    const eventId = (request as { event_id: string }).event_id;
    // A stream can outlive even a new token, so each counts as one that was kept.
    const authorize: Authorize = (attempt) => this.token(eventId).then(() => this.authorize(eventId, attempt));
    const stream = this.streams.get(eventId) ?? new EventStream(eventId, authorize);
    this.streams.set(eventId, stream);
    stream.add(route, request as object, follower);
  }

  async download<Request>(route: Route<Request, { file?: FileMessage }>, request: NoInfer<Sparse<Request>>) {
    saveFile(await this.send(route, request as object, readDownload));
  }

  /** The holder's roles in an event, as they are now. */
  async roles(eventId = ""): Promise<string[]> {
    this.tokens.delete(eventId);
    return (await this.token(eventId)).roles;
  }

  /** Whom the holder now plays as in an event, or "". */
  async playerId(eventId: string): Promise<string> {
    this.tokens.delete(eventId);
    return (await this.token(eventId)).player_id;
  }

  private token(eventId: string) {
    const known = this.tokens.get(eventId);
    if (known) return known;
    const issued = callOpen(issueToken, { credential: this.credential, event_id: eventId }, { timeoutMs: 10_000 });
    this.tokens.set(eventId, issued);
    issued.catch((error) => {
      this.tokens.delete(eventId);
      if (error instanceof Refusal && error.status === 401) this.onRejected?.(error);
    });
    return issued;
  }

  private send<Result>(
    route: Route<unknown, unknown>,
    request: { event_id?: string },
    read: (response: Response) => Promise<Result>,
    options?: CallOptions,
  ): Promise<Result> {
    return this.authorize(request.event_id ?? "", (token) => exchange(route, request, read, { ...options, token }));
  }

  private async authorize<Result>(eventId: string, attempt: (token: string) => Promise<Result>): Promise<Result> {
    const wasKnown = this.tokens.has(eventId);
    try {
      return await attempt((await this.token(eventId)).token);
    } catch (error) {
      // A token that was kept may have expired, or be from before a role was granted.
      if (!(wasKnown && error instanceof Refusal && [401, 403].includes(error.status))) throw error;
      this.tokens.delete(eventId);
      return attempt((await this.token(eventId)).token);
    }
  }
}
