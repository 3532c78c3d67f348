import { useMemo } from "preact/hooks";
import { type Client, newId, type Sparse } from "../api";
import type { Follower } from "../api/client";
import type { Report } from "../api/generated/contest_reports";
import type { ContestView } from "../api/generated/contest_views";
import { type GetContestResponse, getContest, submitReport } from "../api/generated/contests";
import { type Change, type Clocked, Link, type Store } from "../link/link";
import { useLink } from "../link/useLink";
import { useObservable } from "../ui";
import "./problems";

const PATIENCE_MS = 10_000;

export type Draft = Sparse<Report>;
export type Caller = Pick<Client, "call" | "follow">;

export interface ContestCopy extends Clocked {
  view?: ContestView;
}

const versionOf = (view?: ContestView) => view?.version ?? 0;

/** Follows one contest and reports to it, as a director or as a table's device. */
export class ContestLink<Copy extends ContestCopy = ContestCopy, Entry = unknown> extends Link<
  Copy,
  GetContestResponse,
  Entry
> {
  private followedVersion = 0;

  constructor(
    private readonly client: Caller,
    readonly eventId: string,
    copy: Copy,
    store?: Store<Copy>,
  ) {
    super(copy, store);
  }

  /** At once, not through the queue: whoever reports is shown a failure. */
  async submit(report: Draft, reason = ""): Promise<void> {
    const change = await this.report({ id: newId(), ...report }, reason);
    void this.change(change(this.copy));
  }

  protected async report(report: Draft, reason = ""): Promise<Change<Copy>> {
    const request = { event_id: this.eventId, report, reason };
    const { view } = await this.client.call(submitReport, request, { timeoutMs: PATIENCE_MS });
    return (copy) => (versionOf(view) < versionOf(copy.view) ? copy : { ...copy, view });
  }

  protected override follow(follower: Follower<GetContestResponse>): void {
    this.client.follow(getContest, { event_id: this.eventId }, follower);
  }

  protected override async read({ view }: GetContestResponse, asked: Copy | undefined): Promise<Change<Copy>> {
    // After an outage the server may be a spare laptop that has less than this screen has seen.
    const hasGoneBack = versionOf(view) < (asked ? versionOf(asked.view) : this.followedVersion);
    this.followedVersion = versionOf(view);
    return (copy) => (hasGoneBack || versionOf(view) >= versionOf(copy.view) ? { ...copy, view } : copy);
  }
}

/** What the parts of a contest's screens are given. */
export interface Live {
  view: ContestView;
  link: Pick<ContestLink, "eventId" | "now" | "onThisDevice" | "submit">;
}

export function useContest(client: Caller, eventId: string) {
  const link = useMemo(() => new ContestLink<ContestCopy>(client, eventId, { clockOffsetMs: 0 }), [eventId]);
  useLink(link);
  return { link, state: useObservable(link.state) };
}
