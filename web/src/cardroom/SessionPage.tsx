import { Notice, setLetter, words } from "../ui";
import { AfterSession, OneDeal, Preparation } from "./Documents";
import { StageBadge } from "./Overview";
import { common, type SessionProps } from "./room";
import { Sets } from "./Sets";

const t = words({
  size: ["{tables} {tables|table|tables} of {seats} seats, {deals} deals", "{tables} 桌，每桌 {seats} 座，{deals} 副"],
  replaced: ["Set {letter} is played from deal {deal}", "从第 {deal} 副起改用 {letter} 套"],
  replacedOne: ["Deal {deal} alone is played from set {letter}", "仅第 {deal} 副改用 {letter} 套"],
  awaited: ["No cards yet: the public value is awaited", "尚未生成牌：等待公开值"],
});

export function SessionPage(props: SessionProps) {
  const { room, session } = props;
  const isOnPhones = session.plan.on_phones;
  const mayStack = room.isCardRoom && session.stage !== "closed" && !isOnPhones;
  return (
    <>
      <div class="row">
        <h1>{common("session", session.plan)}</h1>
        <StageBadge session={session} />
        <span class="muted">{t("size", session.plan)}</span>
      </div>
      {session.stage === "awaiting_value" && (
        <Notice tone="warning" title={t("awaited")}>
          {session.public_value?.description}
        </Notice>
      )}
      {session.replacements.map(({ deal_set, from_deal: deal, one_deal, reason }, index) => (
        <Notice
          key={index}
          tone="warning"
          title={t(one_deal ? "replacedOne" : "replaced", { letter: setLetter(deal_set), deal })}
          actions={
            one_deal &&
            mayStack &&
            session.sets[deal_set - 1]?.deals.includes(deal) && <OneDeal {...props} deal={deal} />
          }
        >
          {reason}
        </Notice>
      ))}
      {isOnPhones && <Notice>{common("noDecks")}</Notice>}
      {session.stage === "closed" ? (
        <AfterSession {...props} />
      ) : (
        !isOnPhones && <Preparation key={session.current_set} {...props} />
      )}
      <Sets {...props} />
    </>
  );
}
