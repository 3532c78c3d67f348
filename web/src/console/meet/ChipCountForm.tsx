import { useState } from "preact/hooks";
import { seatLabel } from "../../meet/ChipRace";
import type { Live } from "../../meet/contestLink";
import { Button, Form, Notice, NumberField, words } from "../../ui";
import { ReasonField, useRequestId } from "../parts/forms";
import { replaced } from "./setup/fields";

const t = words({
  countHow: [
    "This puts the stacks right between hands. A player with 0 is out.",
    "用于在两手牌之间更正筹码。筹码为 0 的选手即出局。",
  ],
  unbalanced: ["These add up to {total}, but {wanted} are in play.", "合计为 {total}，而场上筹码总数是 {wanted}。"],
  setStacks: ["Set the stacks", "更正筹码"],
  inPlay: [
    "A hand is in play. The stacks can be set only between hands.",
    "有一手牌正在进行，只能在两手牌之间更正筹码。",
  ],
  moved: [
    "Chips have changed hands since you opened this form. Saving these figures would undo that.",
    "打开此表单之后筹码已有变动，保存这些数字会抹掉这些变动。",
  ],
  again: ["Start from the new stacks", "按最新筹码重新填写"],
});

const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

export function ChipCountForm({ view, link, close }: Live & { close: () => void }) {
  const recorded = view.freeze_out?.seats.map(({ stack }) => stack) ?? [];
  const id = useRequestId();
  const [{ stacks, replaces }, setCount] = useState({ stacks: recorded, replaces: recorded });
  const [reason, setReason] = useState("");
  const isBalanced = total(stacks) === total(replaces);
  // Its own count, which can arrive before the answer does, is no change.
  const isStale = ![replaces.join(), stacks.join()].includes(recorded.join());
  const isInPlay = !!view.freeze_out?.hand;
  const again = <Button onClick={() => setCount({ stacks: recorded, replaces: recorded })}>{t("again")}</Button>;
  return (
    <Form
      submitLabel={t("setStacks")}
      disabled={!isBalanced || isStale || isInPlay}
      onSubmit={() => link.submit({ id, count: { stacks, replaces } }, reason).then(close)}
    >
      <p>{t("countHow")}</p>
      <div class="figures level">
        {stacks.map((stack, at) => (
          <NumberField
            key={at}
            label={seatLabel(view, at + 1)}
            value={stack}
            onChange={(chips) => setCount({ stacks: replaced(stacks, at, chips), replaces })}
            min={0}
          />
        ))}
      </div>
      {isInPlay && <Notice tone="warning">{t("inPlay")}</Notice>}
      {isStale && (
        <Notice tone="warning" actions={again}>
          {t("moved")}
        </Notice>
      )}
      {!isBalanced && (
        <Notice tone="warning">{t("unbalanced", { total: total(stacks), wanted: total(replaces) })}</Notice>
      )}
      <ReasonField value={reason} onChange={setReason} />
    </Form>
  );
}
