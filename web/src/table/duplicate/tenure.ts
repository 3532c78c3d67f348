// Which device records the table, and what each kind of device may send.
import type { Command } from "../../api/generated/commands";
import type { TableView } from "../../api/generated/table";
import type { Pass } from "../pass";
import { type Copy, entriesIn, handOf } from "./copy";

export function withTenure(copy: Copy, view: TableView, passId: string): Copy {
  const { session } = view;
  const claimed = copy.claim?.passId === passId && copy.claim.session === session ? copy.claim.epoch : 0;
  if (view.holds_table) return { ...copy, claim: { passId, session, epoch: Math.max(claimed, view.epoch) } };
  // An epoch below this device's is a server that has yet to hear of its claim.
  return claimed && view.epoch >= claimed ? { ...copy, replacedPassId: passId } : copy;
}

/** The waiting commands that can go now, in order. */
export function sendable(copy: Copy, pass: Pass): Command[] {
  const waiting = entriesIn(copy, "waiting").map(({ command }) => command);
  const due = waiting.filter(({ session }) => session <= (copy.view?.session ?? 0));
  if (pass.role === "recorder") {
    // Resending would make a device that is not the recorder look like it to a restored server.
    const mayResend = copy.claim && copy.replacedPassId !== pass.pass_id;
    return due.filter(({ resent }) => mayResend || !resent);
  }
  // The recorder resends the play. The dealer's own answer waits until its proposal is back.
  const isOwnAnswer = ({ kind, epoch, after, session, deal }: Command) =>
    !epoch && (kind === "confirm" || kind === "dispute") && after === handOf(copy, session, deal).stored?.head;
  return pass.role === "dealer" ? due.filter((command) => !command.resent || isOwnAnswer(command)) : [];
}
