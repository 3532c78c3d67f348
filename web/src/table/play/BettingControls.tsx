import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../ui";
import type { Action, Legal } from "../betting/actions";
import type { Hand } from "../betting/hand";
import { foldsTo } from "../betting/legality";
import { seatsAfter } from "../betting/setup";
import { KeyButton } from "./keys";
import { RaiseEntry } from "./RaiseEntry";
import { SeatButton } from "./SeatButton";
import { actionName, kindName, type Names } from "./wording";

const t = words({
  foldTo: ["Fold to…", "弃牌至…"],
  foldToWhom: ["Everyone folds up to:", "依次弃牌，直到："],
  timeIsFinal: ["The dealer’s call of time folds the hand, and is final.", "发牌员宣布超时即为弃牌，不可撤销。"],
  foldOnTime: ["Fold on time", "超时弃牌"],
  back: ["Back", "返回"],
});

interface BettingControlsProps {
  hand: Hand;
  legal: Legal;
  names: Names;
  onActions: (actions: Action[]) => void;
  /** Beside “Time called”. */
  children: ComponentChildren;
}

/** One player's turn. Buttons keep their places from turn to turn, so that a finger can stay where it is. */
export function BettingControls({ hand, legal, names, onActions, children }: BettingControlsProps) {
  const [asking, setAsking] = useState<"seat" | "time">();
  const act = (kind: Action["kind"]) => () => onActions([{ kind, seat: legal.seat }]);
  const targets = seatsAfter(hand.setup, legal.seat).filter((seat) => foldsTo(hand, seat));
  const passive = legal.toCall ? "call" : "check";
  const back = (
    <KeyButton shortcut="Escape" onClick={() => setAsking(undefined)}>
      {t("back")}
    </KeyButton>
  );

  if (asking === "seat") {
    return (
      <div class="choices">
        <h3>{t("foldToWhom")}</h3>
        {targets.map((seat) => (
          <SeatButton key={seat} seat={seat} names={names} onClick={() => onActions(foldsTo(hand, seat) ?? [])} />
        ))}
        {back}
      </div>
    );
  }
  if (asking === "time") {
    return (
      <div class="choices">
        <p>{t("timeIsFinal")}</p>
        <KeyButton kind="danger" size="large" shortcut="Enter" onClick={act("time_called")}>
          {t("foldOnTime")}
        </KeyButton>
        {back}
      </div>
    );
  }
  return (
    <div class="betting">
      <div class="actions">
        <KeyButton class="action-fold" size="large" shortcut="F" repeats="quickly" onClick={act("fold")}>
          {kindName("fold")}
        </KeyButton>
        <KeyButton
          class="action-call"
          kind="primary"
          size="large"
          shortcut="C"
          repeats="quickly"
          onClick={act(passive)}
        >
          {actionName({ kind: passive, amount: legal.toCall })}
        </KeyButton>
        <KeyButton shortcut="G" disabled={!targets.length} onClick={() => setAsking("seat")}>
          {t("foldTo")}
        </KeyButton>
        <KeyButton shortcut="A" disabled={!legal.kinds.includes("all_in")} onClick={act("all_in")}>
          {kindName("all_in")}
        </KeyButton>
      </div>
      {legal.maxTo > 0 && <RaiseEntry hand={hand} legal={legal} onAction={(action) => onActions([action])} />}
      <div class="actions actions-rare">
        <KeyButton shortcut="T" onClick={() => setAsking("time")}>
          {kindName("time_called")}
        </KeyButton>
        {children}
      </div>
    </div>
  );
}
