// Words that several parts of a meet's page share.
import type { Problem } from "../../api/generated/common";
import { words } from "../../ui";

export const meetWords = words({
  clocks: [
    "If the server is down, the clocks stand. If it is your network, they run.",
    "若是服务器中断，计时暂停；若是你的网络中断，计时照常。",
  ],
  rooms: ["Rooms", "游戏大厅"],
  replay: ["Replay", "复盘"],
  download: ["Download", "下载"],
  notCounted: ["It does not count: {why}.", "此局不计分：{why}。"],
});

const outside = words({
  outside_windows: ["it ended outside the room’s hours", "结束时已不在开放时段内"],
  started_outside_window: ["it did not start and end in the same opening", "开始和结束不在同一开放时段内"],
  before_first_date: ["it ended before the qualifier’s first day", "结束于预选赛开始之前"],
  after_last_date: ["it ended after the qualifier’s last day", "结束于预选赛截止之后"],
  player_not_entered: ["one of its players is not entered in the meet", "有选手不在参赛名单中"],
  contest_finished: ["the director had closed the qualifier", "裁判长已结束预选赛"],
});

export const whyOutside = ({ code, message }: Problem) =>
  meetWords("notCounted", { why: outside.find(code) ?? message });
