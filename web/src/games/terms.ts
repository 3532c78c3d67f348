// O2's terms, in words.
import type { GameTerms } from "../api/generated/contest_settings";
import { joined } from "../meet/wording";
import { words } from "../ui";
import { isBoardGame } from "./sides";

const t = words({
  minutes: ["{count} min", "{count} 分钟"],
  seconds: ["{count} s", "{count} 秒"],
  each: ["{time} each", "每方 {time}"],
  byoYomi: ["byo-yomi {periods} × {time}", "读秒 {periods} 次 × {time}"],
  move: ["at most {time} a move", "每步最多 {time}"],
  takeBacks: ["{count} {count|take-back|take-backs}", "可悔棋 {count} 次"],
  chat: ["chat", "可聊天"],
});

export const timeText = (seconds: number) =>
  seconds >= 120 && seconds % 60 === 0 ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });

/** On one line. A card game has none. */
export function termsText(room: string | undefined, terms: GameTerms): string {
  if (!isBoardGame(room)) return "";
  const { main_seconds, periods, byo_yomi_seconds, move_seconds, take_backs, chat } = terms;
  return joined(
    main_seconds && t("each", { time: timeText(main_seconds) }),
    periods && t("byoYomi", { periods, time: timeText(byo_yomi_seconds) }),
    move_seconds && t("move", { time: timeText(move_seconds) }),
    take_backs && t("takeBacks", { count: take_backs }),
    chat && t("chat"),
  );
}
