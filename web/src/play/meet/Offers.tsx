import { useEffect, useRef, useState } from "preact/hooks";
import type { GameActionKind } from "../../api/generated/games";
import { opponentOf } from "../../games/sides";
import { Button, useLasting, words } from "../../ui";
import { signal } from "../signals";
import type { InGame } from "./useGameActions";

const t = words({
  offerDraw: ["Offer a draw", "提和"],
  drawOffered: ["Draw offered", "已提和"],
  askTakeBack: ["Take back ({left})", "悔棋（{left}）"],
  takeBackAsked: ["Take-back asked", "已请求悔棋"],
  accept_draw: ["Your opponent offers a draw.", "对方提议和棋。"],
  grant_take_back: ["Your opponent asks for a take-back.", "对方请求悔棋。"],
  agree: ["Agree", "同意"],
  decline: ["Decline", "拒绝"],
  declined: ["Your opponent declined.", "对方拒绝了。"],
});

const LOOK_MS = 800;

function Question({ kind, actions }: { kind: "accept_draw" | "grant_take_back" } & Pick<InGame, "actions">) {
  // It comes unasked, so it takes no press that was meant for what was there.
  const isReady = useLasting(true, LOOK_MS);
  useEffect(() => signal("turn"), []);
  const answer = { disabled: !isReady, busy: actions.isSending };
  return (
    <div class="alert alert-warning alert-announcement">
      <p>{t(kind)}</p>
      <Button {...answer} onClick={() => actions.act(kind)}>
        {t("agree")}
      </Button>
      <Button {...answer} onClick={() => actions.act("decline")}>
        {t("decline")}
      </Button>
    </div>
  );
}

/** What the opponent asks for. It goes among the alerts, as a phone's board leaves no other place in view. */
export function OpponentsOffer({ view, seat, actions }: InGame) {
  const other = opponentOf(seat);
  const kind = view.take_back_asked_by === other ? "grant_take_back" : view.draw_offered_by === other && "accept_draw";
  return kind && view.stage === "play" ? <Question key={kind} {...{ kind, actions }} /> : null;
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
  const left = view.take_backs_left[seat - 1] ?? 0;
  const button = (kind: GameActionKind, label: string, disabled: boolean) => (
    <Button {...{ disabled }} busy={actions.isSending} onClick={() => actions.act(kind)}>
      {label}
    </Button>
  );
  const [hasOffered, hasAsked] = [draw_offered_by === seat, take_back_asked_by === seat];
  return (
    <div class="row meet-buttons">
      {button("offer_draw", t(hasOffered ? "drawOffered" : "offerDraw"), !!draw_offered_by || moves < 2)}
      {!!view.terms?.take_backs &&
        button(
          "ask_take_back",
          hasAsked ? t("takeBackAsked") : t("askTakeBack", { left }),
          !!take_back_asked_by || !left || moves < seat,
        )}
      <p class="muted" role="status">
        {declinedAt === step && !isAsking && t("declined")}
      </p>
    </div>
  );
}
