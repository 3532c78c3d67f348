import { useEffect, useRef, useState } from "preact/hooks";
import type { GameActionKind } from "../../api/generated/games";
import { opponentOf } from "../../games/sides";
import { Button, Notice, useLasting, words } from "../../ui";
import { signal } from "../signals";
import type { InGame } from "./useGameActions";

const t = words({
  offerDraw: ["Offer a draw", "提和"],
  drawOffered: ["Draw offered", "已提和"],
  askTakeBack: ["Take back ({left})", "悔棋（{left}）"],
  takeBackAsked: ["Take-back asked", "已请求悔棋"],
  accept_draw: ["Your opponent offers a draw.", "对方提议和棋。"],
  grant_take_back: ["Your opponent asks to take their move back.", "对方请求悔棋。"],
  agree: ["Agree", "同意"],
  decline: ["Decline", "拒绝"],
  declined: ["Your opponent declined.", "对方拒绝了。"],
});

const LOOK_MS = 800;

/** It takes the place of other buttons, so it takes no press that was meant for them. */
function Question({ kind, actions }: { kind: "accept_draw" | "grant_take_back" } & Pick<InGame, "actions">) {
  const isReady = useLasting(true, LOOK_MS);
  useEffect(() => signal("turn"), []);
  const answer = (given: GameActionKind, label: string) => (
    <Button
      kind={given === kind ? "primary" : "plain"}
      disabled={!isReady}
      busy={actions.isSending}
      onClick={() => actions.act(given)}
    >
      {label}
    </Button>
  );
  return (
    <Notice tone="warning" actions={[answer(kind, t("agree")), answer("decline", t("decline"))]}>
      {t(kind)}
    </Notice>
  );
}

/** Draws and take-backs, which need the other's consent. */
export function Offers({ view, seat, actions }: InGame) {
  const { draw_offered_by, take_back_asked_by, step, moves } = view;
  const isAsking = [draw_offered_by, take_back_asked_by].includes(seat);
  const askedAt = useRef(-1);
  const [declinedAt, setDeclinedAt] = useState(-1);
  useEffect(() => {
    if (isAsking) askedAt.current = step;
    else if (askedAt.current === step) setDeclinedAt(step);
  }, [isAsking, step]);
  if (view.stage !== "play" || view.pairing?.room === "go") return null;
  const other = opponentOf(seat);
  const asked = take_back_asked_by === other ? "grant_take_back" : draw_offered_by === other && "accept_draw";
  if (asked) return <Question key={asked} kind={asked} actions={actions} />;
  const left = view.take_backs_left[seat - 1] ?? 0;
  const button = (kind: GameActionKind, label: string, disabled: boolean) => (
    <Button {...{ disabled }} busy={actions.isSending} onClick={() => actions.act(kind)}>
      {label}
    </Button>
  );
  const [hasOffered, hasAsked] = [draw_offered_by === seat, take_back_asked_by === seat];
  return (
    <div class="row meet-buttons">
      {button("offer_draw", t(hasOffered ? "drawOffered" : "offerDraw"), hasOffered || moves < 2)}
      {!!view.terms?.take_backs &&
        button(
          "ask_take_back",
          hasAsked ? t("takeBackAsked") : t("askTakeBack", { left }),
          hasAsked || !left || moves < seat,
        )}
      <p class="muted" role="status">
        {declinedAt === step && !isAsking && t("declined")}
      </p>
    </div>
  );
}
