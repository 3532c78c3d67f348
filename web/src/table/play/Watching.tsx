// What a screen that only follows the table shows, in any format.
import { Notice, words } from "../../ui";
import type { Hand } from "../betting/hand";
import { HandLog } from "./HandLog";
import { type ActionClock, Turn } from "./Turn";
import { type Names, streetName } from "./wording";

const t = words({
  nextStreet: ["Next: {street}", "接下来：{street}"],
  showdown: ["Showdown", "摊牌"],
  behind: ["This screen is out of date", "此屏幕的内容已过时"],
  goByRecorder: [
    "It has lost the server. Go by the recorder’s screen, and confirm results there.",
    "与服务器的连接已断开。请以记录员的屏幕为准，并在那里确认结果。",
  ],
});

export function OutOfDate() {
  return (
    <Notice tone="warning" title={t("behind")}>
      {t("goByRecorder")}
    </Notice>
  );
}

export function HandProgress({ hand, names, clock }: { hand: Hand; names: Names; clock?: ActionClock }) {
  return (
    <>
      {hand.actor && <Turn seat={hand.actor} name={names[hand.actor]} clock={clock} />}
      {hand.phase === "dealing" && <h2>{t("nextStreet", { street: streetName(hand.street + 1) })}</h2>}
      {hand.phase === "showdown" && <h2>{t("showdown")}</h2>}
      <HandLog hand={hand} />
    </>
  );
}
