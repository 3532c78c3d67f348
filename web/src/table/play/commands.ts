// Between the hand engine's actions and the commands that carry them, in any format.
import type { CommandKind } from "../../api/generated/commands";
import { type Action, KINDS } from "../betting/actions";

export const commandOf = ({ kind, seat, amount = 0 }: Action) =>
  ({ kind: kind === "deal" ? "street_dealt" : kind, seat, amount }) as const;

/** Nothing for a command that is no action, such as an opening or a result. */
export function actionOf(command: { kind: CommandKind; seat?: number; amount?: number }): Action | undefined {
  const { seat = 0, amount = 0 } = command;
  const kind = KINDS.find((each) => commandOf({ kind: each, seat }).kind === command.kind);
  return kind && { kind, seat, amount };
}
