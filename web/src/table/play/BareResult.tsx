import { useState } from "preact/hooks";
import { Form, Notice, NumberField, signed, words } from "../../ui";
import type { Hand } from "../betting/hand";
import { sum } from "../betting/setup";
import { type Names, seatName } from "./wording";

const t = words({
  how: ["Enter what each player won or lost, with a minus for a loss.", "填写每位选手的输赢，输掉的筹码用负数。"],
  told: ["The director is told.", "裁判长会收到通知。"],
  unbalanced: ["These add up to {total}, and must add up to {due}.", "合计为 {total}，应为 {due}。"],
  propose: ["Show the result", "显示结果"],
});

interface BareResultProps {
  hand: Hand;
  names: Names;
  seatCount: number;
  /** Whether the format flags it for the director. */
  isFlagged?: boolean;
  /** What a seat's result can be, where stacks differ. */
  rangeOf?: (seat: number) => { min: number; max: number };
  /** With a result for every seat from seat 1. */
  onSubmit: (chips: number[]) => void;
}

/** For when illegal betting stood, or the recorder lost track (H7). */
export function BareResult({ hand, names, seatCount, isFlagged, rangeOf, onSubmit }: BareResultProps) {
  const [chips, setChips] = useState<number[]>(Array(seatCount).fill(0));
  const total = sum(chips);
  const isBalanced = total === hand.houseMoney;
  const seats = [...hand.chips.keys()].filter((seat) => !hand.exposed.includes(seat));
  return (
    <Form submitLabel={t("propose")} disabled={!isBalanced} onSubmit={() => onSubmit(chips)}>
      <p>
        {t("how")} {isFlagged && t("told")}
      </p>
      <div class="grid bare-result">
        {seats.map((seat) => (
          <NumberField
            key={seat}
            label={`${seatName(seat)} · ${names[seat]}`}
            value={chips[seat - 1] ?? 0}
            min={-(hand.setup.stacks[seat] ?? 0)}
            {...rangeOf?.(seat)}
            step={hand.setup.smallestChip}
            onChange={(amount) => setChips(chips.map((old, index) => (index === seat - 1 ? amount : old)))}
          />
        ))}
      </div>
      {!isBalanced && (
        <Notice tone="warning">{t("unbalanced", { total: signed(total), due: signed(hand.houseMoney) })}</Notice>
      )}
    </Form>
  );
}
