import type { Command } from "../../api/generated/commands";
import { ANSWER_MS } from "../../link/link";
import { type Copy, entriesIn } from "./copy";
import { LEASE_MS } from "./presence";
import { isProposal } from "./replay";

// For the other screens' reading of the server's clock.
const MARGIN_MS = 1000;

/**
 * For how long, by this device's clock, another screen may still confirm each of this recorder's proposals. An undo
 * that the server has not taken must wait that long.
 */
export class ProposalLeases {
  private readonly endsAtMs = new Map<string, number>();

  /** The page before a reload may have checked in at its last moment. */
  constructor(copy: Copy) {
    const stored = copy.hands.flatMap((hand) => hand.stored?.entries ?? []);
    for (const { command } of [...stored, ...entriesIn(copy, "waiting", "accepted")])
      if (command && isProposal(command)) this.renew(command.id, ANSWER_MS);
  }

  /** `underWayMs` is how long the sign of life may yet take to reach the server. */
  renew(proposalId: string, underWayMs = 0): void {
    this.endsAtMs.set(proposalId, Date.now() + underWayMs + LEASE_MS + MARGIN_MS);
  }

  noteEntered(command: Command): void {
    if (isProposal(command) && !command.offline) this.renew(command.id);
  }

  /** 0 if no waiting undo takes back such a proposal. */
  undoHeldUntilMs(copy: Copy): number {
    const undos = entriesIn(copy, "waiting").filter(({ command }) => command.kind === "undo" && !command.resent);
    return Math.max(0, ...undos.map(({ command }) => this.endsAtMs.get(command.after) ?? 0));
  }
}
