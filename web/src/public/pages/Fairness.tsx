import { dealRanges } from "../../deals/ranges";
import { Badge, dateAndTime, Panel, setLetter, words } from "../../ui";
import type { Commitments, CommitmentsDocument, Session } from "../documents";
import { EventPage } from "../EventPage";
import { eventLink } from "../links";
import { common, sessionName } from "../wording";
import { HandRecordButton } from "./Deals";

const t = words({
  explained: [
    "A session's deals all follow from one secret. Its fingerprint, the commitment, is published before play and the secret after it, so the cards cannot be changed in between without anyone seeing.",
    "每一场的全部牌局都由一个密钥生成。赛前公布它的指纹（承诺值），赛后公布密钥本身，因此期间任何改牌都会被发现。",
  ],
  check: [
    "To check one, take the SHA-256 of the secret: it must be the commitment. `evenhand verify` checks every card of an exported event.",
    "验证方法：计算密钥的 SHA-256，结果应与承诺值相同。`evenhand verify` 可核对导出赛事中的每一张牌。",
  ],
  none: ["The deals have not been made yet.", "牌局尚未生成。"],
  revealed: ["Secret published", "密钥已公布"],
  sealed: ["Sealed", "已封存"],
  set: ["Set {set}", "{set} 套"],
  reserves: ["Reserve sets", "备用牌"],
  played: ["{count|deal|deals} {deals}", "第 {deals} 副"],
  commitment: ["Commitment, {time}", "承诺值（{time}）"],
  secret: ["Secret", "密钥"],
  value: ["Public value, named {time}", "公开值（{time} 指定）"],
  awaited: ["not known yet", "尚未产生"],
  reasonLater: ["the reason is published when the session has closed.", "理由将在本场结束后公布。"],
  replaced: ["Set {set} was brought in on {time}: {reason}", "{time} 启用 {set} 套：{reason}"],
  replacedOne: ["One deal was replaced from set {set} on {time}: {reason}", "{time} 有一副牌改用 {set} 套：{reason}"],
  remade: [
    "The deals first committed to did not come with the event to this server. Set {set} was made in their place on {time}: {reason}",
    "原先承诺的牌未随赛事迁到本服务器，{time} 重新生成了 {set} 套：{reason}",
  ],
});

export function FairnessPage({ event }: { event: string }) {
  return (
    <EventPage<CommitmentsDocument> event={event} path={`${eventLink(event)}/commitments`} tab="fairness">
      {(page) => (
        <>
          <h1>{common("fairness")}</h1>
          <p class="prose">{t("explained")}</p>
          <p class="prose muted">
            {t("check")
              .split("`")
              .map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
          </p>
          {!Object.keys(page.commitments).length && <p class="empty">{t("none")}</p>}
          {Object.values(page.event.sessions).map((session) => {
            const deals = page.commitments[session.session];
            return deals && <SessionDeals key={session.session} event={event} session={session} deals={deals} />;
          })}
        </>
      )}
    </EventPage>
  );
}

function SessionDeals({ event, session, deals }: { event: string; session: Session; deals: Commitments }) {
  const isRevealed = deals.sets.some((set) => set.secret);
  const broughtIn = [1, ...deals.replacements.map((each) => each.deal_set)];
  const isUsed = (set: number) => broughtIn.includes(set) || !!deals.sets[set - 1]?.deals?.length;
  const reserves = deals.sets.filter((set) => !isUsed(set.number));
  const value = deals.public_value;
  const state = <Badge tone={isRevealed ? "good" : "neutral"}>{t(isRevealed ? "revealed" : "sealed")}</Badge>;
  return (
    <Panel title={sessionName(session)} actions={state}>
      <Sets sets={deals.sets.filter((set) => isUsed(set.number))} />
      {value && (
        <dl class="facts">
          <dt>{t("value", { time: dateAndTime(value.named_at_ms) })}</dt>
          <dd>
            {value.description}: {value.value ? <code>{value.value}</code> : t("awaited")}
          </dd>
        </dl>
      )}
      {deals.replacements.map(({ deal_set, at_ms, reason, one_deal, afresh }, index) => (
        <p key={index}>
          {t(afresh ? "remade" : one_deal ? "replacedOne" : "replaced", {
            set: setLetter(deal_set),
            time: dateAndTime(at_ms),
            reason: reason || t("reasonLater"),
          })}
        </p>
      ))}
      {reserves.length > 0 && (
        <details>
          <summary>{t("reserves")}</summary>
          <Sets sets={reserves} />
        </details>
      )}
      {session.complete && (
        <p>
          <HandRecordButton event={event} session={session.session} />
        </p>
      )}
    </Panel>
  );
}

function Sets({ sets }: { sets: Commitments["sets"] }) {
  return sets.map(({ number, commitment, committed_at_ms, secret, deals = [] }) => (
    <dl key={number} class="facts">
      <dt>
        {t("set", { set: setLetter(number) })} · {t("commitment", { time: dateAndTime(committed_at_ms) })}
      </dt>
      <dd>
        <code>{commitment}</code>
      </dd>
      {secret && (
        <>
          <dt>
            {[t("secret"), deals.length && t("played", { count: deals.length, deals: dealRanges(deals) })]
              .filter(Boolean)
              .join(" · ")}
          </dt>
          <dd>
            <code>{secret}</code>
          </dd>
        </>
      )}
    </dl>
  ));
}
