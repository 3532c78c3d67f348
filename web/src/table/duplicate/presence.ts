// What a table's devices can know of each other. All times are the server's. The devices keep these rules, and the
// server does not.
//
// A device that loses its network unannounced seems connected for up to a minute, so devices check in while it
// matters: the recorder and the screens that can confirm while a result is proposed, and the recorder late in a
// player's clock. A proposal or a check-in is a lease. Once no screen that can confirm has one, the recorder may
// confirm alone, with `offline`. Once the recorder's has ended, the other screens hide the clock and send no answer.
// A recorder that undoes a proposal goes on only when the server has the undo, or its own lease must have ended. So no
// screen offers to confirm a result that the recorder has taken back.
import type { TableView } from "../../api/generated/table";

export const CHECK_IN_MS = 3000;
/** How long a sign of life holds. */
export const LEASE_MS = 8000;
/** The last stretch of a player's clock, in which a dealer may call time by it. */
const CLOCK_WATCH_MS = 15_000;

const deviceOf = (view: TableView, role: string) => view.devices?.find((device) => device.role === role);

export const mayAnswer = (view: TableView, role: string) =>
  role === "dealer" || (role === "table_display" && !!view.setup?.rules?.players_may_confirm);

const othersConnected = (view: TableView) =>
  (view.devices ?? []).filter(({ role, connected }) => connected && role !== "recorder");

const answerersConnected = (view: TableView) => othersConnected(view).filter(({ role }) => mayAnswer(view, role));

/** A role's last sign of life, while it matters: a result is waiting, or a clock will run out before the sign does. */
function lastSignMs(view: TableView, role: string): number | undefined {
  const { hand } = view;
  const { command, at_ms = 0 } = hand?.entries.find((entry) => entry.command?.id === hand.head) ?? {};
  // Other programs do not check in.
  if (!hand || !command?.entered_at_ms) return undefined;
  const checkedInMs = deviceOf(view, role)?.checked_in_at_ms ?? 0;
  if (hand.status === "proposed") {
    if (role !== "recorder") return Math.max(checkedInMs, at_ms);
    // A proposal that was held up says nothing of where its recorder is now.
    return Math.max(checkedInMs, command.offline || command.resent ? 0 : Math.min(at_ms, command.entered_at_ms));
  }
  const seconds = view.setup?.rules?.action_seconds;
  if (role !== "recorder" || !hand.seat_to_act || !seconds) return undefined;
  const endsAtMs = hand.clock_started_at_ms + seconds * 1000;
  const signMs = Math.max(checkedInMs, at_ms, endsAtMs - CLOCK_WATCH_MS - CHECK_IN_MS);
  return signMs + LEASE_MS < endsAtMs ? signMs : undefined;
}

/** The pages of earlier releases poll, and never check in. */
const leaseEndMs = (view: TableView, role: string) =>
  deviceOf(view, role)?.polls ? Infinity : (lastSignMs(view, role) ?? Infinity) + LEASE_MS;

/** Until when the other screens may take the view for what the recorder sees. */
export const recorderLeaseEndMs = (view: TableView) => leaseEndMs(view, "recorder");

export function hasRecorderLeft(view: TableView): boolean {
  const device = deviceOf(view, "recorder");
  return !!device && !device.connected && !device.polls;
}

/** Until when the recorder may count on another screen to answer a result; 0 if there is none. */
export const answererLeaseEndMs = (view: TableView) =>
  Math.max(0, ...answerersConnected(view).map(({ role }) => leaseEndMs(view, role)));

/** When a device should next check in; nothing while no other screen would act on it. */
export function checkInDueMs(view: TableView, role: string): number | undefined {
  if (view.phones) return undefined;
  const audience = view.hand?.status === "proposed" ? answerersConnected(view) : othersConnected(view);
  const isAwaited =
    role === "recorder"
      ? view.holds_table && audience.length > 0
      : mayAnswer(view, role) && !view.setup?.rules?.recorder_may_confirm;
  const signMs = isAwaited && view.phase !== "closed" ? lastSignMs(view, role) : undefined;
  return signMs === undefined ? undefined : signMs + CHECK_IN_MS;
}
