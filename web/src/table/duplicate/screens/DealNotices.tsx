// What became of the table's deals behind its back.
import { useState } from "preact/hooks";
import { Button, Notice, words } from "../../../ui";
import { handOf } from "../copy";
import type { Desk } from "../desk";
import type { Situation } from "../situation";

const t = words({
  wrongWinners: ["Deal {deal}: the cards show other winners than were marked", "第 {deal} 副：标记的赢家与牌不符"],
  undoIt: [
    "Do not confirm. The recorder undoes the result, and enters the shows.",
    "请勿确认。请记录员撤销结果，再录入亮牌。",
  ],
  directorRules: [
    "The director has been told. The confirmed result counts until it is ruled on.",
    "已通知裁判长。裁决之前，已确认的结果暂时有效。",
  ],
  understood: ["Understood", "知道了"],
  fouled: ["{count|Deal|Deals} {deals} {count|was|were} fouled", "第 {deals} 副已作废"],
  skipped: ["The director skipped {count|deal|deals} {deals}", "裁判长跳过了第 {deals} 副"],
  ruled: ["The director entered the result of deal {deals}", "裁判长已录入第 {deals} 副的结果"],
  average: ["Everyone here gets the average.", "本桌选手均记平均分。"],
  putAside: ["Put the {count|deck|decks} aside.", "请把这些牌放到一边。"],
});

export function WrongWinners({ situation: { view, current } }: { situation: Situation }) {
  const [understood, setUnderstood] = useState<string[]>([]);
  return (view.wrong_winner_deals ?? []).map((deal) => {
    const key = `${view.session}/${deal}`;
    const isInPlay = deal === current?.deal;
    if (isInPlay ? current.head !== view.hand?.head : understood.includes(key)) return null;
    const dismiss = <Button onClick={() => setUnderstood([...understood, key])}>{t("understood")}</Button>;
    return (
      <Notice key={key} tone="danger" title={t("wrongWinners", { deal })} actions={!isInPlay && dismiss}>
        {t(isInPlay ? "undoIt" : "directorRules")}
      </Notice>
    );
  });
}

/** The deals since the last one that the table finished itself, told until the next is opened. */
export function PassedDeals({ desk, situation }: { desk: Desk; situation: Situation }) {
  const { view, setup, current, previous } = situation;
  if (current?.hand || view.phase === "closed") return null;
  const passed = new Map<"fouled" | "skipped" | "ruled", number[]>();
  for (let deal = (current?.deal ?? setup.rules.deals + 1) - 1; deal >= 1; deal--) {
    const { stored } = handOf(desk.link.copy, view.session, deal);
    const status = deal === previous?.deal ? previous.status : stored?.status;
    if (status !== "fouled" && status !== "skipped" && status !== "ruled") break;
    passed.set(status, [deal, ...(passed.get(status) ?? [])]);
    // A table that opened this one has been told of those before it, and a paper sheet may hold dozens.
    if (status === "ruled" || stored?.head) break;
  }
  return [...passed].reverse().map(([status, deals]) => (
    <Notice key={status} tone="warning" title={t(status, { count: deals.length, deals: deals.join(", ") })}>
      {status !== "ruled" && t("average")} {t("putAside", { count: deals.length })}
    </Notice>
  ));
}
