// Words that several pages share.
import type { SessionPhase } from "../api/generated/events";
import { locale, words } from "../ui";
import type { EventHead, Session } from "./documents";

export const common = words({
  standings: ["Standings", "成绩"],
  deals: ["Deals", "牌局"],
  seating: ["Seating", "座位"],
  players: ["Players", "选手"],
  places: ["Final places", "最终名次"],
  fairness: ["Fair deals", "发牌验证"],
  conditions: ["About", "赛事规程"],
  rehearsal: ["Rehearsal", "演练"],
  session: ["Session {session}", "第 {session} 场"],
  deal: ["Deal {deal}", "第 {deal} 副"],
  table: ["Table {table}", "{table} 号桌"],
  seat: ["Seat {seat}", "{seat} 号位"],
  place: ["Table {table}, seat {seat}", "{table} 号桌 {seat} 号位"],
  progress: ["Deal {deal} of {deals}", "第 {deal} / {deals} 副"],
  afterDeal: ["After deal {deal} of {deals}", "已计 {deal} / {deals} 副"],
  playerCount: ["{count} {count|player|players}", "{count} 名选手"],
  tableCount: ["{count} {count|table|tables}", "{count} 桌"],
  group: ["Group {group}", "第 {group} 组"],
  withdrawn: ["Withdrawn", "已退赛"],
  rankTitle: ["Rank", "名次"],
  playerTitle: ["Player", "选手"],
  teamTitle: ["Team", "队伍"],
  tableTitle: ["Table", "桌号"],
  seatTitle: ["Seat", "座位"],
  dealTitle: ["Deal", "牌局"],
  points: ["Points", "牌点数"],
  carryOver: ["Carry-over", "结转点数"],
  total: ["Total", "总分"],
  margin: ["Margin", "分差"],
  matchPoints: ["Match points", "比赛分"],
  chips: ["Chips", "筹码"],
  mean: ["Seat's mean", "同座位平均"],
  average: ["average", "平均分"],
  dealCount: ["{count} {count|deal|deals}", "{count} 副"],
  tooFew: ["Too few deals", "副数不足"],
  night: ["The night’s standings", "今晚总成绩"],
  out: ["Out", "出局"],
});

const stages = words({
  quarter_final: ["Quarter-final", "四分之一决赛"],
  semi_final: ["Semi-final", "半决赛"],
  final: ["Final", "决赛"],
  club_round: ["Round {session}", "第 {session} 轮"],
  team_final: ["Final, session {session}", "决赛（第 {session} 场）"],
});

const phases = words({
  planned: ["Not started", "未开始"],
  drawn: ["Seats drawn", "已抽签"],
  opening: ["Starting", "即将开始"],
  open: ["In play", "比赛中"],
  paused: ["Paused", "已暂停"],
  provisional: ["Provisional", "成绩公示中"],
  closing: ["Provisional", "成绩公示中"],
  reopening: ["Provisional", "成绩公示中"],
  closed: ["Official", "正式成绩"],
});

export const sessionName = ({ stage, session }: Pick<Session, "stage" | "session">) =>
  stages.find(stage, { session }) ?? common("session", { session });

export const phaseName = (phase: SessionPhase) => phases.find(phase) ?? "";

/** In the event's own time zone, which is what its timetable means. */
export function eventTime(event: Pick<EventHead, "time_zone">, atMs: number, style: Intl.DateTimeFormatOptions) {
  try {
    return new Date(atMs).toLocaleString(locale(), { ...style, timeZone: event.time_zone || "UTC" });
  } catch {
    return new Date(atMs).toLocaleString(locale(), style); // A zone newer than this browser.
  }
}

// Orders Latin names as English does, and Chinese ones by pinyin in either language.
const NAME_ORDER = new Intl.Collator("zh", { numeric: true });

export const byName = (one: { name: string }, other: { name: string }) => NAME_ORDER.compare(one.name, other.name);

export { nearest } from "../ui";
