import { useState } from "preact/hooks";
import type { ContestView } from "../../api/generated/contest_views";
import { playerName } from "../../meet/wording";
import { Form, Notice, NumberField, words } from "../../ui";
import { DialogButton } from "../parts/forms";

const t = words({
  title: ["Enter a draw made in the hall", "录入现场抽签结果"],
  how: ["Enter the number that each player drew.", "请填写每位选手抽到的签号。"],
  missing: ["Nobody has these numbers yet: {numbers}.", "以下签号还没有人：{numbers}。"],
  record: ["Record the draw", "记录抽签结果"],
});

interface HallDrawProps {
  view: ContestView;
  ids: string[];
  /** With the players from number 1 on. */
  onSubmit: (ids: string[]) => Promise<unknown>;
}

export function HallDraw(props: HallDrawProps) {
  return <DialogButton label={t("title")}>{(close) => <DrawForm {...props} close={close} />}</DialogButton>;
}

function DrawForm({ view, ids, onSubmit, close }: HallDrawProps & { close: () => void }) {
  const [drawn, setDrawn] = useState<Record<string, number>>({});
  const holders = ids.map((_, at) => ids.find((id) => drawn[id] === at + 1) ?? "");
  const missing = holders.flatMap((id, at) => (id ? [] : [at + 1]));
  return (
    <Form submitLabel={t("record")} disabled={missing.length > 0} onSubmit={() => onSubmit(holders).then(close)}>
      <p>{t("how")}</p>
      <div class="figures level">
        {ids.map((id) => (
          <NumberField
            key={id}
            label={playerName(view, id)}
            value={drawn[id] ?? 0}
            onChange={(number) => setDrawn({ ...drawn, [id]: number })}
            min={1}
            max={ids.length}
          />
        ))}
      </div>
      {missing.length > 0 && <Notice>{t("missing", { numbers: missing.join(", ") })}</Notice>}
    </Form>
  );
}
