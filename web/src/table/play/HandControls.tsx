import { words } from "../../ui";
import type { Action } from "../betting/actions";
import type { Hand } from "../betting/hand";
import { legalActions } from "../betting/legality";
import { BettingControls } from "./BettingControls";
import { HandLog } from "./HandLog";
import type { HandNotes } from "./handNotes";
import { KeyButton } from "./keys";
import { OutOfTurnButton, OutOfTurnReminder } from "./OutOfTurn";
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
  notes: HandNotes;
  /** Only ever called with legal actions. */
  onActions: (actions: Action[]) => void;
}

/** Takes a hand from its first action to its last show or muck, in any format; the result is the caller's. */
export function HandControls({ hand, names, clock, notes, ...props }: HandControlsProps) {
  const onActions = (actions: Action[]) => {
    notes.noteTap(hand, actions);
    props.onActions(actions);
  };
  const legal = legalActions(hand);
  if (legal) {
    return (
      <div class="hand-controls">
        <Turn seat={legal.seat} name={names[legal.seat]} clock={clock} />
        <OutOfTurnReminder {...{ hand, legal, onActions }} noted={notes.early} />
        <BettingControls key={hand.actions.length} {...{ hand, legal, names, onActions }}>
          <OutOfTurnButton hand={hand} names={names} onNote={notes.noteEarly} />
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
