// The meet's words, shared by the console, the tables and the public site.
import type { ContestSettings, FreezeOutLevel, TimeControl } from "../api/generated/contest_settings";
import type { ContestPhase, ContestView, DouDizhuRound } from "../api/generated/contest_views";
import { chips, locale, words } from "../ui";
import { markAmong, withTag } from "./namesakes";

export const meetTerm = words({
  meet: ["Mind-sports meet", "智力运动会"],
  rank: ["Rank", "名次"],
  place: ["Place", "名次"],
  player: ["Player", "选手"],
  team: ["Team", "队伍"],
  points: ["Points", "积分"],
  games: ["Games", "局数"],
  seat: ["Seat", "座位"],
  chips: ["Chips", "筹码"],
  standings: ["Standings", "成绩"],
  places: ["Final places", "最终名次"],
  provisional: ["Places, to be confirmed", "名次（待确认）"],
  ladder: ["Ladder", "积分榜"],
  bracket: ["Bracket", "对阵图"],
  qualifier: ["Qualifier", "预选赛"],
  final: ["Final", "决赛"],
  discipline: ["Discipline", "项目"],
  timetable: ["Timetable", "日程"],
  medalTable: ["Medal table", "奖牌榜"],
  gameN: ["Game {game}", "第 {game} 局"],
  handN: ["Hand {hand}", "第 {hand} 手"],
  levelN: ["Level {level}", "第 {level} 级"],
  roundN: ["Round {round}", "第 {round} 轮"],
  tableN: ["Table {table}", "{table} 号桌"],
  boardN: ["Board {table}", "第 {table} 台"],
  seatN: ["Seat {seat}", "{seat} 号位"],
  playOff: ["Play-off", "加赛"],
  labelled: ["{label}: {value}", "{label}：{value}"],
});

const names = words({
  holdem: ["Texas hold’em", "德州扑克"],
  dou_dizhu: ["Dou Dizhu", "斗地主"],
  go: ["Go", "围棋"],
  xiangqi: ["Xiangqi", "象棋"],
  gomoku: ["Gomoku", "五子棋"],
  black: ["Black", "黑方"],
  white: ["White", "白方"],
  red: ["Red", "红方"],
  no_limit: ["No-limit", "无限注"],
  pot_limit: ["Pot-limit", "底池限注"],
  pot_limit_preflop: ["Pot-limit before the flop, then no-limit", "翻牌前底池限注，之后无限注"],
  AB: ["Semi-final A–B", "半决赛 A–B"],
  CD: ["Semi-final C–D", "半决赛 C–D"],
  third: ["Match for third", "季军赛"],
  final: ["Final", "冠军赛"],
});

const t = words({
  qualifierOf: ["{discipline} qualifier", "{discipline}预选赛"],
  finalOf: ["{discipline} final", "{discipline}决赛"],
  match: ["Match {match}", "{match} 组"],
  minutes: ["{minutes} min each", "每方 {minutes} 分钟"],
  increment: [
    "{minutes} min each + {increment_seconds} s a move",
    "每方 {minutes} 分钟，每步加 {increment_seconds} 秒",
  ],
  ante: ["ante {amount}", "前注 {amount}"],
  bigBlindAnte: ["big-blind ante {amount}", "大盲前注 {amount}"],
  heat: ["First round, draw {round}", "第一阶段第 {round} 轮"],
  play_off: ["Play-off for the medal round", "晋级加赛"],
  medals: ["Medal round", "奖牌赛"],
  medal_play_off: ["Play-off for the medals", "奖牌加赛"],
  unspecified: ["Not started", "未开始"],
  preparing: ["Not started", "未开始"],
  drawn: ["Drawn", "已抽签"],
  live: ["Live", "进行中"],
  finished: ["Finished", "已结束"],
});

/** A discipline, a colour or a kind of betting. */
export const nameOfWord = (word: string) => names.find(word) ?? word;

export const phaseName = (phase: ContestPhase) => t(phase);

export const contestTitle = (settings?: ContestSettings) =>
  t(settings?.qualifier ? "qualifierOf" : "finalOf", { discipline: nameOfWord(settings?.discipline ?? "") });

export const matchName = (match: string) => names.find(match) ?? t("match", { match });

export const roundName = ({ stage, round }: DouDizhuRound) => t.find(stage, { round }) ?? meetTerm("roundN", { round });

export const timeControl = (time?: TimeControl) =>
  time ? t(time.increment_seconds ? "increment" : "minutes", time) : "";

export const blinds = (level: FreezeOutLevel) => `${chips(level.small_blind)} / ${chips(level.big_blind)}`;

export const antes = ({ ante, big_blind_ante }: FreezeOutLevel) =>
  joined(ante && t("ante", { amount: ante }), big_blind_ante && t("bigBlindAnte", { amount: big_blind_ante }));

export const joined = (...parts: (string | false | 0 | undefined)[]) => parts.filter(Boolean).join(" · ");

export const contestant = (view: ContestView, id: string) => view.setup?.players.find((one) => one.player_id === id);

export function namesakeMark(view: ContestView, id: string): string {
  const player = contestant(view, id);
  return player ? markAmong(view.setup?.players ?? [], player) : "";
}

export const playerName = (view: ContestView, id: string) =>
  withTag(contestant(view, id)?.name ?? id, namesakeMark(view, id));

/** Until the director has finished a final, its first three have places but no medals. */
export const isConfirmed = (view: ContestView) => view.setup?.phase === "finished";

/** In the meet's time zone, which is what its timetable and windows mean. */
export const zonedTime = (atMs: number, timeZone: string | undefined, style: Intl.DateTimeFormatOptions) =>
  new Date(atMs).toLocaleString(locale(), { ...style, timeZone: timeZone || "UTC" });

export const dayRange = (first: string, last: string) =>
  first && last
    ? new Intl.DateTimeFormat(locale(), {
        year: "numeric",
        month: "short",
        day: "numeric",
        timeZone: "UTC",
      }).formatRange(Date.parse(first), Date.parse(last))
    : "";

/** "2026-11-14" in words. */
export const dayName = (date: string) => (date ? zonedTime(Date.parse(date), "UTC", { dateStyle: "medium" }) : "");
