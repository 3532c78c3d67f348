import { useMemo, useState } from "preact/hooks";
import { call, newId } from "../api";
import { type CustodyStep, logCustody, type Tray } from "../api/generated/card_room";
import { dealRanges } from "../deals/ranges";
import { Badge, Button, Form, Notice, Panel, SelectField, setLetter, TextField, words } from "../ui";
import { holderName, type SessionProps, sessionOf, stepNames } from "./room";

const t = words({
  title: ["Trays", "牌盒"],
  select: ["Select all that are:", "按状态全选："],
  clear: ["Select none", "取消选择"],
  deals: ["{letter}, {count|deal|deals} {deals}", "{letter} 套，第 {deals} 副"],
  takeOut: ["Take out {count|deal|deals} {deals}", "取出第 {deals} 副"],
  outdated: ["Prepare again", "须重新排牌"],
  withdrawn: ["Withdrawn", "已停用"],
  toCollect: ["{count} withdrawn {count|tray has|trays have} not come back", "还有 {count} 个停用的牌盒未交回"],
  collect: [
    "No table may play from them. Collect them, and log them as returned.",
    "任何牌桌都不能再使用这些牌盒。请收回，并记录为已交回。",
  ],
  selectThem: ["Select them", "全部选中"],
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

export function Trays(props: SessionProps & { trays: Tray[]; withdrawn: Tray[]; onLogged: () => void }) {
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const [chosenStep, setStep] = useState<CustodyStep>();
  const [note, setNote] = useState("");
  const shown = [...props.trays, ...props.withdrawn];
  const withdrawn = new Set(props.withdrawn);
  const toCollect = props.withdrawn.filter((tray) => tray.step !== "returned");
  // The list can change under a selection, and only what is on the screen is logged.
  const chosen = shown.filter((tray) => selected.has(tray.tray_id));
  const tray_ids = chosen.map((tray) => tray.tray_id);
  const following = (tray?: Tray) =>
    tray && withdrawn.has(tray) ? undefined : STEPS[STEPS.indexOf(tray?.step ?? "unspecified") + 1];
  const step = chosenStep ?? following(chosen[0]) ?? "returned";
  // The same while the entry is, so that trying again after a lost answer logs it once.
  const entryId = useMemo(() => newId(), [selected, tray_ids.length, chosenStep, note]);
  const select = (trays: Tray[]) => setSelected(new Set(trays.map((tray) => tray.tray_id)));
  const toggle = (tray: Tray) => select(shown.filter((each) => selected.has(each.tray_id) !== (each === tray)));
  const submit = async () => {
    await call(logCustody, { ...sessionOf(props), entry_id: entryId, step, tray_ids, note });
    select([]);
    setStep(undefined);
    setNote("");
    props.onLogged();
    props.room.reload();
  };
  const byStep = STEPS.map((each) => [each, props.trays.filter((tray) => tray.step === each)] as const);
  return (
    <Panel title={t("title")}>
      {toCollect.length > 0 && (
        <Notice
          tone="warning"
          title={t("toCollect", { count: toCollect.length })}
          actions={<Button onClick={() => select(toCollect)}>{t("selectThem")}</Button>}
        >
          {t("collect")}
        </Notice>
      )}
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
        {byHolder(shown).map(([holder, trays]) => (
          <fieldset key={holder}>
            <legend>{holder}</legend>
            {trays.map((tray) => (
              <label key={tray.tray_id} class="check">
                <input type="checkbox" checked={selected.has(tray.tray_id)} onChange={() => toggle(tray)} />
                <span class="grow">
                  {t("deals", { letter: setLetter(tray.deal_set), ...listedDeals(tray.deals) })}{" "}
                  {tray.outdated && <Badge tone="danger">{t("outdated")}</Badge>}
                  {withdrawn.has(tray) && <Badge tone="danger">{t("withdrawn")}</Badge>}
                  {tray.replaced_deals.length > 0 && tray.step !== "returned" && (
                    <Badge tone="danger">{t("takeOut", listedDeals(tray.replaced_deals))}</Badge>
                  )}
                </span>
                <Badge tone={TONES[STEPS.indexOf(tray.step)]}>{stepNames(tray.step)}</Badge>
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      <Form onSubmit={submit} submitLabel={t("log", { count: chosen.length })} disabled={!chosen.length}>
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

const listedDeals = (deals: number[]) => ({ count: deals.length, deals: dealRanges(deals) });

function byHolder(trays: Tray[]) {
  const holders = new Map<string, Tray[]>();
  for (const tray of trays) holders.set(holderName(tray), [...(holders.get(holderName(tray)) ?? []), tray]);
  return [...holders];
}
