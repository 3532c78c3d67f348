// Words that many pages share.
import type { EventSession } from "../../api/generated/events";
import { words } from "../../ui";

export const term = words({
  name: ["Name", "姓名"],
  player: ["Player", "选手"],
  players: ["Players", "选手"],
  team: ["Team", "队伍"],
  memberNumber: ["Member number", "会员号"],
  id: ["ID", "编号"],
  categories: ["Categories", "组别"],
  table: ["Table", "桌号"],
  seat: ["Seat", "座位"],
  deal: ["Deal", "牌局"],
  session: ["Session", "场次"],
  round: ["Round", "轮次"],
  status: ["Status", "状态"],
  actions: ["Actions", "操作"],
  role: ["Role", "角色"],
  rank: ["Rank", "名次"],
  points: ["Points", "牌点数"],
  carryOver: ["Carry-over", "结转点数"],
  adjustment: ["Adjustment", "调整"],
  total: ["Total", "总分"],
  margin: ["Margin", "分差"],
  chips: ["Chips", "筹码"],
  matchPoints: ["Match points", "比赛分"],
  average: ["Average", "平均分"],
  save: ["Save", "保存"],
  remove: ["Remove", "删除"],
  yes: ["Yes", "是"],
  no: ["No", "否"],
  rehearsal: ["Rehearsal", "演练"],
  sessionN: ["Session {session}", "第 {session} 场"],
  roundN: ["Round {session}", "第 {session} 轮"],
  house: ["House player", "电脑选手"],
  about: ["{action}: {subject}", "{action}：{subject}"],
  tableN: ["Table {table}", "{table} 号桌"],
  seatN: ["Seat {seat}", "{seat} 号位"],
  dealN: ["Deal {deal}", "第 {deal} 副"],
  place: ["table {table}, seat {seat}", "{table} 号桌 {seat} 号位"],
  notOpened: ["Play has not opened yet.", "比赛尚未开始。"],
});

const named = words({
  championship: ["Championship", "个人锦标赛"],
  club: ["Club event", "俱乐部赛"],
  club_night: ["Club night", "俱乐部之夜"],
  team_cup: ["Team cup", "团体杯赛"],
  preparing: ["Preparing", "筹备中"],
  live: ["Live", "进行中"],
  finished: ["Finished", "已结束"],
  planned: ["Planned", "未抽签"],
  drawn: ["Drawn", "已抽签"],
  opening: ["Opening", "正在开赛"],
  open: ["In play", "比赛中"],
  paused: ["Paused", "已暂停"],
  provisional: ["Provisional", "成绩公示中"],
  closing: ["Closing", "正在结束"],
  closed: ["Closed", "已结束"],
  reopening: ["Reopening", "正在重开"],
  qualifying: ["Qualifying", "预赛"],
  quarter_final: ["Quarter-final", "四分之一决赛"],
  semi_final: ["Semi-final", "半决赛"],
  final: ["Final", "决赛"],
  team_round: ["Team round", "团体赛"],
  team_final: ["Team final", "团体决赛"],
  no_limit: ["No-limit", "无限注"],
  pot_limit: ["Pot-limit", "底池限注"],
  pot_limit_preflop: ["Pot-limit before the flop, then no-limit", "翻牌前底池限注，之后无限注"],
  match_points: ["Match points on each deal", "每副牌计比赛分"],
  seat_points: ["Points on each seat group’s totals", "按同座位玩家的总分计分"],
  seat_means: ["Against the others in the seat", "与同座位其他人的平均值比较"],
  chips: ["Plain chips", "只计筹码"],
  deals_won: ["Deals won against the tied players", "对同分选手的胜局数"],
  carry_over: ["Larger carry-over", "结转点数较高"],
  table: ["Lower table number", "桌号较小"],
  operator: ["Operator", "平台运营者"],
  admin: ["Administrator", "管理员"],
  director: ["Director", "裁判长"],
  captain: ["Captain", "队长"],
  member: ["Member", "会员"],
  card_room: ["Card room", "备牌室"],
  recorder: ["Recorder", "记录员"],
  dealer: ["Dealer", "发牌员"],
  table_display: ["Table display", "牌桌显示屏"],
  player: ["Player", "选手"],
  api_key: ["API key", "API 密钥"],
  game_client: ["Game client", "游戏客户端"],
  playing: ["Playing", "参赛"],
  reserve: ["Reserve", "替补"],
  withdrawn: ["Withdrawn", "已退赛"],
  no_show: ["No-show", "未到场"],
  three_stacks: ["Out: three stacks", "三倍筹码出局"],
});

/** The name of a stage, phase, role or other choice that the API gives as a word. */
export const nameOf = (word: string) => named.find(word) ?? word.replaceAll("_", " ");

export const placeOf = ({ table, seat }: { table: number; seat: number }) => term("place", { table, seat });

export function sessionTitle({ session, rules }: EventSession): string {
  if (rules?.stage === "club_round") return term("roundN", { session });
  const isPlain = !rules || ["qualifying", "club", "team_round"].includes(rules.stage);
  return term("sessionN", { session }) + (isPlain ? "" : ` · ${nameOf(rules.stage)}`);
}

/** "Session 2 · Table 4 · Deal 9", without the parts that are 0. */
export function whereabouts({ session = 0, table = 0, deal = 0 }, inRounds = false): string {
  const parts = [
    session && term(inRounds ? "roundN" : "sessionN", { session }),
    table && term("tableN", { table }),
    deal && term("dealN", { deal }),
  ];
  return parts.filter(Boolean).join(" · ");
}
