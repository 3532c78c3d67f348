// A meet's words in the audit trail.
import { ruleName } from "../../meet/Rules";
import { meetTerm } from "../../meet/wording";
import { dateAndTime, language, words } from "../../ui";

const t = words({
  contest_settings_set: ["Rules changed", "修改赛制"],
  finalists_taken: ["Finalists taken from the qualifier", "从预选赛导入决赛选手"],
  contest_drawn: ["Numbers drawn", "抽取签号"],
  contest_started: ["Started", "开赛"],
  contest_finished: ["Finished", "结束比赛"],
  contest_reopened: ["Reopened", "重开比赛"],
  report_made: ["Entered", "录入"],
  report_corrected: ["Result corrected", "更正结果"],
  report_struck: ["Entry struck out", "删除记录"],
  games_received: ["Games received", "收到对局结果"],
  games_reloaded: ["Games replaced or restored from a file", "按文件替换或恢复对局"],
  reserves_listed: ["Reserves brought into line with the ladder", "按积分榜更新替补名单"],
  game_voided: ["Online game voided", "宣布在线对局无效"],
  game_decided: ["Online game decided", "裁定在线对局"],
  player_barred: ["Barred from online games", "禁止参加在线对局"],
  bar_lifted: ["Bar lifted", "解除禁赛"],
  game_report_closed: ["Player’s report closed", "处理选手举报"],
  game_players: ["Players", "对局选手"],
  paired_at_ms: ["Game began", "对局开始于"],
  game_points: ["Points", "积分"],
  reported_by: ["Reported by", "举报人"],
  reserves: ["Reserves", "替补"],
  before: ["Was", "原为"],
  after: ["Entry", "内容"],
  voided: ["Later entries made void", "随之作废的记录数"],
  report: ["ID", "编号"],
  ranking: ["In order", "名次"],
  numbers: ["By drawn number", "按签号"],
  games: ["Games", "局数"],
  discipline: ["Discipline", "项目"],
  freeze_out: ["Freeze-out", "淘汰制锦标赛"],
  dou_dizhu: ["Dou Dizhu", "斗地主"],
  knockout: ["Knockout", "单败淘汰赛"],
});

/** A kind of record, a detail's name such as "qualifier.holidays", or a format. */
export const meetAuditWord = (word: string) =>
  t.find(word) ?? ruleName.find(word.split(".").at(-1) ?? "") ?? meetTerm.find(word);

const PHRASES: Record<string, string> = {
  "knockout game": "对局",
  "dou dizhu game": "对局",
  "qualifier game": "对局",
  departure: "退赛",
  command: "牌局记录",
  clock: "计时",
  race: "换码",
  count: "清点筹码",
  draw: "抽签",
  match: "对阵",
  "match third": "季军赛",
  "match final": "冠军赛",
  game: "局",
  round: "轮",
  table: "桌",
  hand: "手",
  step: "步",
  seat: "座位",
  level: "级别",
  seconds: "秒",
  cards: "牌",
  amount: "数额",
  stacks: "筹码",
  points: "积分",
  scores: "成绩",
  name: "姓名",
  team: "队伍",
  seed: "种子",
  player: "选手",
  players: "选手",
  winner: "胜者",
  "winner seats": "获胜座位",
  landlord: "地主",
  "outcome won": "分出胜负",
  "outcome won_on_time": "超时判负",
  "outcome won_by_forfeit": "弃权判负",
  "outcome drawn": "和棋",
  "outcome landlord_won": "地主胜",
  "outcome farmers_won": "农民胜",
  "outcome no_bid": "无人叫地主",
  "outcome unplayed": "未进行",
  "action run": "开始",
  "action resume": "继续",
  "action end_break": "结束休息",
  "started at": "开始于",
  "ended at": "结束于",
  "action pause": "暂停",
  "action break": "休息",
  "action set": "调整",
};

const longestFirst = Object.keys(PHRASES).sort((one, other) => other.length - one.length);
const PHRASE = new RegExp(`(^|[:,] )(${longestFirst.join("|")})\\b`, "g");

/** The server spells a report out as "knockout game: match A, game 1, outcome won, winner Ada B.". */
export function spelledReport(spelled: string): string {
  const text = spelled.replace(/ at ms (\d+)/g, (_, atMs: string) => ` at ${dateAndTime(Number(atMs))}`);
  return language.value === "zh"
    ? text
        .replace(PHRASE, (_, lead: string, phrase: string) => lead + PHRASES[phrase])
        .replace(/([:,] )([局轮手步]) (\d+)/g, "$1第 $3 $2")
        .replace(/([:,] )桌 (\d+)/g, "$1$2 号桌")
    : text;
}
