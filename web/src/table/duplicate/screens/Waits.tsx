import type { WaitReason } from "../../../api/generated/table";
import { Notice, words } from "../../../ui";
import type { Situation } from "../situation";

const titles = words({
  paused: ["Play is paused", "比赛暂停"],
  lead_limit: ["Wait for the other tables", "请等待其他牌桌"],
  three_stacks: ["Wait: a player may be out", "请等待：有选手可能出局"],
  seal: ["Do not deal this deck", "请勿发这副牌"],
  new_match: ["Wait for the next match", "请等待下一轮对局"],
  everyone_absent: ["Everyone is away", "所有选手都已暂离"],
  alone: ["No hand can be played", "无法进行牌局"],
  done: ["This table has finished", "本桌已打完全部牌局"],
  closed: ["The session is over", "本场已结束"],
});

const reasons = words({
  paused: ["Leave the next deck sealed until the director resumes.", "裁判长恢复比赛之前，请勿拆开下一副牌。"],
  lead_limit: [
    "This table is ahead. Leave the next deck sealed; this screen goes on by itself.",
    "本桌进度领先。请勿拆开下一副牌，屏幕会自动继续。",
  ],
  three_stacks: [
    "The three-stack rule is decided once every table has finished the previous deal. This screen goes on by itself.",
    "所有牌桌打完上一副后，才能按三倍筹码规则判定。屏幕会自动继续。",
  ],
  seal: ["Its seal is wrong or broken. The director has been called.", "封条有误或破损，已呼叫裁判长。"],
  new_match: ["It starts when every table has finished this one.", "所有牌桌打完本轮后开始。"],
  everyone_absent: ["Play goes on when a player returns.", "有选手回来后继续比赛。"],
  alone: ["Fewer than two players are left at this table.", "本桌剩余选手不足两人。"],
  done: ["Say nothing about the deals until every table has finished.", "所有牌桌结束之前，请勿谈论牌局。"],
  closed: ["This screen goes on by itself when the next one opens.", "下一场开始时，屏幕会自动继续。"],
});

export type Halt = Exclude<WaitReason, "unspecified"> | "alone" | "done" | "closed";

/** Why no deal can be opened now. A table that is offline cannot learn that a wait is over, so it plays on (C7). */
export function haltOf({ view, current, seats, isOffline }: Situation): Halt | undefined {
  if (view.phase === "closed") return "closed";
  if (!current || view.phase === "sealed") return "done";
  if (current.hand) return undefined;
  if (seats.length < 2) return "alone";
  if (view.phase === "paused") return "paused";
  if (view.wait === "unspecified" || view.deal !== current.deal) return undefined;
  return isOffline && (view.wait === "lead_limit" || view.wait === "three_stacks") ? undefined : view.wait;
}

export const haltTitle = (halt: Halt) => titles(halt);

export function HaltNotice({ halt }: { halt: Halt }) {
  const tone = halt === "seal" ? "danger" : halt === "done" || halt === "closed" ? "good" : "warning";
  return (
    <div class="halt">
      <Notice tone={tone} title={titles(halt)}>
        {reasons(halt)}
      </Notice>
    </div>
  );
}
