import { commandText } from "../../meet/commands";
import type { HandNotes } from "../play/handNotes";
import { UndoButton } from "../play/TableLayout";
import { tapLine } from "../play/wording";
import type { FreezeOutLink } from "./freezeOutLink";
import type { Replayed } from "./replay";

interface UndoEntryProps {
  queue: Pick<FreezeOutLink, "enter">;
  current?: Replayed;
  notes: HandNotes;
}

export function UndoEntry({ queue, current, notes }: UndoEntryProps) {
  const last = current?.entries.at(-1);
  // Each show has its own cards entered, even after "All show", and so has its own undo.
  const folds = last?.kind === "fold" ? notes.lastTap(current?.hand) : undefined;
  const undo = () => {
    for (let count = folds?.length ?? 1; count > 0; count--) queue.enter({ kind: "undo" });
  };
  const label = folds ? tapLine(folds) : last && commandText(last.kind === "open" ? { kind: "open" } : last);
  return <UndoButton last={label} onUndo={undo} />;
}
