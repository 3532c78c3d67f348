import { call } from "../../api";
import {
  enterPublicValue,
  getCommitments,
  namePublicValue,
  replaceDeals,
  type SessionCommitments,
} from "../../api/generated/deals";
import { Badge, Button, dateAndTime, Form, Loaded, Notice, Panel, TextField, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { AskButton, DialogButton, useFields } from "../parts/forms";
import { CountField } from "../rulings/RulingFields";
import { worded } from "../wording/remarks";
import { term } from "../wording/terms";

const t = words({
  title: ["Deals", "牌局"],
  intro: [
    "Each session’s deals come from a secret. Its commitment is published now and the secret once the session closes, so anyone can check that nothing was changed. Only the card room sees unplayed cards.",
    "每场的牌都由一个密钥生成。其承诺值现在公布，密钥在本场结束后公布，任何人都可以核验牌没有被改动。只有备牌室能看到未打的牌。",
  ],
  none: [
    "Deals are made once there is an entry list, or a number of entries to expect.",
    "导入报名名单或填写预计人数后才会生成牌局。",
  ],
  cardRoom: ["Card room", "备牌室"],
  name: ["Name a public value", "指定公开值"],
  nameHint: [
    "A value that nobody knows yet, such as a lottery draw, is mixed in so that not even the host can choose the deals. It is for {sessions}, which have no cards until you enter it. This cannot be undone.",
    "把一个现在无人知晓的值（如彩票开奖号码）混入牌局，连主办方也无法挑选牌。它适用于{sessions}；录入之前这些场次没有牌。此操作不能撤销。",
  ],
  which: ["Which value, and how it is to be written", "使用哪个值，以及书写格式"],
  awaited: ["Waiting for the public value", "等待公开值"],
  enter: ["Enter the value", "录入该值"],
  value: ["The value", "值"],
  again: ["The value again", "再次输入"],
  final: ["It cannot be changed afterwards.", "录入后不能更改。"],
  differ: ["The two differ. Type them again.", "两次输入不一致，请重新输入。"],
  publicValue: ["Public value", "公开值"],
  set: ["Set {set}", "{set} 套"],
  covers: ["deals {first}–{last}", "第 {first}–{last} 副"],
  unused: ["not in use", "未使用"],
  commitment: ["Commitment", "承诺值"],
  secret: ["Secret", "密钥"],
  replace: ["Swap in a reserve set", "换用备用牌"],
  replaceHint: [
    "For deals that have leaked. The card room must then supply the reserve set’s decks to every table.",
    "用于牌局泄露的情况。之后备牌室须向每一桌提供备用牌套的牌。",
  ],
  from: ["From deal (if empty, the first that no table has opened)", "从第几副起（留空则从各桌都未开始的第一副起）"],
  why: ["Reason, which is published", "理由（将会公布）"],
  replaced: ["{when}: set {set} from deal {deal}. {reason}", "{when}：从第 {deal} 副起换用 {set} 套。{reason}"],
});
const stages = words({
  awaiting_value: ["Awaits its public value", "等待公开值"],
  ready: ["Ready", "已就绪"],
  open: ["In play", "比赛中"],
  closed: ["Secret published", "密钥已公布"],
});

const REFRESH_MS = 10_000;
const letter = (set: number) => String.fromCharCode(64 + set);
const numbers = (sessions: SessionCommitments[]) => sessions.map((one) => one.plan?.session ?? 0);

export function DealsPage({ event }: EventProps) {
  const { event_id } = event;
  const isPlanned = event.sessions.length > 0;
  const load = useLoad(
    async () => (isPlanned ? (await call(getCommitments, { event_id })).sessions : []),
    [isPlanned],
    REFRESH_MS,
  );
  const all = load.data ?? [];
  const sessions = numbers(all.filter((one) => one.stage === "ready" && !one.public_value && !one.cards_issued));
  const awaiting = all.filter((one) => one.stage === "awaiting_value");
  const shared = { event, reload: load.reload };
  return (
    <>
      <Heading title={t("title")}>
        {sessions.length > 0 && (
          <AskButton
            label={t("name")}
            explanation={t("nameHint", { sessions: term("sessionN", { session: sessions.join(", ") }) })}
            ask={t("which")}
            onSubmit={(description) => call(namePublicValue, { event_id, description, sessions })}
            onDone={load.reload}
          />
        )}
        <Button href={`/cardroom/${eventLink(event_id)}`} newTab>
          {t("cardRoom")}
        </Button>
      </Heading>
      <p>{t("intro")}</p>
      {[...new Set(awaiting.map((one) => one.public_value?.description))].map((description) => {
        const enter = (
          <DialogButton kind="primary" label={t("enter")}>
            {() => (
              <EnterValue
                {...shared}
                sessions={awaiting.filter((one) => one.public_value?.description === description)}
              />
            )}
          </DialogButton>
        );
        return (
          <Notice key={description} tone="warning" title={t("awaited")} actions={enter}>
            {description}
          </Notice>
        );
      })}
      <Loaded load={load}>
        {() =>
          all.length ? (
            all.map((one) => <SessionDeals key={one.plan?.session} {...shared} deals={one} />)
          ) : (
            <p class="empty">{t("none")}</p>
          )
        }
      </Loaded>
    </>
  );
}

function EnterValue({ event: { event_id }, sessions, reload }: EventProps & { sessions: SessionCommitments[] }) {
  const [{ value, again }, field] = useFields({ value: "", again: "" });
  const submit = async () => {
    if (value !== again) throw worded(() => t("differ"));
    await call(enterPublicValue, { event_id, value, sessions: numbers(sessions) });
    reload();
  };
  return (
    <Form onSubmit={submit} submitLabel={t("enter")}>
      <p>{sessions[0]?.public_value?.description}</p>
      <TextField label={t("value")} hint={t("final")} {...field("value")} required />
      <TextField label={t("again")} {...field("again")} required />
    </Form>
  );
}

function SessionDeals({ deals, ...props }: EventProps & { deals: SessionCommitments }) {
  const { stage, public_value, sets, replacements } = deals;
  const actions = (
    <>
      <Badge tone={stage === "awaiting_value" ? "warning" : "neutral"}>{stages.find(stage)}</Badge>
      {(stage === "ready" || stage === "open") && (
        <DialogButton size="small" label={t("replace")}>
          {(close) => <Replace event={props.event} deals={deals} reload={() => [close(), props.reload()]} />}
        </DialogButton>
      )}
    </>
  );
  return (
    <Panel title={term("sessionN", { session: deals.plan?.session ?? 0 })} actions={actions}>
      {public_value && (
        <p class="prose-cell">
          <strong>{t("publicValue")}:</strong> {public_value.description}{" "}
          {public_value.value && <code>= {public_value.value}</code>}
        </p>
      )}
      {sets.map(({ number, first_deal: first, last_deal: last, commitment, secret }) => (
        <div key={number}>
          <strong>{t("set", { set: letter(number) })}</strong> · {first ? t("covers", { first, last }) : t("unused")}
          <small class="line">
            {t("commitment")} <code>{commitment}</code>
          </small>
          {secret && (
            <small class="line">
              {t("secret")} <code>{secret}</code>
            </small>
          )}
        </div>
      ))}
      {replacements.map(({ at_ms, deal_set, from_deal, reason }) => (
        <Notice key={deal_set}>
          {t("replaced", { when: dateAndTime(at_ms), set: letter(deal_set), deal: from_deal, reason })}
        </Notice>
      ))}
    </Panel>
  );
}

function Replace({
  event: { event_id },
  deals: { plan, current_set },
  reload,
}: EventProps & { deals: SessionCommitments }) {
  // The set is fixed as the form opens, so that trying again cannot use up a second reserve.
  const [values, field] = useFields({ leaked_set: current_set, from_deal: 0, reason: "" });
  return (
    <Form
      onSubmit={() => call(replaceDeals, { event_id, session: plan?.session, ...values }).then(reload)}
      submitLabel={t("replace")}
      submitKind="danger"
    >
      <p>{t("replaceHint")}</p>
      <CountField label={t("from")} most={plan?.deals ?? 0} {...field("from_deal")} />
      <TextField label={t("why")} maxLength={500} {...field("reason")} required />
    </Form>
  );
}
