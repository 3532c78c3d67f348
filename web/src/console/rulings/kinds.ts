import type { EventSession } from "../../api/generated/events";
import type { RulingKind } from "../../api/generated/rulings";
import { words } from "../../ui";

const names = words({
  foul_deal: ["Foul a deal", "牌局作废"],
  exposed_card: ["Exposed card", "发牌员露牌"],
  kill_hand: ["Kill a hand", "判为死牌"],
  correct_hand: ["Correct a hand", "更正一手牌"],
  bare_result: ["Enter a bare result", "仅录结果"],
  skip_deal: ["Skip deals", "跳过牌局"],
  adjust_total: ["Adjust a total", "调整总分"],
  withdraw: ["Withdraw a player", "选手退赛"],
  reassign_seat: ["Player in the wrong seat", "选手坐错座位"],
  put_out: ["Put a player out", "判定选手出局"],
  reinstate: ["Reinstate a player", "恢复选手资格"],
  let_stand: ["Let the record stand", "维持原记录"],
  end_wait: ["End a table’s wait", "结束牌桌等待"],
  set_lead_limit: ["Change the lead limit", "修改领先上限"],
  substitute: ["Substitution", "换人"],
});

const purposes = words({
  foul_deal: [
    "Wrong deck, cards to the wrong seats, an early board card. Everyone at the table gets the average (D6).",
    "用错牌、发错座位、提前发出公共牌等。全桌选手得平均分（D6）。",
  ],
  exposed_card: [
    "The dealer exposed a player’s card. That hand is dead and gets the average (D6).",
    "发牌员暴露了选手的牌。该手牌为死牌，得平均分（D6）。",
  ],
  kill_hand: [
    "A hand in play is dead, and loses what it has put in (H7).",
    "进行中的一手牌被判死，已投入的筹码不退（H7）。",
  ],
  correct_hand: ["Replaces the result of a finished hand (C10).", "替换一手已结束的牌的结果（C10）。"],
  bare_result: [
    "Finishes a hand with each seat’s chips, without its actions (H7).",
    "不录入过程，只按各座位的输赢结束一手牌（H7）。",
  ],
  skip_deal: [
    "A slow table gets the average for deals that it has not finished.",
    "进度慢的牌桌未打完的牌局得平均分。",
  ],
  adjust_total: ["A penalty or a credit, added to a player’s total (C10).", "在选手的总分上加分或罚分（C10）。"],
  withdraw: [
    "The player leaves the event: empty seat, frozen total, no advance (C10).",
    "选手退出赛事：座位空置，总分冻结，不能晋级（C10）。",
  ],
  reassign_seat: [
    "The player stays where they sit, and swaps seat and results with its owner (D9).",
    "选手留在现在的座位，与原座位的选手对调座位和成绩（D9）。",
  ],
  put_out: [
    "Out by the three-stack rule, from the table’s next deal (C7).",
    "按三倍筹码规则，从该桌下一副起出局（C7）。",
  ],
  reinstate: [
    "Back in from the next deal, with the average for deals missed (C7).",
    "从下一副起恢复比赛，错过的牌局得平均分（C7）。",
  ],
  let_stand: ["Who went out, and when, stays as it was recorded (C7).", "是否出局及出局时间维持原记录（C7）。"],
  end_wait: [
    "The table may open its next deal, whatever it waits for (C7, D8).",
    "无论在等待什么，该桌都可以开始下一副（C7、D8）。",
  ],
  set_lead_limit: [
    "How far a table may get ahead of the slowest, for this session (D8).",
    "本场中牌桌最多可以领先最慢的牌桌几副（D8）。",
  ],
});

export type Part = "table" | "deal" | "through_deal" | "seat" | "player" | "amount" | "chips" | "lead_limit";

/** What each ruling asks for. Substitutions are made on the entry list. */
export const PARTS = {
  foul_deal: ["table", "deal", "through_deal"],
  exposed_card: ["table", "deal", "seat"],
  kill_hand: ["table", "deal", "seat"],
  correct_hand: ["table", "deal", "chips"],
  bare_result: ["table", "deal", "chips"],
  skip_deal: ["table", "deal", "through_deal"],
  adjust_total: ["player", "amount"],
  withdraw: ["player"],
  reassign_seat: ["player", "table", "seat"],
  put_out: ["player"],
  reinstate: ["player"],
  let_stand: ["player"],
  end_wait: ["table"],
  set_lead_limit: ["lead_limit"],
} satisfies Partial<Record<RulingKind, Part[]>>;

export type Kind = keyof typeof PARTS;

/** Once a session has closed, only its scores can change. */
export const AFTER_CLOSING: Kind[] = ["foul_deal", "exposed_card", "correct_hand", "adjust_total"];

// On phones no dealer can slip, and nobody can sit in another's seat.
const WITH_DECKS: Kind[] = ["exposed_card", "reassign_seat"];

/** Killing a hand would tell a director who plays whether it has folded (E2). */
export function isOffered(kind: Kind, { rules }: EventSession, playsToo: boolean): boolean {
  if (kind === "put_out") return !!rules?.three_stack;
  if (kind === "set_lead_limit" || kind === "end_wait") return !rules?.phones?.remote;
  if (kind === "kill_hand") return !playsToo;
  return !(rules?.phones && WITH_DECKS.includes(kind));
}

export const rulingName = (kind: string) => names.find(kind);
export const rulingPurpose = (kind: Kind) => purposes(kind);
