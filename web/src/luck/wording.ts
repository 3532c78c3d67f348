// The words of skill and luck that several parts share. The printed scorecard says the same.
import type { ComponentChildren } from "preact";
import type { MarginEstimate, SeatPlay } from "../api/generated/statistics";
import { type Tone, words } from "../ui";

export const luckWords = words({
  title: ["Skill and luck", "技术与运气"],
  scores: ["Scores", "得分"],
  luck: ["All-in luck", "全下运气"],
  margin: ["Margin from play", "牌桌分差"],
  allIns: ["{count} {count|all-in|all-ins}", "{count} 次全下"],
  deal: ["Deal {deal}", "第 {deal} 副"],
  roundDeal: ["Round {session}, deal {deal}", "第 {session} 轮第 {deal} 副"],
  luckWaits: [
    "Luck is worked out from the hole cards, so it appears when they do: once play has closed.",
    "运气根据底牌计算，因此与底牌一同公布，即本场结束之后。",
  ],
  noDeals: ["Skill and luck appear once a deal counts.", "有牌局计分后，这里会显示技术与运气。"],
});

const verdicts = words({
  unspecified: ["Too early to say", "尚难判断"],
  could_be_chance: ["Could be chance", "可能只是偶然"],
  leaningUp: ["Maybe better", "或许更强"],
  leaningDown: ["Maybe weaker", "或许较弱"],
  clearUp: ["Likely better", "很可能更强"],
  clearDown: ["Likely weaker", "很可能较弱"],
});

export function verdictOf({ sureness, margin }: MarginEstimate): [text: string, tone: Tone] {
  if (sureness === "leaning") return [verdicts(margin > 0 ? "leaningUp" : "leaningDown"), "info"];
  if (sureness === "clear") return margin > 0 ? [verdicts("clearUp"), "good"] : [verdicts("clearDown"), "warning"];
  return [verdicts(sureness === "could_be_chance" ? sureness : "unspecified"), "neutral"];
}

const plays = words({
  raised: ["raised", "翻牌前加注"],
  called: ["called", "翻牌前跟注"],
  allIn: ["all-in", "全下"],
  showdown: ["showdown", "摊牌"],
  fold0: ["folded before the flop", "翻牌前弃牌"],
  fold1: ["folded on the flop", "翻牌圈弃牌"],
  fold2: ["folded on the turn", "转牌圈弃牌"],
  fold3: ["folded on the river", "河牌圈弃牌"],
  uncontested: ["the rest folded", "其余人弃牌"],
});

/** "raised → all-in → showdown". Empty for a bare result. */
export function playInWords(play?: SeatPlay): string {
  if (!play?.known) return "";
  const folded = plays.find(`fold${play.folded_on}`);
  const steps = [
    play.raised ? plays("raised") : play.entered && plays("called"),
    play.all_in && plays("allIn"),
    folded ?? plays(play.showdown ? "showdown" : "uncontested"),
  ];
  return steps.filter(Boolean).join(" → ");
}

/** The deal's name as a link, or a button, to wherever this app shows it. */
export type DealLink = (deal: { session: number; deal: number; table: number }, text: string) => ComponentChildren;
