import { setAbsence } from "../../api/generated/seats";
import { actionName } from "../../table/play/wording";
import { ActionButton, timeOfDay, useLasting, useObservable, words } from "../../ui";
import { Countdown } from "../Countdown";
import { usePlayer } from "../player";
import { LastDeal } from "../results/LastDeal";
import type { Scene } from "../table/scene";
import { AheadControls, type useAhead } from "./Ahead";
import { aheadKinds, type Move, turnKey } from "./choices";
import { Steady } from "./Steady";
import { TurnControls } from "./TurnControls";

const t = words({
  actions: ["Your actions", "你的操作"],
  sending: ["Still sending…", "仍在发送…"],
  waitingFor: ["Waiting for {name}", "等待 {name}"],
  firstDeal: ["First deal in", "距第一副"],
  nextDeal: ["Next deal in", "距下一副"],
  pausedUntil: ["Play is paused until {time}", "比赛暂停至 {time}"],
  lastDeal: ["That was the last deal", "最后一副已结束"],
  fromNext: ["You are dealt in from the next deal", "你从下一副开始参加"],
  folded: ["You are out of this hand", "你已退出这手牌"],
  dealing: ["Dealing…", "正在发牌…"],
  absent: ["You are sitting out", "你已暂时离座"],
  absentMeans: ["You post your blinds and fold every hand.", "盲注照下，手牌自动弃掉。"],
  back: ["I’m back", "我回来了"],
});

const waits = words({
  paused: ["The director has paused play", "裁判长已暂停比赛"],
  lead_limit: ["Waiting for the other tables to catch up", "等待其他牌桌赶上进度"],
  three_stacks: ["A player may be out: waiting for the other tables", "有选手可能出局，等待其他牌桌"],
  new_match: ["The next match starts when every table is done", "所有牌桌打完后开始下一轮"],
  everyone_absent: ["Play goes on when somebody is back", "有人回座后继续比赛"],
});

const SLOW_MS = 2500;

function Status({ scene }: { scene: Scene }) {
  const { seat, page } = usePlayer();
  const view = seat?.view;
  const { hand, ownSeat, seats } = scene;
  if (scene.stage === "run_out") return null;
  if (scene.stage === "playing" && hand) {
    if (!hand.chips.has(ownSeat) || hand.setup.absent?.includes(ownSeat)) return <>{t("fromNext")}</>;
    if (!hand.live.includes(ownSeat)) return <>{t("folded")}</>;
    const name = seats.find(({ toAct }) => toAct)?.player?.name;
    return <>{name ? t("waitingFor", { name }) : t("dealing")}</>;
  }
  if (view?.hand?.status === "playing") return <>{t("fromNext")}</>;
  if (!view?.deal) return <>{t("lastDeal")}</>;
  const restartAtMs = page.sessions.find(({ session }) => session === scene.session)?.restart_at_ms;
  if (view.wait === "paused" && restartAtMs) return <>{t("pausedUntil", { time: timeOfDay(restartAtMs) })}</>;
  if (!view.phones?.next_deal_at_ms) return <>{waits.find(view.wait) ?? t("dealing")}</>;
  return (
    <>
      {t(view.hand ? "nextDeal" : "firstDeal")} <Countdown toMs={view.phones.next_deal_at_ms} />
    </>
  );
}

function Sent({ move }: { move: Move }) {
  const isSlow = useLasting(true, SLOW_MS);
  return (
    <div class="sent" role="status">
      <strong>{actionName(move)}</strong>
      {isSlow && <span class="muted">{t("sending")}</span>}
    </div>
  );
}

function Absent({ session }: { session: number }) {
  const { connection } = usePlayer();
  const comeBack = () => connection.call(setAbsence, { session, absent: false });
  return (
    <div class="absent">
      <p role="status">
        <strong>{t("absent")}</strong> <span class="muted">{t("absentMeans")}</span>
      </p>
      <ActionButton kind="primary" size="large" onClick={comeBack}>
        {t("back")}
      </ActionButton>
    </div>
  );
}

interface DockProps {
  scene: Scene;
  choice: ReturnType<typeof useAhead>;
}

function Contents({ scene, choice }: DockProps) {
  const { connection, seat } = usePlayer();
  const { sent } = useObservable(connection.state);
  const { hand, turn, ownSeat } = scene;
  const key = turnKey(seat?.view);
  if (turn && hand && seat) {
    if (sent?.turn === key && !sent.refusal) return <Sent key={key} move={sent.move} />;
    return <TurnControls key={key} {...{ hand, turn }} seat={ownSeat} onMove={(move) => connection.act(seat, move)} />;
  }
  if (seat?.own?.absent) return <Absent session={scene.session} />;
  const isPlaying = scene.stage === "playing" && !!hand && !hand.setup.absent?.includes(ownSeat);
  return (
    <div class="between">
      {isPlaying && aheadKinds(hand, ownSeat).length ? (
        <AheadControls scene={scene} {...choice} />
      ) : (
        <Steady class="between-result">{() => <LastDeal />}</Steady>
      )}
      <p class="status">
        <Status scene={scene} />
      </p>
    </div>
  );
}

/** The strip under the thumb. Its height is fixed, so nothing above it moves either. */
export function Dock(props: DockProps) {
  return (
    <section class="dock" aria-label={t("actions")}>
      <Contents {...props} />
    </section>
  );
}
