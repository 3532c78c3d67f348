import { useState } from "preact/hooks";
import type { GameView } from "../../api/generated/game_views";
import { isBoardGame } from "../../games/sides";
import { Button, Dialog, Form, words } from "../../ui";
import type { InGame } from "./useGameActions";

const t = words({
  resign: ["Resign", "认输"],
  callOff: ["Call off", "取消对局"],
  leave: ["Leave", "离开"],
  resignNow: ["Yes, resign", "确认认输"],
  callOffNow: ["Yes, call it off", "确认取消"],
  leaveNow: ["Yes, leave", "确认离开"],
  stay: ["Play on", "继续对局"],
  loses: [
    "You lose this game, and your opponent gets {points} {points|point|points}.",
    "你将输掉这一局，对方得 {points} 分。",
  ],
  free: ["The game ends, and nothing is scored.", "对局就此结束，不计分。"],
  early: [
    "Until both have moved, nothing is scored. After that, this would be resigning.",
    "双方都走棋之前取消，不计分；之后则算认输。",
  ],
  runsAway: [
    "That is running away: the game ends, and you lose {points} points. Auto-play costs nothing extra.",
    "这算逃跑：对局结束，你将被扣 {points} 分。托管则不会额外扣分。",
  ],
  blindedOff: [
    "Your hands are folded and your blinds are lost until the table ends. You can come back, but cannot start another game until then.",
    "本桌结束前，你将自动弃牌并照常支付盲注。你可以随时回来，但在此之前不能开始其他对局。",
  ],
});

/** A take-back can undo the first moves, but not that they were made. */
const isUnbegun = ({ moves, terms, take_backs_left }: GameView) =>
  moves < 2 && take_backs_left.every((left) => left === terms?.take_backs);

function costOf(view: GameView, seat: number): ["resign" | "callOff" | "leave", string] {
  const { room, unscored, settings } = view.pairing ?? {};
  if (isBoardGame(room)) {
    if (isUnbegun(view)) return ["callOff", t(unscored ? "free" : "early")];
    return ["resign", unscored ? t("free") : t("loses", { points: settings?.win_points ?? 0 })];
  }
  if (room === "holdem" && unscored !== "practice") return ["leave", t("blindedOff")];
  const points = Math.abs(view.position?.dou_dizhu?.seats[seat - 1]?.cost_of_leaving ?? 0);
  return ["leave", unscored ? t("free") : t("runsAway", { points })];
}

/** The way out of a game in play. It says what that costs, as of now. */
export function Resign({ view, seat, actions }: InGame) {
  const [isAsked, ask] = useState(false);
  const [way, cost] = costOf(view, seat);
  const close = () => ask(false);
  return (
    <>
      <Button size="small" class="meet-resign" onClick={() => ask(true)}>
        {t(way)}
      </Button>
      {isAsked && (
        <Dialog title={t(way)} onClose={close}>
          <div class="sheet-body">
            <Form
              key={way}
              onSubmit={() => actions.send("resign").then(close)}
              submitLabel={t(`${way}Now`)}
              submitKind="danger"
              actions={<Button onClick={close}>{t("stay")}</Button>}
            >
              <p>{cost}</p>
            </Form>
          </div>
        </Dialog>
      )}
    </>
  );
}
