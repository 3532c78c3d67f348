import { chips, PlayerName, signed, useNow, words } from "../../ui";
import type { Replayed } from "../duplicate/replay";
import { haltOf, haltTitle } from "../duplicate/screens/Waits";
import { dealTitle } from "../duplicate/screens/wording";
import { namesOn } from "../duplicate/seating";
import type { Situation } from "../duplicate/situation";

const t = words({
  pot: ["Pot {amount}", "底池 {amount}"],
  stopped: ["Stopped by the director", "裁判长已中止本副牌"],
  split: ["The pot is split", "平分底池"],
  blinds: ["Blinds {blinds}", "盲注 {blinds}"],
  nextIn: ["Deal {deal} in {seconds} s", "{seconds} 秒后开始第 {deal} 副"],
  next: ["Next: deal {deal}", "接下来：第 {deal} 副"],
  offline: ["No connection. Go by your phones.", "连接已断开，请以手机为准。"],
  called: ["Director called", "已呼叫裁判长"],
});

interface CaptionProps {
  situation: Situation;
  shown?: Replayed;
  isRevealing: boolean;
  clockOffsetMs: number;
}

function Headline({ situation: { setup, view }, shown }: CaptionProps) {
  if (!shown?.hand) return <>{dealTitle(view.deal || setup.rules.deals, setup.rules.deals)}</>;
  if (!shown.results) return <>{t("pot", { amount: shown.hand.pot })}</>;
  if (shown.status === "fouled" || shown.status === "skipped") return <>{t("stopped")}</>;
  const [winner, ...others] = Object.entries(shown.results).filter(([, won]) => won > 0);
  if (!winner || others.length) return <>{t("split")}</>;
  return (
    <>
      <PlayerName name={namesOn(setup, shown.deal)[Number(winner[0])] ?? ""} /> {signed(winner[1])}
    </>
  );
}

/** What the table should know now. Nothing that follows a hand is told before its last card. */
function news({ situation, shown, isRevealing, clockOffsetMs }: CaptionProps): string | false {
  const { view, isOffline } = situation;
  if (isOffline) return t("offline");
  if (isRevealing) return false;
  const halt = view.phase === "paused" ? "paused" : haltOf(situation);
  if (halt) return haltTitle(halt);
  if (shown?.hand && !shown.results) return false;
  const seconds = Math.ceil(((view.phones?.next_deal_at_ms ?? 0) - clockOffsetMs - Date.now()) / 1000);
  return t(seconds > 0 ? "nextIn" : "next", { deal: view.deal, seconds });
}

/** The two lines beside the board. */
export function Caption(props: CaptionProps) {
  useNow(250);
  const { shown, situation } = props;
  const blinds = shown?.hand && `${chips(shown.hand.setup.smallBlind)} / ${chips(shown.hand.setup.bigBlind)}`;
  const told = news(props);
  const lines = told
    ? [told]
    : [dealTitle(shown?.deal ?? 0, situation.setup.rules.deals), t("blinds", { blinds: blinds ?? "" })];
  return (
    <>
      <h1>
        <Headline {...props} />
      </h1>
      <p class={told ? "flat-news" : undefined}>
        {[...lines, situation.view.director_called && t("called")].filter(Boolean).join(" · ")}
      </p>
    </>
  );
}
