import { call } from "../../api";
import { getCommitments, type SessionCommitments } from "../../api/generated/deals";
import { EnterValueForm, NameValueForm, openToValue, ReplaceDealForm, ReplaceSetForm } from "../../deals/forms";
import { MissingDeals } from "../../deals/MissingDeals";
import { dealRanges } from "../../deals/ranges";
import { Badge, Button, dateAndTime, Loaded, Notice, Panel, setLetter, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { DialogButton } from "../parts/forms";
import { isNight, usesDecks } from "../parts/kinds";
import { usePlaysToo } from "../parts/playing";
import { term } from "../wording/terms";

const t = words({
  title: ["Deals", "牌局"],
  intro: [
    "Each session’s deals come from a secret. Its commitment is published now and the secret once the session closes, so anyone can check that nothing was changed.",
    "每场的牌都由一个密钥生成。其承诺值现在公布，密钥在本场结束后公布，任何人都可以核验牌没有被改动。",
  ],
  withDecks: ["Only the card room sees unplayed cards.", "只有备牌室能看到未打的牌。"],
  onPhones: ["Each phone gets its own seat’s cards, and no others.", "每部手机只会收到本座位的牌。"],
  none: [
    "Deals are made once there is an entry list, or a number of entries to expect.",
    "导入报名名单或填写预计人数后才会生成牌局。",
  ],
  cardRoom: ["Card room", "备牌室"],
  name: ["Name a public value", "指定公开值"],
  nameHint: [
    "A value that nobody knows yet, such as a lottery draw, is mixed in so that not even the host can choose the deals.",
    "把一个现在无人知晓的值（如彩票开奖号码）混入牌局，连主办方也无法挑选牌。",
  ],
  awaited: ["Waiting for the public value", "等待公开值"],
  enter: ["Enter the value", "录入该值"],
  publicValue: ["Public value", "公开值"],
  set: ["Set {set}", "{set} 套"],
  covers: ["{count|deal|deals} {deals}", "第 {deals} 副"],
  unused: ["not in use", "未使用"],
  commitment: ["Commitment", "承诺值"],
  secret: ["Secret", "密钥"],
  replace: ["Swap in a reserve set", "换用备用牌"],
  replaceOne: ["Replace one deal", "更换一副牌"],
  replacedOne: ["{when}: set {set} for deal {deal} alone. {reason}", "{when}：仅第 {deal} 副换用 {set} 套。{reason}"],
  replaced: ["{when}: set {set} from deal {deal}. {reason}", "{when}：从第 {deal} 副起换用 {set} 套。{reason}"],
});
const stages = words({
  awaiting_value: ["Awaits its public value", "等待公开值"],
  ready: ["Ready", "已就绪"],
  open: ["In play", "比赛中"],
  closed: ["Secret published", "密钥已公布"],
});

const REFRESH_MS = 10_000;
const REPLACEMENTS = [
  ["replaceOne", ReplaceDealForm],
  ["replace", ReplaceSetForm],
] as const;
const numbers = (sessions: SessionCommitments[]) => sessions.map((one) => one.plan?.session ?? 0);

export function DealsPage({ event }: EventProps) {
  const { event_id } = event;
  const playsToo = usePlaysToo();
  const isPlanned = event.sessions.length > 0;
  const load = useLoad(
    async () => (isPlanned ? await call(getCommitments, { event_id }) : null),
    [isPlanned],
    REFRESH_MS,
  );
  const all = load.data?.sessions ?? [];
  const sessions = openToValue(all);
  const awaiting = all.filter((one) => one.stage === "awaiting_value");
  const shared = { event, reload: load.reload };
  return (
    <>
      <Heading title={t("title")}>
        {sessions.length > 0 && (
          <DialogButton label={t("name")}>
            {(close) => (
              <>
                <p>{t("nameHint")}</p>
                <NameValueForm
                  eventId={event_id}
                  sessions={sessions}
                  submitLabel={t("name")}
                  onDone={() => [close(), load.reload()]}
                />
              </>
            )}
          </DialogButton>
        )}
        {usesDecks(event) && !playsToo && (
          <Button href={`/cardroom/${eventLink(event_id)}`} newTab>
            {t("cardRoom")}
          </Button>
        )}
      </Heading>
      <p>
        {t("intro")} {t(usesDecks(event) ? "withDecks" : "onPhones")}
      </p>
      {load.data && <MissingDeals eventId={event_id} deals={load.data} mayRemake reload={load.reload} />}
      {[...new Set(awaiting.map((one) => one.public_value?.description))].map((description) => {
        const enter = (
          <DialogButton kind="primary" label={t("enter")}>
            {() => (
              <>
                <p>{description}</p>
                <EnterValueForm
                  eventId={event_id}
                  sessions={numbers(awaiting.filter((one) => one.public_value?.description === description))}
                  submitLabel={t("enter")}
                  onDone={load.reload}
                />
              </>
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

function SessionDeals({ deals, ...props }: EventProps & { deals: SessionCommitments }) {
  const { stage, public_value, sets, replacements } = deals;
  const actions = (
    <>
      <Badge tone={stage === "awaiting_value" ? "warning" : "neutral"}>{stages.find(stage)}</Badge>
      {(stage === "ready" || stage === "open") &&
        REPLACEMENTS.map(([label, ReplaceForm]) => (
          <DialogButton key={label} size="small" label={t(label)}>
            {(close) => (
              <ReplaceForm
                eventId={props.event.event_id}
                deals={deals}
                submitLabel={t(label)}
                onDone={() => [close(), props.reload()]}
              />
            )}
          </DialogButton>
        ))}
    </>
  );
  return (
    <Panel
      title={term(isNight(props.event) ? "roundN" : "sessionN", { session: deals.plan?.session ?? 0 })}
      actions={actions}
    >
      {public_value && (
        <p class="prose-cell">
          <strong>{t("publicValue")}:</strong> {public_value.description}{" "}
          {public_value.value && <code>= {public_value.value}</code>}
        </p>
      )}
      {sets.map(({ number, deals: used, commitment, secret }) => (
        <div key={number}>
          <strong>{t("set", { set: setLetter(number) })}</strong> ·{" "}
          {used.length ? t("covers", { count: used.length, deals: dealRanges(used) }) : t("unused")}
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
      {replacements.map(({ at_ms, deal_set, from_deal, one_deal, reason }, index) => (
        <Notice key={index}>
          {t(one_deal ? "replacedOne" : "replaced", {
            when: dateAndTime(at_ms),
            set: setLetter(deal_set),
            deal: from_deal,
            reason,
          })}
        </Notice>
      ))}
    </Panel>
  );
}
