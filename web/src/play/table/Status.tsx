import { handStatus } from "../../phoneTable/narration";
import { tableWords } from "../../phoneTable/wording";
import { timeOfDay, words } from "../../ui";
import { Countdown } from "../Countdown";
import { usePlayer } from "../player";
import type { SessionScene } from "./scene";

const t = words({
  firstDeal: ["First deal in", "距第一副"],
  nextDeal: ["Next deal in", "距下一副"],
  pausedUntil: ["Play is paused until {time}", "比赛暂停至 {time}"],
  lastDeal: ["That was the last deal", "最后一副已结束"],
  fromNext: ["You are dealt in from the next deal", "你从下一副开始参加"],
});

const waits = words({
  paused: ["The director has paused play", "裁判长已暂停比赛"],
  lead_limit: ["Waiting for the other tables to catch up", "等待其他牌桌赶上进度"],
  three_stacks: ["A player may be out: waiting for the other tables", "有选手可能出局，等待其他牌桌"],
  new_match: ["The next match starts when every table is done", "所有牌桌打完后开始下一轮"],
  everyone_absent: ["Play goes on when somebody is back", "有人回座后继续比赛"],
});

/** What the player is waiting for. */
export function Status({ scene }: { scene: SessionScene }) {
  const { seat, page } = usePlayer();
  const view = seat?.view;
  const { hand, ownSeat } = scene;
  if (scene.stage === "run_out") return null;
  if (scene.stage === "playing" && hand) {
    if (!hand.chips.has(ownSeat) || hand.setup.absent?.includes(ownSeat)) return <>{t("fromNext")}</>;
    return <>{handStatus(scene)}</>;
  }
  if (view?.hand?.status === "playing") return <>{t("fromNext")}</>;
  if (!view?.deal) return <>{t("lastDeal")}</>;
  const restartAtMs = page.sessions.find(({ session }) => session === scene.session)?.restart_at_ms;
  if (view.wait === "paused" && restartAtMs) return <>{t("pausedUntil", { time: timeOfDay(restartAtMs) })}</>;
  if (!view.phones?.next_deal_at_ms) return <>{waits.find(view.wait) ?? tableWords("dealing")}</>;
  return (
    <>
      {t(view.hand ? "nextDeal" : "firstDeal")} <Countdown toMs={view.phones.next_deal_at_ms} />
    </>
  );
}
