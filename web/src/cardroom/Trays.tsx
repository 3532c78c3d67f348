import { useMemo, useState } from "preact/hooks";
import { call, newId } from "../api";
import { type CustodyStep, logCustody, type Tray } from "../api/generated/card_room";
import { Badge, Button, Form, Panel, SelectField, setLetter, TextField, words } from "../ui";
import { dealRange, holderName, type SessionProps, sessionOf, stepNames } from "./room";

const t = words({
  title: ["Trays", "牌盒"],
  select: ["Select all that are:", "按状态全选："],
  clear: ["Select none", "取消选择"],
  deals: ["{letter}, deals {deals}", "{letter} 套，第 {deals} 副"],
  step: ["Step", "步骤"],
  note: ["Note", "备注"],
  noteHint: [
    "Such as who took them. Name no card: directors read it, and it goes into the event’s export.",
    "例如接收人。请勿写出任何牌：裁判长可以看到备注，赛事导出文件中也会包含。",
  ],
  log: ["Log {count} {count|tray|trays}", "记录 {count} 个牌盒"],
});

const STEPS = ["unspecified", "prepared", "sealed", "delivered", "opened", "returned"] as const;
const TONES = ["neutral", "info", "good", "warning", "warning", "neutral"] as const;

export function Trays(props: SessionProps & { trays: Tray[]; onLogged: () => void }) {
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const [chosenStep, setStep] = useState<CustodyStep>();
  const [note, setNote] = useState("");
  const chosen = props.trays.filter((tray) => selected.has(tray.tray_id));
  const step = chosenStep ?? STEPS[STEPS.indexOf(chosen[0]?.step ?? "unspecified") + 1] ?? "returned";
  // The same while the entry is, so that trying again after a lost answer logs it once.
  const entryId = useMemo(() => newId(), [selected, chosenStep, note]);
  const select = (trays: Tray[]) => setSelected(new Set(trays.map((tray) => tray.tray_id)));
  const toggle = (tray: Tray) => select(props.trays.filter((each) => selected.has(each.tray_id) !== (each === tray)));
  const submit = async () => {
    await call(logCustody, { ...sessionOf(props), entry_id: entryId, step, tray_ids: [...selected], note });
    select([]);
    setStep(undefined);
    setNote("");
    props.onLogged();
  };
  const byStep = STEPS.map((each) => [each, props.trays.filter((tray) => tray.step === each)] as const);
  return (
    <Panel title={t("title")}>
      <div class="row">
        {t("select")}
        {byStep.map(
          ([each, trays]) =>
            trays.length > 0 && (
              <Button key={each} size="small" onClick={() => select(trays)}>
                {stepNames(each)} ({trays.length})
              </Button>
            ),
        )}
        <Button size="small" kind="quiet" onClick={() => select([])}>
          {t("clear")}
        </Button>
      </div>
      <div class="trays">
        {byHolder(props.trays).map(([holder, trays]) => (
          <fieldset key={holder}>
            <legend>{holder}</legend>
            {trays.map((tray) => (
              <label key={tray.tray_id} class="check">
                <input type="checkbox" checked={selected.has(tray.tray_id)} onChange={() => toggle(tray)} />
                <span class="grow">{t("deals", { letter: setLetter(tray.deal_set), deals: dealRange(tray) })}</span>
                <Badge tone={TONES[STEPS.indexOf(tray.step)]}>{stepNames(tray.step)}</Badge>
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      <Form onSubmit={submit} submitLabel={t("log", { count: selected.size })} disabled={!selected.size}>
        <div class="pair">
          <SelectField
            label={t("step")}
            value={step}
            options={STEPS.slice(1).map((each) => [each, stepNames(each)] as const)}
            onChange={setStep}
          />
          <TextField label={t("note")} hint={t("noteHint")} value={note} onChange={setNote} />
        </div>
      </Form>
    </Panel>
  );
}

function byHolder(trays: Tray[]) {
  const holders = new Map<string, Tray[]>();
  for (const tray of trays) holders.set(holderName(tray), [...(holders.get(holderName(tray)) ?? []), tray]);
  return [...holders];
}
