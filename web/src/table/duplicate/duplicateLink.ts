import type { Client, Follower } from "../../api/client";
import type { Command, CommandReceipt, TableHand } from "../../api/generated/commands";
import {
  checkIn,
  type GetTableViewResponse,
  getTableView,
  listTableHands,
  submitCommands,
  type TableView,
} from "../../api/generated/table";
import { Refusal, unreachable } from "../../api/refusal";
import { ANSWER_MS, type Change, Link, type Store } from "../../link/link";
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
import { CHECK_IN_MS, checkInDueMs } from "./presence";
import { ProposalLeases } from "./proposalLeases";
import { sendable, withTenure } from "./tenure";

const BATCH = 50;
const VIEW_OVERDUE_MS = 3000;

/** A duplicate table's link. The device keeps every hand of the session, and gives back what a server has lost. */
export class DuplicateLink extends Link<Copy, GetTableViewResponse, Command> {
  readonly leases: ProposalLeases;
  private checkInTimer?: ReturnType<typeof setTimeout>;
  private mayCheckInAtMs = 0;

  constructor(
    readonly pass: Pass,
    readonly client: Pick<Client, "call" | "follow">,
    copy: Copy,
    store: Store<Copy>,
  ) {
    super(copy, store);
    this.leases = new ProposalLeases(copy);
    this.state.subscribe(() => this.planCheckIn());
  }

  private get table() {
    return { event_id: this.pass.event_id, table: this.pass.table };
  }

  protected override follow(follower: Follower<GetTableViewResponse>): void {
    this.client.follow(getTableView, this.table, follower);
  }

  protected override async read(
    { view }: GetTableViewResponse,
    asked: Copy | undefined,
    signal: AbortSignal,
  ): Promise<Change<Copy>> {
    if (!view) throw unreachable();
    const acknowledged = new Set(asked && entriesIn(asked, "accepted").map(({ command }) => command.id));
    const hands = await this.fetchHands(view, acknowledged, signal);
    return (copy) => withTenure(withView(copy, view, hands, acknowledged), view, this.pass.pass_id);
  }

  protected override due(): Command[] {
    return sendable(this.copy, this.pass, this.now()).slice(0, BATCH);
  }

  protected override async deliver(commands: Command[]): Promise<Change<Copy>> {
    const receipts = await this.submit(commands);
    if (receipts.some(({ outcome }) => outcome !== "accepted")) this.lookAgain();
    this.expectInView(commands);
    return (copy) => withReceipts(copy, receipts);
  }

  protected override whenCutOff(copy: Copy): Copy {
    return entriesIn(copy, "waiting").length ? withQueueOffline(copy) : copy;
  }

  /** Never ahead of a waiting entry: a check-in vouches for what the server shows. */
  private planCheckIn(): void {
    clearTimeout(this.checkInTimer);
    const { view } = this.copy;
    const dueMs = view && checkInDueMs(view, this.pass.role);
    const isInStep = this.isCurrent && !this.isStopped && !entriesIn(this.copy, "waiting").length;
    if (dueMs === undefined || !isInStep || this.mayCheckInAtMs === Infinity) return;
    // A timer's delay wraps round at 32 bits, so one that is long overdue could be weeks away.
    const waitMs = Math.max(0, Math.max(this.onThisDevice(dueMs), this.mayCheckInAtMs) - Date.now());
    this.checkInTimer = setTimeout(() => this.checkIn(view?.hand?.head ?? ""), waitMs);
  }

  private async checkIn(head: string): Promise<void> {
    const nextAtMs = Date.now() + CHECK_IN_MS;
    this.mayCheckInAtMs = Infinity;
    this.leases.renew(head, ANSWER_MS);
    try {
      await this.client.call(checkIn, this.table, { timeoutMs: ANSWER_MS });
      this.leases.renew(head);
    } catch (error) {
      void this.recover(error);
    }
    this.mayCheckInAtMs = nextAtMs;
    this.planCheckIn();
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

  /** Accepted play that the view fails to show gives away a dead connection, or a server that has lost it. */
  private expectInView(commands: readonly Command[]): void {
    const ids = commands.filter(isPlay).map(({ id }) => id);
    setTimeout(() => {
      const isOverdue = entriesIn(this.copy, "accepted").some(({ command }) => ids.includes(command.id));
      if (isOverdue && this.isCurrent) this.lookAgain();
    }, VIEW_OVERDUE_MS);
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
}
