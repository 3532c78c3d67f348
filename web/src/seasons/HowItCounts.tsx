import { Panel, words } from "../ui";
import "./seasons.css";

const RULES = {
  formula: [
    "Place k of n earns weight × 10 × √(n ÷ k), to two decimals. With weight 1, winning a field of 36 earns 60.00, and ninth place 20.00.",
    "在 n 人中获第 k 名，得 权重 × 10 × √(n ÷ k) 分，保留两位小数。权重为 1 时，36 人中的冠军得 60.00 分，第九名得 20.00 分。",
  ],
  shared: ["Those who share places share those places’ points equally.", "名次并列者平分所占名次的积分。"],
  eight: [
    "A member’s best eight results count. Between equal totals the best single result decides, and if that is equal too, the rank is shared.",
    "每位会员取最好的八项成绩。总分相同时，单项最好成绩高者列前；仍相同则名次并列。",
  ],
  field: [
    "Everyone with a place counts in n, but only members earn points. A member who was entered twice has the better place.",
    "所有取得名次的选手都计入 n，但只有会员获得积分。同一会员重复报名的，取较好的名次。",
  ],
  teams: [
    "In a team cup, n is the number of teams, and everyone who played earns their team’s points.",
    "团体赛中，n 为队伍数，所有上场队员都获得本队名次的积分。",
  ],
  nights: [
    "On a club night, house players and those who played too few deals for a place do not count, not even in n.",
    "俱乐部之夜中，电脑选手和副数不足、未取得名次的选手不得分，也不计入 n。",
  ],
  meets: ["Each final of a meet is an event of its own.", "综合赛会的每项决赛各算一项赛事。"],
  finished: [
    "An event counts once it has finished, and follows any correction. A rehearsal that was chosen for the season counts, and is marked.",
    "赛事结束后才计入，成绩更正后排名随之更新。被选入赛季的演练也计分，并加以标注。",
  ],
  public: ["The public ranking counts only events whose results are public.", "公开的排名只计入成绩已公开的赛事。"],
} as const;

const t = words({ title: ["How points are earned", "积分办法"], ...RULES });

export function HowItCounts() {
  return (
    <Panel title={t("title")}>
      <ul class="season-rules">
        {(Object.keys(RULES) as (keyof typeof RULES)[]).map((rule) => (
          <li key={rule}>{t(rule)}</li>
        ))}
      </ul>
    </Panel>
  );
}
