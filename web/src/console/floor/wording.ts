import type { FloorSeat, FloorTable, TableFlag } from "../../api/generated/floor";
import { duration, type Tone, words } from "../../ui";
import { nameOf } from "../wording/terms";

const flags = words({
  call: ["Calls the director", "呼叫裁判长"],
  dispute: ["Result disputed", "结果有异议"],
  board_differs: ["The board differs", "公共牌不符"],
  seal: ["Wrong or broken seal", "封条有误或破损"],
  undo: ["Undo past a card or a call of time", "撤销越过已亮的牌或超时判定"],
  fast_hand: ["Implausibly fast hand", "这手牌快得不合常理"],
  mismatch: ["Winners differ from the cards", "赢家与牌不符"],
  paper_differs: ["Paper or ruling differs from the table’s record", "纸质记录或裁决与牌桌记录不符"],
  set_aside: ["Entries were set aside", "有录入被搁置"],
  bare_result: ["Bare result entered", "仅录了结果"],
  table_ruling: ["Table entered a ruling", "牌桌录入了裁决"],
  offline_play: ["Played on offline, or without the dealer’s tablet", "离线期间或未经发牌员平板确认而继续比赛"],
  seats_differ: ["Other seats were dealt in", "发牌的座位与座位表不符"],
});

export const seals = words({
  broken: ["The seal was broken.", "封条已破损。"],
  wrong_deal: ["The seal is of another deal.", "封条属于另一副牌。"],
  wrong_table: ["The seal is of another table.", "封条属于另一桌。"],
  wrong_session: ["The seal is of another session.", "封条属于另一场。"],
  unknown: ["No seal has that code.", "没有这个封条代码。"],
  wrong_set: ["The deck is of a set that was replaced.", "这副牌所属的牌套已被替换。"],
});

const waits = words({
  paused: ["Paused", "已暂停"],
  lead_limit: ["Waits for slower tables", "等待较慢的牌桌"],
  three_stacks: ["Waits: a player may be out", "等待：可能有人出局"],
  seal: ["Waits: the seal", "等待：封条问题"],
  everyone_absent: ["Waits: everyone is absent", "等待：所有选手都已暂离"],
  new_match: ["Waits for the next match", "等待下一轮对局"],
});

const t = words({
  offline: ["{role} offline", "{role}离线"],
  noRecorder: ["No recorder yet", "记录员未连接"],
  notConnected: ["{count} not connected", "{count} 人未连接"],
  slow: ["Seat {seat} is slow", "{seat} 号位用时较长"],
  absent: ["{count} absent", "{count} 人暂离"],
  behind: ["{deals} {deals|deal|deals} behind", "落后 {deals} 副"],
  ahead: ["{deals} {deals|deal|deals} ahead", "领先 {deals} 副"],
  onPace: ["On pace", "进度正常"],
  done: ["Finished", "已打完"],
});

const SLOW_FROM_DEALS = 2;
// Someone at the table is waiting for the director.
const URGENT = ["call", "dispute", "board_differs", "seal"];

export const flagName = (kind: string) => flags.find(kind) ?? kind;
export const isUrgent = (flag: TableFlag) => !flag.resolved && (flag.blocks_closing || URGENT.includes(flag.kind));

export interface Sign {
  tone: Tone;
  /** Tells the tones apart without colour. */
  mark: string;
  text: string;
}

export const MARKS = { danger: "!", warning: "▲", info: "…", good: "✓", neutral: "" };
const sign = (tone: Tone, text: string): Sign => ({ tone, mark: MARKS[tone], text });

/** All that is worth saying about a table, the most pressing first. There is always something. */
export function signsOf(table: FloorTable, openFlags: TableFlag[], nowMs: number): [Sign, ...Sign[]] {
  const signs = openFlags.map((flag) => sign(isUrgent(flag) ? "danger" : "warning", flagName(flag.kind)));
  const wait = waits.find(table.wait);
  if (wait)
    signs.push(
      sign(
        table.wait_alert ? "danger" : "info",
        table.waiting_since_ms ? `${duration(nowMs - table.waiting_since_ms)} ${wait}` : wait,
      ),
    );
  if (table.deal && table.seats.length) {
    signs.push(...seatSigns(table.seats));
  } else if (table.deal) {
    const lost = table.devices.filter((device) => device.offline);
    signs.unshift(...lost.map(({ role }) => sign("warning", t("offline", { role: nameOf(role) }))));
    if (!table.devices.some((device) => device.role === "recorder")) signs.unshift(sign("warning", t("noRecorder")));
  }
  const order = Object.keys(MARKS);
  const distinct = [...new Map([...signs, pace(table)].map((one) => [one.text, one])).values()];
  return distinct.sort((one, other) => order.indexOf(one.tone) - order.indexOf(other.tone)) as [Sign];
}

function seatSigns(seats: FloorSeat[]): Sign[] {
  const people = seats.filter((seat) => !seat.house);
  const lost = people.filter((seat) => !seat.connected && !seat.absent).length;
  const absent = people.filter((seat) => seat.absent).length;
  return [
    ...(lost ? [sign("warning", t("notConnected", { count: lost }))] : []),
    ...people.filter((seat) => seat.slow).map(({ seat }) => sign("warning", t("slow", { seat }))),
    ...(absent ? [sign("neutral", t("absent", { count: absent }))] : []),
  ];
}

function pace({ deal, deals_behind: deals }: FloorTable): Sign {
  if (!deal) return sign("good", t("done"));
  if (deals > 0) return sign(deals >= SLOW_FROM_DEALS ? "warning" : "neutral", t("behind", { deals }));
  return sign("neutral", deals ? t("ahead", { deals: -deals }) : t("onPace"));
}
