import type { Hand } from "../../table/betting/hand";
import { KeyButton, useKeys } from "../../table/play/keys";
import { Button, chips, words } from "../../ui";
import type { Turn } from "../scene";
import { quickSizes, sliderStops, stepped } from "./choices";

const t = words({
  min: ["Min", "最小"],
  times: ["{times}×", "{times}×"],
  half: ["½ pot", "½ 池"],
  threeQuarters: ["¾ pot", "¾ 池"],
  pot: ["Pot", "满池"],
  all_in: ["All-in", "全下"],
  amount: ["Amount", "金额"],
  less: ["Less", "减少"],
  more: ["More", "增加"],
});

interface SizesProps {
  hand: Hand;
  seat: number;
  turn: Turn;
  amount: number;
  disabled: boolean;
  onChange: (amount: number) => void;
}

const ARROWS: Record<string, 1 | -1> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

/** These only set the amount. Nothing here sends an action. */
export function Sizes({ hand, seat, turn, amount, disabled, onChange }: SizesProps) {
  const chip = hand.setup.smallestChip;
  const stops = sliderStops(turn, chip);
  const at = stops.findIndex((stop) => stop >= amount);
  const step = (by: 1 | -1) => onChange(stepped(turn, chip, amount, by));
  useKeys((key) => {
    const by = ARROWS[key];
    if (by && !disabled) step(by);
    return !!by;
  });
  return (
    <>
      <div class="sizes">
        {quickSizes(hand, seat, turn).map(({ name, times = 0, to }, index) => (
          <KeyButton
            key={index}
            shortcut={String(index + 1)}
            disabled={disabled || !to}
            pressed={to === amount}
            onClick={() => to && onChange(to)}
          >
            {t.find(name, { times })}
          </KeyButton>
        ))}
      </div>
      <div class="slider">
        <Button label={t("less")} disabled={disabled || amount <= turn.min_to} onClick={() => step(-1)}>
          −
        </Button>
        <input
          type="range"
          aria-label={t("amount")}
          aria-valuetext={chips(amount)}
          max={stops.length - 1}
          value={at}
          disabled={disabled || stops.length < 2}
          style={{ "--filled": `${(100 * at) / Math.max(1, stops.length - 1)}%` }}
          onInput={({ currentTarget }) => onChange(stops[currentTarget.valueAsNumber] ?? amount)}
          // While it has the focus, it would swallow the letter keys.
          onPointerUp={({ currentTarget }) => currentTarget.blur()}
        />
        <Button label={t("more")} disabled={disabled || amount >= turn.max_to} onClick={() => step(1)}>
          +
        </Button>
      </div>
    </>
  );
}
