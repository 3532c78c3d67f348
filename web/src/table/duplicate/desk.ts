import type { Command } from "../../api/generated/commands";
import { newId } from "../../api/ids";
import { Observable } from "../../ui/observable";
import type { Action } from "../betting/actions";
import { isPlayedOut } from "../betting/hand";
import { commandOf } from "../play/commands";
import { BLANK_COMMAND, type Entry, entriesIn, handOf, isPlay, withCommand, withEntries } from "./copy";
import type { DuplicateLink } from "./duplicateLink";
import { hasAllCards, isProposal, type Replayed, replay, type Step } from "./replay";
import { type Situation, situationOf } from "./situation";
import { interruptedEpoch, withTakeOver } from "./tenure";

type Draft = Partial<Command> & Pick<Command, "kind">;

/**
 * "vacant": no device records this table yet. "other": one does. "replaced": one took over from this one.
 * "interrupted": this one did, until it joined again.
 */
export type Tenure = "mine" | "vacant" | "other" | "replaced" | "interrupted";

/** What a person at the table can enter. Each entry shows at once, and is sent in its own time. */
export class Desk {
  /** The deal whose result somebody is typing a dispute of, or 0. */
  readonly disputing = new Observable(0);

  constructor(readonly link: DuplicateLink) {}

  get situation(): Situation | undefined {
    return situationOf(this.link);
  }

  /** The hand in play as the other screens may still show it. */
  get handBeforeUndo(): Replayed | undefined {
    const { view, setup, current } = this.situation ?? {};
    if (!view || !setup || !current) return undefined;
    const hand = handOf(this.link.copy, view.session, current.deal);
    const extra = hand.extra.filter(({ command, state }) => state !== "waiting" || command.kind !== "undo");
    return replay({ ...hand, extra }, setup);
  }

  get tenure(): Tenure {
    const { claim, view, replacedPassId } = this.link.copy;
    const { pass_id } = this.link.pass;
    if (replacedPassId === pass_id) return "replaced";
    if (claim?.passId === pass_id && claim.session === view?.session) return "mine";
    if (interruptedEpoch(this.link.copy, pass_id)) return "interrupted";
    return view?.epoch ? "other" : "vacant";
  }

  get namesAreChecked(): boolean {
    const { copy } = this.link;
    const isCheck = ({ command }: Entry) => command.kind === "names_checked" && command.session === copy.view?.session;
    return !!copy.view?.names_checked || entriesIn(copy, "waiting", "accepted").some(isCheck);
  }

  /** Whether this device has stopped the next deal for its seal, and the server has yet to hear. */
  get hasStoppedDeal(): boolean {
    const { current } = this.situation ?? {};
    const stops = ({ command }: Entry) => command.kind === "seal_broken" && command.deal === current?.deal;
    return !current?.hand && entriesIn(this.link.copy, "waiting").some(stops);
  }

  takeOver(): void {
    this.link.change(withTakeOver(this.link.copy, this.link.pass.pass_id));
    this.enter({ kind: "claim" });
  }

  enter(draft: Draft): void {
    const isRecorder = this.link.pass.role === "recorder";
    if (isRecorder && this.tenure === "vacant") this.takeOver();
    const { situation } = this;
    if (!situation) return;
    const { copy } = this.link;
    const command: Command = {
      ...BLANK_COMMAND,
      id: newId(),
      session: situation.view.session,
      deal: situation.current?.deal ?? situation.setup.rules.deals,
      epoch: isRecorder ? (copy.claim?.epoch ?? 0) : 0,
      offline: situation.isOffline,
      entered_at_ms: this.link.now(),
      ...draft,
    };
    if (isPlay(command) || command.kind === "claim") command.after ||= situation.current?.head ?? "";
    this.link.leases.noteEntered(command);
    this.link.change(withCommand(copy, command));
  }

  open(absent: number[], seal: string): void {
    this.enter({ kind: "open", seats: this.situation?.seats, absent_seats: absent, text: seal });
  }

  act(actions: readonly Action[]): void {
    for (const action of actions) this.enter(commandOf(action));
  }

  /** A result that followed by itself goes with the action that led to it, and so do all of one tap's `actions`. */
  undo(actions = 1): void {
    const before = this.situation?.current?.steps ?? [];
    for (let count = before.length - undoneFrom(before, actions); count > 0; count--) this.enter({ kind: "undo" });
  }

  /** Takes back a proposal that never got its answer, if there is one. */
  markWinners(seats: number[]): void {
    if (this.situation?.current?.status === "proposed") this.enter({ kind: "undo" });
    this.enter({ kind: "propose", seats });
  }

  /** `isAlone`: the recorder stands in for a screen that is out of reach, of which the director is told. */
  confirm(isAlone = false): void {
    this.enter(isAlone ? { kind: "confirm", offline: true } : { kind: "confirm" });
  }

  /** A confirmed result can still be disputed. If it has been undone or ruled on, the words go to the director. */
  dispute(deal: number, text: string): void {
    const { situation } = this;
    if (!situation) return;
    const { steps, status, head } = replay(handOf(this.link.copy, situation.view.session, deal), situation.setup);
    const stands = isProposal(steps.at(-1)?.command) && ["proposed", "confirmed", "disputed"].includes(status);
    this.enter(stands ? { kind: "dispute", deal, after: head, text } : { kind: "call_director", deal, text });
  }

  markRejectedAsRead(): void {
    this.link.change(
      withEntries(this.link.copy, (entry) => (entry.state === "rejected" ? { ...entry, state: "read" } : entry)),
    );
  }

  /** Whether a hand's result can be put to the table with no more said, and has not been turned down once. */
  get canPropose(): boolean {
    const { current } = this.situation ?? {};
    if (current?.status !== "playing" || !current.hand || !isPlayedOut(current.hand)) return false;
    const isSameProposal = ({ command }: Entry) => command.kind === "propose" && command.after === current.head;
    if (entriesIn(this.link.copy, "rejected", "read").some(isSameProposal)) return false;
    // A proposal sent ahead of the cards could hold up the whole queue while the dealing service is down.
    return current.hand.phase === "uncontested" || (!this.situation?.isOffline && hasAllCards(current));
  }
}

/** The position of the first step that an undo would take back; the length where there is none. */
export function undoneFrom(steps: readonly Step[], actions = 1): number {
  const canUndo = (position: number) => position > 0 && !steps[position]?.ruled;
  const last = steps.length - 1;
  if (!canUndo(last)) return steps.length;
  const { kind, seats } = steps[last]?.command ?? {};
  let first = kind === "propose" && !seats?.length && canUndo(last - 1) ? last - 1 : last;
  if (isProposal(steps[first]?.command)) return first;
  for (let more = actions - 1; more > 0 && canUndo(first - 1); more--) first--;
  return first;
}
