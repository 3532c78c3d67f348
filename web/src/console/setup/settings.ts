// Every setting of an event, once: the form and the audit trail both read this list.
import type { BlindLevel, EventSettings } from "../../api/generated/settings";
import { chips, words } from "../../ui";

const labels = words({
  kind: ["Kind of event", "赛事类型"],
  "play.stack": ["Stack on every deal", "每副牌的起始筹码"],
  "play.smallest_chip": ["Smallest chip", "最小筹码"],
  "play.small_chips": ["Smallest chips in a stack", "起始筹码中最小筹码的枚数"],
  "play.blind_levels": ["Blind levels", "盲注级别"],
  "play.level_deals": ["Deals a level, at least", "每级至少副数"],
  "play.heads_up_level_deals": ["Deals a level, heads-up", "单挑时每级副数"],
  "play.betting": ["Betting", "下注方式"],
  "play.action_seconds": ["Seconds to act", "行动时限（秒）"],
  "play.planned_minutes": ["Minutes planned…", "计划用时（分钟）"],
  "play.planned_deals": ["…for this many deals", "计划用时对应的副数"],
  "play.lead_limit": ["Lead limit, in deals", "领先上限（副）"],
  "play.wait_alert_seconds": ["Alert after a wait of (seconds)", "等待多少秒后提醒"],
  "play.provisional_minutes": ["Minutes for protests", "申诉时间（分钟）"],
  "play.recorder_may_confirm": ["The recorder alone may confirm a result", "记录员可以单独确认结果"],
  "play.players_may_confirm": [
    "Players may confirm or dispute a result on the table’s display",
    "选手可在牌桌显示屏上确认结果或提出异议",
  ],
  "play.tables_see_results": ["Table screens show other tables’ released results", "牌桌屏幕显示其他牌桌已公开的结果"],
  "ladder.seats": ["Seats a table", "每桌座位数"],
  "ladder.kept_seats": ["Table size kept for the stacked decks", "为已排好的牌保持的每桌座位数"],
  "ladder.deals": ["Deals a session", "每场副数"],
  "ladder.opening_sessions": ["Sessions that everyone plays", "全体参加的场数"],
  "ladder.halve_above_tables": ["Halve the field while tables exceed", "桌数超过此数时淘汰一半"],
  "ladder.quarter_final.tables": ["Quarter-final: tables", "四分之一决赛：桌数"],
  "ladder.quarter_final.seats": ["Quarter-final: seats", "四分之一决赛：座位数"],
  "ladder.quarter_final.deals": ["Quarter-final: deals", "四分之一决赛：副数"],
  "ladder.semi_final.tables": ["Semi-final: tables", "半决赛：桌数"],
  "ladder.semi_final.seats": ["Semi-final: seats", "半决赛：座位数"],
  "ladder.semi_final.deals": ["Semi-final: deals", "半决赛：副数"],
  "ladder.match_deals": ["Final: deals of each match", "决赛：各轮对局的副数"],
  avoid_repeat_opponents: ["Draws avoid repeat opponents", "抽签时避免重复对手"],
  "carry_over.first_step": ["Carry-over into session 2, for each player outscored", "第 2 场的结转点数（每超过一人）"],
  "carry_over.growth": ["Multiplied each session by", "此后每场的倍数"],
  "carry_over.counts_all": ["Players who were cut count as outscored", "被淘汰的选手也计入"],
  three_stack: ["The three-stack rule applies", "采用三倍筹码规则"],
  "three_stack.loss": ["Out with a loss of", "出局所需的输分"],
  "three_stack.gap": ["…if also below the others’ mean by", "且低于同座位平均分"],
  three_stack_from_session: ["From session", "从第几场开始"],
  "three_stack.wait": ["The table waits for the decision", "牌桌等待判定结果"],
  tie_breaks: ["Ties across a cut are broken by", "晋级线上同分时依次比较"],
  "teams.team_size": ["Players a team", "每队上场人数"],
  "teams.sessions": ["Sessions before any final", "决赛前的场数"],
  "teams.deals": ["Deals a session", "每场副数"],
  "teams.scoring": ["Scoring", "计分方式"],
  "teams.groups": ["Groups", "小组数"],
  "teams.finalists": ["Teams in the final (0 for none)", "进入决赛的队数（0 为不设决赛）"],
  "teams.final_sessions": ["Sessions of the final", "决赛场数"],
  "teams.hide_last_session": ["The scoreboard is hidden in the last session", "最后一场隐藏成绩"],
  phones: ["Deal on the players’ phones", "发牌到选手的手机"],
  "phones.remote": ["The players are not in one room", "选手不在同一场地"],
  "phones.bank_seconds": ["Time bank for a session (seconds)", "每场的备用时间（秒）"],
  "phones.next_deal_seconds": ["Seconds between deals", "两副牌之间的间隔（秒）"],
  "phones.time_outs_to_absent": ["Absent after this many time-outs running", "连续超时几次后视为暂离"],
  "phones.house_turn_ms": ["A house player’s turn (milliseconds)", "电脑选手每次行动的用时（毫秒）"],
  "phones.players_see_results": ["Players see their standing during play", "比赛中选手可以看到自己的名次"],
  deck_sessions: ["Sessions dealt with decks all the same", "仍使用实体牌的场次"],
  allow_plain_http: ["Deal on phones without HTTPS", "允许不用 HTTPS 向手机发牌"],
  "club_night.seats": ["Seats a table, at most", "每桌最多座位数"],
  "club_night.round_deals": ["Deals a round, at least", "每轮至少副数"],
  "club_night.break_seconds": ["Seconds between rounds", "两轮之间的间隔（秒）"],
  "club_night.rounds": ["Rounds", "轮数"],
  prizes: ["Prizes, from first place down", "奖金（从第一名起）"],
  prize_unit: ["Currency or unit", "货币或单位"],
  category_prizes: ["Prizes by category", "组别奖"],
  "category_prizes.category": ["Category", "组别"],
  "category_prizes.prizes": ["A category’s prizes", "组别的奖金"],
});

const t = words({
  sessions: ["Sessions and cuts", "场次与晋级"],
  rounds: ["Rounds", "轮次"],
  phones: ["Decks or phones", "实体牌或手机"],
  teams: ["Teams and sessions", "队伍与场次"],
  chips: ["Chips and betting", "筹码与下注"],
  pace: ["Clock and pace", "时限与进度"],
  carry: ["Carry-over and ties", "结转点数与同分"],
  threeStack: ["Three-stack rule", "三倍筹码规则"],
  prizes: ["Prizes", "奖金"],
  screens: ["At the tables", "牌桌上"],
});

export interface Setting {
  /** Into `EventSettings`. */
  path: string;
  type:
    | "number"
    | "limit"
    | "check"
    | "choice"
    | "text"
    | "numbers"
    | "blinds"
    | "category_prizes"
    | "tie_breaks"
    | "three_stack"
    | "phones";
  choices?: string[];
  applies?: (settings: EventSettings) => boolean;
}

export interface Group {
  name: Parameters<typeof t>[0];
  settings: Setting[];
}

const isTeamCup = (settings: EventSettings) => settings.kind === "team_cup";
const isNight = (settings: EventSettings) => settings.kind === "club_night";
const isIndividual = (settings: EventSettings) => !isTeamCup(settings) && !isNight(settings);
const hasPhones = (settings: EventSettings) => !!settings.phones;
const hasDecks = (settings: EventSettings) => !settings.phones || settings.deck_sessions.length > 0;
const isChampionship = (settings: EventSettings) => settings.kind === "championship";
const keepsSeats = (settings: EventSettings) => isIndividual(settings) && !!settings.ladder?.kept_seats;
const putsOut = (settings: EventSettings) => isIndividual(settings) && !!settings.three_stack;

const numbers = (prefix: string, names: string): Setting[] =>
  names.split(" ").map((name) => ({ path: prefix + name, type: "number" }));
const where = (applies: Setting["applies"], ...settings: Setting[]) => settings.map((one) => ({ ...one, applies }));

export const STRUCTURE: Group[] = [
  {
    name: "rounds",
    settings: [
      ...where(isNight, ...numbers("club_night.", "seats round_deals"), { path: "club_night.rounds", type: "limit" }),
      ...where((settings) => isNight(settings) && hasPhones(settings), {
        path: "club_night.break_seconds",
        type: "limit",
      }),
      ...where(isNight, { path: "avoid_repeat_opponents", type: "check" }),
    ],
  },
  {
    name: "sessions",
    settings: [
      ...where(isIndividual, ...numbers("ladder.", "seats deals opening_sessions")),
      ...where(keepsSeats, { path: "ladder.kept_seats", type: "limit" }),
      ...where(
        isChampionship,
        ...numbers("ladder.quarter_final.", "tables seats deals"),
        ...numbers("ladder.semi_final.", "tables seats deals"),
        ...numbers("ladder.", "halve_above_tables"),
        { path: "ladder.match_deals", type: "numbers" },
      ),
      ...where(isIndividual, { path: "avoid_repeat_opponents", type: "check" }),
    ],
  },
  {
    name: "teams",
    settings: where(
      isTeamCup,
      ...numbers("teams.", "team_size sessions deals groups finalists final_sessions"),
      { path: "teams.scoring", type: "choice", choices: ["match_points", "seat_points", "chips"] },
      { path: "teams.hide_last_session", type: "check" },
    ),
  },
  {
    name: "phones",
    settings: [
      { path: "phones", type: "phones" },
      ...where(
        hasPhones,
        { path: "phones.remote", type: "check" },
        { path: "phones.players_see_results", type: "check" },
        ...numbers("phones.", "bank_seconds next_deal_seconds time_outs_to_absent"),
        { path: "deck_sessions", type: "numbers" },
      ),
      ...where((settings) => isNight(settings) && hasPhones(settings), ...numbers("phones.", "house_turn_ms")),
      ...where(hasPhones, { path: "allow_plain_http", type: "check" }),
    ],
  },
  {
    name: "chips",
    settings: [
      ...numbers("play.", "stack smallest_chip"),
      ...where(hasDecks, ...numbers("play.", "small_chips")),
      { path: "play.blind_levels", type: "blinds" },
      ...numbers("play.", "level_deals heads_up_level_deals"),
      { path: "play.betting", type: "choice", choices: ["no_limit", "pot_limit", "pot_limit_preflop"] },
    ],
  },
  {
    name: "pace",
    settings: [
      ...numbers("play.", "action_seconds planned_minutes planned_deals"),
      ...where((settings) => hasDecks(settings) || !settings.phones?.remote, {
        path: "play.lead_limit",
        type: "limit",
      }),
      ...numbers("play.", "wait_alert_seconds provisional_minutes"),
    ],
  },
  {
    name: "carry",
    settings: [
      ...where(isIndividual, ...numbers("carry_over.", "first_step growth")),
      ...where(
        isChampionship,
        { path: "carry_over.counts_all", type: "check" },
        { path: "tie_breaks", type: "tie_breaks" },
      ),
    ],
  },
  {
    name: "threeStack",
    settings: [
      ...where(isIndividual, { path: "three_stack", type: "three_stack" }),
      ...where(putsOut, ...numbers("three_stack", ".loss .gap _from_session"), {
        path: "three_stack.wait",
        type: "check",
      }),
    ],
  },
  {
    name: "prizes",
    settings: [
      { path: "prizes", type: "numbers" },
      { path: "prize_unit", type: "text" },
      { path: "category_prizes", type: "category_prizes" },
    ],
  },
];

export const TABLE_SCREENS: Group = {
  name: "screens",
  settings: [
    ...where(
      hasDecks,
      { path: "play.recorder_may_confirm", type: "check" },
      { path: "play.players_may_confirm", type: "check" },
    ),
    { path: "play.tables_see_results", type: "check" },
  ],
};

export const groupTitle = (group: Group) => t(group.name);
export const settingLabel = (path: string) => labels.find(path);
export const settingsOf = (group: Group, settings: EventSettings) =>
  group.settings.filter((one) => one.applies?.(settings) ?? true);

type Tree = Record<string, unknown>;

export const valueAt = (settings: object, path: string) =>
  path.split(".").reduce<unknown>((inner, name) => (inner as Tree | undefined)?.[name], settings);

export function withValue<Settings extends object>(settings: Settings, path: string, value: unknown): Settings {
  const [name = "", ...rest] = path.split(".");
  const inner = ((settings as Tree)[name] ?? {}) as object;
  return { ...settings, [name]: rest.length ? withValue(inner, rest.join("."), value) : value };
}

export const blindsText = (levels: BlindLevel[]) =>
  levels.map(({ small, big }) => `${chips(small)}/${chips(big)}`).join(", ");
