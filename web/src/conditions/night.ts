// The conditions of a club night (N). Its rounds are not planned ahead, so they come from the settings alone.
import type { EventSettings } from "../api/generated/settings";
import { words } from "../ui";
import type { Clauses } from "./duplicate";

const t = words({
  win: [
    "The player with the highest sum of scores over the whole night wins, and the other places follow in the same way. Places go by the exact sum, which is shown to the nearest point.",
    "整晚各副得分之和最高的选手获得冠军，其余名次依此类推。名次按精确总和排定，显示时取整。",
  ],
  half: ["A place takes half the night’s deals or more.", "打满今晚总副数的一半及以上，才计名次。"],
  rounds: ["A round is the fewest whole orbits that make {deals} deals.", "每轮至少 {deals} 副，且须打满整圈。"],
  open: ["Rounds follow each other until the director ends the night.", "各轮连续进行，直到裁判长宣布结束。"],
  fixed: [
    "The night ends after {count} {count|round|rounds}, unless the director ends it sooner.",
    "共 {count} 轮，裁判长也可提前结束。",
  ],
  pause: [
    "The next round starts {seconds} seconds after the last, unless the director holds it.",
    "每轮结束 {seconds} 秒后开始下一轮，裁判长可以推迟。",
  ],
  draw: ["Every round is drawn anew, for whoever is there.", "每轮按在场选手重新抽签。"],
  noRepeats: ["The draw avoids repeat opponents where it can.", "抽签尽量避免重复对手。"],
  size: [
    "Tables have the largest size, up to {seats} seats, that leaves two or more players in every seat group and at every table, and at most one empty seat a table.",
    "每桌座位数取最大可行值（不超过 {seats} 座）：每个座位号和每张桌都至少有两名选手，且每桌至多一个空位。",
  ],
  house: ["A house player joins where no size does.", "没有合适的座位数时，由电脑选手补位。"],
  coming: [
    "A latecomer takes an empty seat from the next deal, or waits for the next round. A leaver keeps their score.",
    "迟到者从下一副起坐入空位，或等待下一轮。提前离开者保留已有得分。",
  ],
  score: [
    "On each deal a player scores their result less the mean of the other results played in that seat.",
    "每副牌的得分，是本人结果减去同座位其他实际结果的平均值。",
  ],
  zero: ["A fouled deal, or a seat that nobody else played, scores 0.", "作废的牌局，或没有他人打过的座位，得 0 分。"],
  exposed: ["So does a hand with a card exposed by the dealer.", "被发牌员露牌的一手牌同样得 0 分。"],
  all: [
    "All deals count. There is no carry-over, cut or three-stack rule.",
    "所有牌局都计分，不设结转点数、淘汰和三倍筹码规则。",
  ],
});

export const nightWin = (): Clauses => [t("win"), t("half")];

export function nightRounds({ club_night: night, phones, avoid_repeat_opponents }: EventSettings): Clauses {
  if (!night) return [];
  const length = night.rounds ? t("fixed", { count: night.rounds }) : t("open");
  return [
    `${t("rounds", { deals: night.round_deals })} ${length}`,
    phones && night.break_seconds !== undefined && t("pause", { seconds: night.break_seconds }),
    `${t("draw")} ${avoid_repeat_opponents ? t("noRepeats") : ""}`.trim(),
    `${t("size", { seats: night.seats })} ${phones ? t("house") : ""}`.trim(),
    t("coming"),
  ];
}

export const nightScoring = (hasDecks: boolean): Clauses => [
  t("score"),
  `${t("zero")} ${hasDecks ? t("exposed") : ""}`.trim(),
  t("all"),
];
