import type { ComponentChildren } from "preact";
import { chips, words } from "../../ui";
import type { Setup } from "../betting/setup";
import { KeyButton } from "./keys";
import "./controls.css";
import "./play.css";
import "./phone.css";

const t = words({
  blinds: ["Blinds {blinds}", "盲注 {blinds}"],
  undo: ["Undo", "撤销"],
});

interface TableLayoutProps {
  title: string;
  setup?: Setup;
  /** Beside the title. */
  status?: ComponentChildren;
  /** The drawn table. */
  table: ComponentChildren;
  /** The side pots, where stacks differ. */
  pots?: ComponentChildren;
  /** Under the table: undo, and what is seldom needed. */
  tools?: ComponentChildren;
  /** The next step, beside the table. */
  children: ComponentChildren;
}

export function TableLayout({ title, setup, status, table, pots, tools, children }: TableLayoutProps) {
  return (
    <div class="play">
      <div class="play-title row">
        <h1>{title}</h1>
        {setup && (
          <p class="grow">{t("blinds", { blinds: `${chips(setup.smallBlind)} / ${chips(setup.bigBlind)}` })}</p>
        )}
        {status}
      </div>
      <div class="play-table">
        <div class="play-drawing">{table}</div>
        {pots}
      </div>
      <div class="play-step panel stack">{children}</div>
      {tools && <div class="play-tools row">{tools}</div>}
    </div>
  );
}

/** `last` words the entry that would be taken back; without one the button is off. */
export function UndoButton({ last, onUndo }: { last?: string; onUndo: () => void }) {
  return (
    <KeyButton class="undo" shortcut="U" repeats="quickly" disabled={!last} onClick={onUndo}>
      {t("undo")} <span>{last}</span>
    </KeyButton>
  );
}
