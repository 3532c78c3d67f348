// Rules O: the settings that each discipline uses, and its course in words.
import type { GameTerms, OnlineSettings } from "../api/generated/contest_settings";
import { words } from "../ui";

export type OnlineName = Exclude<keyof OnlineSettings, "terms">;

const BOARD: OnlineName[] = ["win_points", "draw_points", "first_move_seconds"];
const CARDS: OnlineName[] = ["turn_seconds", "bank_seconds", "time_outs"];
const TABLE: OnlineName[] = ["table_players", "fewest_players", "table_wait_seconds", "next_hand_seconds"];

const OWN: Record<string, OnlineName[]> = {
  holdem: ["orbits", "small_blind", "big_blind", "stack", ...TABLE, ...CARDS],
  dou_dizhu: ["base_points", "kitty_face_up", ...CARDS],
  go: ["komi_halves", "win_points", "first_move_seconds", "terms_seconds", "marking_seconds"],
  xiangqi: [...BOARD, "terms_seconds"],
  gomoku: ["forbidden_moves", ...BOARD],
};

const TERMS: Record<string, (keyof GameTerms)[]> = {
  go: ["main_seconds", "periods", "byo_yomi_seconds"],
  xiangqi: ["main_seconds", "move_seconds", "take_backs", "chat"],
  gomoku: ["main_seconds"],
};

export const onlineNames = (discipline: string): OnlineName[] => [
  ...(OWN[discipline] ?? []),
  "games_a_day",
  "forgiven_ms",
];

export const termNames = (discipline: string) => TERMS[discipline] ?? [];

/** Whether the players may agree on other terms than those offered first (O2). */
export const agreesTerms = (discipline: string) => onlineNames(discipline).includes("terms_seconds");

const course = words({
  pairing: [
    "In the windows, an entered player asks for a game on their own page and is paired at random, one game at a time. The server keeps the clocks and stops them while it is down. A lost connection costs only time. Software cannot stop players from taking advice, so the director sees who shares a device and who meets often, and can void a game or bar a player.",
    "在计分时段内，已报名的选手在自己的页面上申请对局，由系统随机配对，同一时间只能下一局。服务器负责计时，停机期间不计时；断线只损失用时。软件无法阻止场外支招，因此裁判长可以查看共用设备和频繁相遇的选手，并可作废对局或禁止选手参赛。",
  ],
  holdem: [
    "No-limit, with a shuffled deck. Every hand starts from the same chips, and the points are the net chips won. A player out of time checks if that is free, and otherwise folds. One who leaves goes on paying the blinds.",
    "无限注，每手重新洗牌，起始筹码相同，积分为净赢筹码。超时者能过牌则过牌，否则弃牌。中途离开者继续缴纳盲注。",
  ],
  dou_dizhu: [
    "Bids are 1, 2 or 3. Each farmer settles with the landlord for the base times the bid, doubled for each bomb, rocket and spring. A kick doubles that, and a pull makes it fourfold. A player who runs away loses three times what they would have lost, and the others score nothing.",
    "叫分为 1、2 或 3 分。每位农民与地主结算：底分乘以叫分，每个炸弹、王炸和春天各翻一倍；踢则加倍，拉则四倍。逃跑者按应输分数的三倍扣分，其他人不得分。",
  ],
  go: [
    "19 × 19, area scoring, no suicide, and no repeat of a whole-board position. After two passes both must accept the same dead stones, or play on; at the third count every stone lives. Colours go by lot. Running out of time loses.",
    "19 路棋盘，数子法，禁止自杀，禁止全局同形。双方连续各停一手后须确认相同的死子，否则继续对局；第三次数子时盘上棋子均算活棋。抽签决定先后，超时判负。",
  ],
  xiangqi: [
    "A player with no legal move loses. At a position’s third occurrence, one who alone checked with every move loses, or else one who alone chased with every move; otherwise it is a draw, as are sixty moves each with no capture. Colours go by lot. Running out of time loses.",
    "无子可动判负。同一局面第三次出现时，单方长将者判负，其次单方长捉者判负，否则判和；双方各六十步未吃子也判和。抽签决定先后，超时判负。",
  ],
  gomoku: [
    "15 × 15, Black first. Colours go by lot. Running out of time loses. A full board is a draw, and five or more in a row win.",
    "15 路棋盘，黑先。抽签决定先后，超时判负。棋盘下满为和，连成五子或以上获胜。",
  ],
  forbidden: [
    "But Black wins only with exactly five, and may not otherwise make six, two fours or two open threes.",
    "但黑方只有恰好五连才获胜，且不得走长连、四四或三三。",
  ],
});

export const onlineCourse = (discipline: string, { forbidden_moves }: OnlineSettings) => [
  course("pairing"),
  [course.find(discipline), discipline === "gomoku" && forbidden_moves && course("forbidden")]
    .filter(Boolean)
    .join(" "),
];
