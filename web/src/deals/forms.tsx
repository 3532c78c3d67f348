// What a director can do to the deals, from the console or from the card room's pages.
import { useState } from "preact/hooks";
import { call } from "../api";
import { enterPublicValue, namePublicValue, replaceDeals, type SessionCommitments } from "../api/generated/deals";
import { audience, CountField, Form, setLetter, TextField, words } from "../ui";
import { setToFollow } from "./sets";
import "./problems";

const t = words({
  which: ["Which value, and how it is to be written", "使用哪个值，以及书写格式"],
  whichHint: [
    "For {count|session|sessions} {sessions}. There are no cards until you enter the value, so leave time after it to prepare the decks. It is published and cannot be changed.",
    "用于第 {sessions} 场。录入该值之前不会生成牌，请留出揭晓后的排牌时间。指定后即公布且不能更改。",
  ],
  value: ["The value", "公开值"],
  once: ["It is published at once, and can be entered only once.", "录入后立即公布，且只能录入一次。"],
  again: ["The value again", "再次输入公开值"],
  differs: ["The two differ.", "两次输入不一致。"],
  advice: [
    "Pause play first. Deals that any table has opened stay as they are: foul those that leaked. The other decks must be exchanged at every table. This cannot be undone.",
    "请先暂停比赛。任何一桌已开始的牌局保持不变，其中泄露的请判为作废。其余的牌须在每一桌更换。此操作不能撤销。",
  ],
  oneAdvice: [
    "For a deal that no table has opened; see that none is offline. Its deck must be exchanged at every table and in the spares. All other decks stay. This cannot be undone.",
    "适用于各桌都未开始的一副牌，请先确认没有牌桌离线。每一桌和备用牌中的这一副都须更换，其余的牌不变。此操作不能撤销。",
  ],
  exposed: ["The exposed deal", "泄露的是第几副"],
  comesFrom: ["Deal {deal} will come from set {letter}.", "第 {deal} 副将改用 {letter} 套。"],
  reason: ["Reason, which is published", "理由（将会公布）"],
  from: ["From deal (optional)", "从第几副起（可不填）"],
  fromHint: [
    "If empty, the first deal that no table has opened. Give a later one if an offline table is further on.",
    "留空则从各桌都未开始的第一副起。若有离线牌桌进度更快，请填更靠后的一副。",
  ],
});

const LONGEST_TEXT = 300;

interface DealsFormProps {
  eventId: string;
  submitLabel: string;
  onDone: () => void;
}

export const listed = (sessions: number[]) => ({ count: sessions.length, sessions: sessions.join(", ") });

/** The sessions into which a public value can still be mixed. */
export const openToValue = (sessions: SessionCommitments[]) =>
  sessions
    .filter((each) => each.stage === "ready" && !each.public_value && !each.cards_issued)
    .map((each) => each.plan?.session ?? 0);

export function NameValueForm({ eventId, sessions, submitLabel, onDone }: DealsFormProps & { sessions: number[] }) {
  const [description, setDescription] = useState("");
  const submit = () => call(namePublicValue, { event_id: eventId, description, sessions }).then(onDone);
  const hint = t("whichHint", listed(sessions));
  return (
    <Form onSubmit={submit} submitLabel={submitLabel} submitKind="plain">
      <TextField label={t("which")} hint={hint} value={description} onChange={setDescription} required />
    </Form>
  );
}

export function EnterValueForm({ eventId, sessions, submitLabel, onDone }: DealsFormProps & { sessions: number[] }) {
  const [value, setValue] = useState("");
  const [again, setAgain] = useState("");
  const submit = () => call(enterPublicValue, { event_id: eventId, value, sessions }).then(onDone);
  const hint = value.startsWith(again) ? undefined : t("differs");
  return (
    <Form onSubmit={submit} submitLabel={submitLabel} disabled={!value.trim() || value !== again}>
      <TextField label={t("value")} hint={t("once")} value={value} onChange={setValue} required />
      <TextField label={t("again")} hint={hint} value={again} onChange={setAgain} required />
    </Form>
  );
}

export function ReasonForDeals(props: { value: string; onChange: (reason: string) => void }) {
  return <TextField {...props} label={t("reason")} hint={audience("afterClose")} maxLength={LONGEST_TEXT} required />;
}

export function ReplaceDealForm(props: DealsFormProps & { deals: SessionCommitments }) {
  // The sets are fixed as the form opens, so that trying again cannot use up a second reserve.
  const [session] = useState(props.deals);
  const { sets, plan } = session;
  const [deal, setDeal] = useState(0);
  const [reason, setReason] = useState("");
  const leaked_set = sets.find((set) => set.deals.includes(deal))?.number;
  const request = { event_id: props.eventId, session: plan?.session, leaked_set, from_deal: deal, one_deal: true };
  const submit = () => call(replaceDeals, { ...request, reason }).then(props.onDone);
  const hint = leaked_set ? t("comesFrom", { deal, letter: setLetter(setToFollow(leaked_set, session)) }) : undefined;
  return (
    <Form onSubmit={submit} submitLabel={props.submitLabel} submitKind="danger" disabled={!leaked_set}>
      <p>{t("oneAdvice")}</p>
      <CountField label={t("exposed")} hint={hint} most={plan?.deals ?? 0} value={deal} onChange={setDeal} required />
      <ReasonForDeals value={reason} onChange={setReason} />
    </Form>
  );
}

export function ReplaceSetForm({
  eventId,
  deals,
  submitLabel,
  onDone,
}: DealsFormProps & { deals: SessionCommitments }) {
  // The set is fixed as the form opens, so that trying again cannot use up a second reserve.
  const [leaked_set] = useState(deals.current_set);
  const [from_deal, setFromDeal] = useState(0);
  const [reason, setReason] = useState("");
  const { session, deals: most = 0 } = deals.plan ?? {};
  const submit = () => call(replaceDeals, { event_id: eventId, session, leaked_set, from_deal, reason }).then(onDone);
  return (
    <Form onSubmit={submit} submitLabel={submitLabel} submitKind="danger">
      <p>{t("advice")}</p>
      <ReasonForDeals value={reason} onChange={setReason} />
      <CountField label={t("from")} hint={t("fromHint")} most={most} value={from_deal} onChange={setFromDeal} />
    </Form>
  );
}
