import { useState } from "preact/hooks";
import { Button, chips, words } from "../../ui";
import type { Action, Legal } from "../betting/actions";
import type { Hand } from "../betting/hand";
import { completeShortRaise } from "../betting/irregularities";
import { objection, potSizedTo } from "../betting/legality";
import { KeyButton, useKeys } from "./keys";
import { actionName } from "./wording";

const t = words({
  bet: ["Bet", "下注"],
  raise: ["Raise to", "加注到"],
  minimum: ["Min", "最小"],
  pot: ["Pot", "满池"],
  erase: ["Erase a digit", "删除一位"],
  too_small: ["The least is {min}.", "最少为 {min}。"],
  too_large: ["The most is {max}.", "最多为 {max}。"],
  not_whole_chips: ["Amounts go in steps of {chip}.", "金额须为 {chip} 的整数倍。"],
  countsAs: ["If the player did put in {amount}, it counts as:", "如果选手确实下了 {amount}，应算作："],
});

const PAD = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "00"];
const MOST_DIGITS = 12;

interface RaiseEntryProps {
  hand: Hand;
  legal: Legal;
  onAction: (action: Action) => void;
}

/** Digits and Enter. An amount that is not legal is held back, with what the rules make of it (H7). */
export function RaiseEntry({ hand, legal, onAction }: RaiseEntryProps) {
  const [digits, setDigits] = useState("");
  const [isRefused, setRefused] = useState(false);
  const kind = hand.price ? "raise" : "bet";
  const to = (amount: number): Action => ({ kind, seat: legal.seat, amount });
  const typed = Number(digits);
  const fault = objection(hand, to(typed));
  const potTo = Math.min(legal.maxTo, Math.max(legal.minTo, potSizedTo(hand, legal.seat)));

  const edit = (text: string) => {
    setDigits(text.replace(/^0+/, "").slice(0, MOST_DIGITS));
    setRefused(false);
  };
  const press = (digit: string) => edit((isRefused ? "" : digits) + digit);
  useKeys((key) => {
    if (/^\d$/.test(key)) press(key);
    else if (key === "Backspace") edit(digits.slice(0, -1));
    else if (key === "Escape") edit("");
    else return false;
    return true;
  });

  const ruled = completeShortRaise(hand, legal, typed);
  const limits = { min: legal.minTo, max: legal.maxTo, chip: hand.setup.smallestChip };
  return (
    <div class="raise">
      <KeyButton
        kind={digits ? "primary" : "plain"}
        class="raise-amount"
        shortcut="Enter"
        disabled={!digits}
        onClick={() => (fault ? setRefused(true) : onAction(to(typed)))}
      >
        {t(kind)} <strong>{digits ? chips(typed) : "…"}</strong>
      </KeyButton>
      {isRefused && fault && (
        <div class="notice tone-warning raise-fault" role="alert">
          <p>
            <strong>{t.find(fault, limits)}</strong> {t("countsAs", { amount: typed })}
          </p>
          <KeyButton shortcut="Y" onClick={() => onAction(ruled)}>
            {actionName(ruled)}
          </KeyButton>
        </div>
      )}
      <KeyButton shortcut="M" onClick={() => onAction(to(legal.minTo))}>
        {t("minimum")} {chips(legal.minTo)}
      </KeyButton>
      <KeyButton shortcut="P" onClick={() => onAction(to(potTo))}>
        {t("pot")} {chips(potTo)}
      </KeyButton>
      <div class="pad">
        {PAD.map((digit) => (
          <Button key={digit} repeats="freely" onClick={() => press(digit)}>
            {digit}
          </Button>
        ))}
        <Button label={t("erase")} repeats="freely" onClick={() => edit(digits.slice(0, -1))}>
          ⌫
        </Button>
      </div>
    </div>
  );
}
