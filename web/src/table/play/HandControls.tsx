import { useState } from "preact/hooks";
import { words } from "../../ui";
import type { Action } from "../betting/actions";
import type { Hand } from "../betting/hand";
import { legalActions } from "../betting/legality";
import { BettingControls } from "./BettingControls";
import { HandLog } from "./HandLog";
import { KeyButton } from "./keys";
import { type EarlyAction, OutOfTurnButton, OutOfTurnReminder } from "./OutOfTurn";
import { ShowControls } from "./ShowControls";
import { type ActionClock, Turn } from "./Turn";
import { type Names, streetName } from "./wording";

const t = words({
  next: ["Next: {street}", "接下来：{street}"],
  whenDealt: ["Press once it is on the table.", "等发牌员把牌发到桌面上再按。"],
  dealt: ["{street} is dealt", "{street}已发"],
});

interface HandControlsProps {
  hand: Hand;
  names: Names;
  clock?: ActionClock;
  /** Only ever called with legal actions. */
  onActions: (actions: Action[]) => void;
}

/**
 * Takes a hand from its first action to its last show or muck, in any format; the result is the caller's.
 * Give it a new `key` for each hand.
 */
export function HandControls({ hand, names, clock, onActions }: HandControlsProps) {
  const [noted, setNoted] = useState<EarlyAction[]>([]);
  const legal = legalActions(hand);
  if (legal) {
    return (
      <div class="hand-controls">
        <Turn seat={legal.seat} name={names[legal.seat]} clock={clock} />
        <OutOfTurnReminder {...{ hand, legal, noted, onActions }} />
        <BettingControls key={hand.actions.length} {...{ hand, legal, names, onActions }}>
          <OutOfTurnButton hand={hand} names={names} onNote={(early) => setNoted([...noted, early])} />
        </BettingControls>
      </div>
    );
  }
  const street = streetName(hand.street + 1);
  return (
    <>
      {hand.phase === "dealing" && (
        <div class="choices">
          <h2>{t("next", { street })}</h2>
          <p class="muted">{t("whenDealt")}</p>
          {!hand.bettingIsOver && <HandLog hand={hand} />}
          <KeyButton
            kind="primary"
            size="large"
            shortcut="Enter"
            onClick={() => onActions([{ kind: "deal", seat: 0 }])}
          >
            {t("dealt", { street })}
          </KeyButton>
        </div>
      )}
      {hand.toShow.length > 0 && <ShowControls {...{ hand, names, onActions }} />}
    </>
  );
}
