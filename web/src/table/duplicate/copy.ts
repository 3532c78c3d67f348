// The device's own copy of its table's journal, and how the server's answers change it. All of it is pure.
import type { Command, CommandKind, CommandReceipt, HandStatus, TableHand } from "../../api/generated/commands";
import type { Problem } from "../../api/generated/common";
import type { TableView } from "../../api/generated/table";
import type { Clocked } from "../../link/link";

/** A command that the server's hand, as last seen, does not hold. */
export interface Entry {
  command: Command;
  /** "rejected" is shown until the user has read it, and is "read" from then on. */
  state: "waiting" | "accepted" | "rejected" | "read";
  problem?: Problem;
  /** Whether the server kept a rejected command for the director. */
  setAside?: boolean;
  cards?: string[];
  chips?: number[];
}

export interface HandCopy {
  session: number;
  deal: number;
  stored?: TableHand;
  extra: Entry[];
}

export interface Copy extends Clocked {
  view?: TableView;
  /** In order of session and deal. */
  hands: HandCopy[];
  /** This device's turn as the recorder. */
  claim?: { passId: string; session: number; epoch: number };
  /** The pass from which another device took over. It stays locked out in later sessions too. */
  replacedPassId?: string;
}

export const EMPTY_COPY: Copy = { hands: [], clockOffsetMs: 0 };

export const BLANK_COMMAND: Command = {
  id: "",
  session: 0,
  deal: 0,
  after: "",
  epoch: 0,
  kind: "unspecified",
  seat: 0,
  amount: 0,
  seats: [],
  absent_seats: [],
  chips: [],
  text: "",
  offline: false,
  resent: false,
  entered_at_ms: 0,
};

const ASIDES: CommandKind[] = ["claim", "names_checked", "call_director", "board_differs", "seal_broken"];

// How a restored server turns down a command that came before the resent ones.
const LACKS_HISTORY = ["history_missing", "hand_not_open", "not_next_deal"];

/** Whether it is a step of the hand itself. */
export const isPlay = (command: Command) => !ASIDES.includes(command.kind);

export const isFinished = (status: HandStatus = "unspecified") =>
  !["unspecified", "playing", "proposed"].includes(status);

export const entriesIn = (copy: Copy, ...states: Entry["state"][]) =>
  copy.hands.flatMap((hand) => hand.extra.filter((entry) => states.includes(entry.state)));

export const handOf = (copy: Copy, session: number, deal: number): HandCopy =>
  copy.hands.find((hand) => hand.session === session && hand.deal === deal) ?? { session, deal, extra: [] };

function withHand(copy: Copy, hand: HandCopy): Copy {
  const others = copy.hands.filter(({ session, deal }) => session !== hand.session || deal !== hand.deal);
  return { ...copy, hands: [...others, hand].sort((a, b) => a.session - b.session || a.deal - b.deal) };
}

export function withCommand(copy: Copy, command: Command): Copy {
  const hand = handOf(copy, command.session, command.deal);
  return withHand(copy, { ...hand, extra: [...hand.extra, { command, state: "waiting" }] });
}

/** Hands with no changed entry stay the same objects, which tells the store not to write them. */
export function withEntries(copy: Copy, change: (entry: Entry) => Entry): Copy {
  const hands = copy.hands.map((hand) => {
    const extra = hand.extra.map(change);
    return extra.every((entry, index) => entry === hand.extra[index]) ? hand : { ...hand, extra };
  });
  return { ...copy, hands };
}

export function withReceipts(copy: Copy, receipts: readonly CommandReceipt[]): Copy {
  return withEntries(copy, (entry) => {
    const receipt = receipts.find(({ id }) => id === entry.command.id);
    if (!receipt) return entry;
    const { outcome, problem, cards, chips } = receipt;
    if (outcome === "accepted") return { command: entry.command, state: "accepted", cards, chips };
    return { command: entry.command, state: "rejected", problem, setAside: outcome === "set_aside" };
  });
}

/** The table has gone on without the server's answer to these. */
export const withQueueOffline = (copy: Copy) =>
  withEntries(copy, (entry) =>
    entry.state === "waiting" && !entry.command.offline && !entry.command.resent
      ? { ...entry, command: { ...entry.command, offline: true } }
      : entry,
  );

/**
 * The deals that the view's marks do not show as this device knows them.
 * `acknowledged` holds the ids that the server had accepted before the view was asked for.
 */
export function dealsToFetch(copy: Copy, view: TableView, acknowledged: ReadonlySet<string>): number[] {
  if (view.phones) return [];
  const known = copy.hands.filter((hand) => hand.session === view.session).map((hand) => hand.deal);
  return [...new Set([...known, ...view.marks.map((mark) => mark.deal)])].filter((deal) => {
    const { stored, extra } = handOf(copy, view.session, deal);
    const mark = view.marks.find((each) => each.deal === deal);
    const differs =
      (mark?.head ?? "") !== (stored?.head ?? "") ||
      (mark?.status ?? "unspecified") !== (stored?.status ?? "unspecified");
    const isUnchecked = extra.some(({ command }) => isPlay(command) && acknowledged.has(command.id));
    return deal !== view.hand?.deal && (differs || isUnchecked);
  });
}

/** Takes the server's hand, and queues again whatever was once acknowledged and is no longer in it. */
function withStoredHand(copy: Copy, session: number, stored: TableHand, acknowledged: ReadonlySet<string>): Copy {
  const before = handOf(copy, session, stored.deal);
  const held = new Set(stored.entries.map((entry) => entry.command?.id));
  // The director's rulings go back too. One made before any recorder came has no epoch of its own.
  const epoch = copy.claim?.epoch ?? 0;
  const seen = (before.stored?.entries ?? []).flatMap(({ command, ruled, chips }): Entry[] =>
    command && !held.has(command.id)
      ? [{ command: ruled ? { ...command, epoch: command.epoch || epoch } : command, state: "accepted", chips }]
      : [],
  );
  const extra = before.extra.filter(({ command }) => !held.has(command.id));
  const lost = new Set([...seen, ...extra.filter(({ command }) => acknowledged.has(command.id))]);
  if (![...lost].some(({ command }) => isPlay(command))) return withHand(copy, { ...before, stored, extra });
  return withEntries(withHand(copy, { ...before, stored, extra: [...seen, ...extra] }), (entry) => {
    if (lost.has(entry)) return { ...entry, command: { ...entry.command, resent: true }, state: "waiting" };
    const mayFitNow = entry.state === "rejected" && LACKS_HISTORY.includes(entry.problem?.code ?? "");
    return mayFitNow ? { command: { ...entry.command, offline: true }, state: "waiting" } : entry;
  });
}

export function unopenedHand(deal: number): TableHand {
  const lists = { entries: [], board: [], shown: [], chips: [], averaged_seats: [] };
  return { deal, status: "unspecified", head: "", seat_to_act: 0, clock_started_at_ms: 0, ...lists };
}

/** `hands` are the server's for `dealsToFetch`. */
export function withView(
  copy: Copy,
  view: TableView,
  hands: readonly TableHand[],
  acknowledged: ReadonlySet<string>,
): Copy {
  let next: Copy = { ...copy, view };
  // On phones a device has entered nothing that a restored server could lack.
  if (view.phones) next.hands = copy.hands.filter(({ session }) => session !== view.session);
  for (const hand of view.hand ? [...hands, view.hand] : hands)
    next = withStoredHand(next, view.session, hand, acknowledged);
  const isClosed = (hand: HandCopy) =>
    hand.session < view.session || (hand.session === view.session && view.phase === "closed");
  const isUnsettled = (hand: HandCopy) => hand.extra.some(({ state }) => state === "waiting" || state === "rejected");
  return { ...next, hands: next.hands.filter((hand) => !isClosed(hand) || isUnsettled(hand)) };
}
