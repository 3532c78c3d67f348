// Which device records the table, and what each kind of device may send.
import type { Command } from "../../api/generated/commands";
import type { TableView } from "../../api/generated/table";
import type { Pass } from "../pass";
import { type Copy, entriesIn, handOf, withEntries } from "./copy";
import { mayAnswer, recorderLeaseEndMs } from "./presence";

export function withTenure(copy: Copy, view: TableView, passId: string): Copy {
  const { session } = view;
  const claimed = copy.claim?.passId === passId && copy.claim.session === session ? copy.claim.epoch : 0;
  if (view.holds_table) return { ...copy, claim: { passId, session, epoch: Math.max(claimed, view.epoch) } };
  // An epoch below this device's is a server that has yet to hear of its claim.
  return claimed && view.epoch >= claimed ? { ...copy, replacedPassId: passId } : copy;
}

/**
 * The epoch of this device's turn under an earlier pass, if nobody has taken over since. The server would set that
 * turn's commands aside, so they wait for the device to take the table again.
 */
export function interruptedEpoch({ claim, view, replacedPassId }: Copy, passId: string): number | undefined {
  if (!claim?.passId || claim.passId === passId || claim.passId === replacedPassId) return undefined;
  const isLatestTurn = claim.session === view?.session && claim.epoch === view.epoch && view.phase !== "closed";
  return isLatestTurn ? claim.epoch : undefined;
}

export function withTakeOver(copy: Copy, passId: string): Copy {
  const { session = 0, epoch: tablesEpoch = 0 } = copy.view ?? {};
  const epoch = Math.max(tablesEpoch, copy.claim?.session === session ? copy.claim.epoch : 0) + 1;
  const interrupted = interruptedEpoch(copy, passId);
  return withEntries({ ...copy, claim: { passId, session, epoch } }, (entry) => {
    const { command, state } = entry;
    const goesOn = state === "waiting" && !command.resent && command.session === session;
    return goesOn && command.epoch === interrupted ? { ...entry, command: { ...command, epoch } } : entry;
  });
}

/** The waiting commands that can go at `nowMs`, by the server's clock, in order. */
export function sendable(copy: Copy, pass: Pass, nowMs: number): Command[] {
  const { view } = copy;
  const waiting = entriesIn(copy, "waiting").map(({ command }) => command);
  const due = waiting.filter(({ session }) => session <= (view?.session ?? 0));
  if (pass.role === "recorder") {
    if (interruptedEpoch(copy, pass.pass_id)) return [];
    // Resending would make a device that is not the recorder look like it to a restored server.
    const mayResend = copy.claim && copy.replacedPassId !== pass.pass_id;
    return due.filter(({ resent }) => mayResend || !resent);
  }
  const isAnswer = ({ kind, epoch }: Command) => !epoch && (kind === "confirm" || kind === "dispute");
  // The recorder resends the play. Another screen's answer waits until its proposal is back.
  const isBack = ({ after, session, deal }: Command) => after === handOf(copy, session, deal).stored?.head;
  // It also waits for a recorder that is out of reach, and may have undone the proposal.
  const mayBeUndone = ({ after }: Command) =>
    view?.hand?.status === "proposed" && after === view.hand.head && nowMs >= recorderLeaseEndMs(view);
  if (!view || !mayAnswer(view, pass.role)) return due.filter(({ resent }) => !resent);
  return due.filter((command) =>
    isAnswer(command) ? !mayBeUndone(command) && (!command.resent || isBack(command)) : !command.resent,
  );
}
