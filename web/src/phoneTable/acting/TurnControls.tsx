import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hand } from "../../table/betting/hand";
import { KeyButton } from "../../table/play/keys";
import { kindName } from "../../table/play/wording";
import { chips, words } from "../../ui";
import type { Turn } from "../scene";
import { tableWords } from "../wording";
import { doubtAbout, type Move, raiseTo } from "./choices";
import { Sizes } from "./Sizes";
import { Steady } from "./Steady";

const t = words({
  raiseTo: ["Raise to", "加注到"],
  callAll: ["Call all-in", "全下跟注"],
  yesAllIn: ["Yes, all-in for {amount}", "确认全下 {amount}"],
  yesFold: ["Yes, fold", "确认弃牌"],
  all_in: ["This puts in all your chips.", "这将投入你的全部筹码。"],
  free: ["You can check for free.", "你可以免费过牌。"],
});

interface TurnProps {
  hand: Hand;
  seat: number;
  turn: Turn;
  /** A sheet lies over them. The second half of a double tap that closes it must not land on a button. */
  isCovered: boolean;
  onMove: (move: Move) => void;
}

/** Fold, check or call, and bet or raise, always in the same three places. */
export function TurnControls({ hand, seat, turn, isCovered, onMove }: TurnProps) {
  const [amount, setAmount] = useState(turn.min_to);
  const [doubted, setDoubted] = useState<Move>();
  const group = useRef<HTMLFieldSetElement>(null);
  const { stack } = hand.at(seat);
  const doubt = doubted && doubtAbout(doubted, hand, seat, turn);
  // The group takes the focus, not a button, which a stray Enter would press.
  useLayoutEffect(() => group.current?.focus({ preventScroll: true }), [doubt, isCovered]);
  const choose = (move: Move) => (doubtAbout(move, hand, seat, turn) ? setDoubted(move) : onMove(move));
  const raise = raiseTo(hand, seat, turn, amount);
  const canCheck = turn.kinds.includes("check");

  // A second press where the first one fell can only take it back.
  const confirmation = (move: Move, why: "all_in" | "free") => (isReady: boolean) => (
    <>
      <KeyButton class="act act-confirm" shortcut="Y" disabled={!isReady} onClick={() => onMove(move)}>
        {why === "all_in" ? t("yesAllIn", { amount: stack }) : t("yesFold")}
      </KeyButton>
      <p role="alert">{t(why)}</p>
      <KeyButton class="act" shortcut="Escape" disabled={!isReady} onClick={() => setDoubted(undefined)}>
        {tableWords("back")}
      </KeyButton>
    </>
  );
  const choices = (isReady: boolean) => (
    <>
      {turn.max_to > 0 && <Sizes {...{ hand, seat, turn, amount }} disabled={!isReady} onChange={setAmount} />}
      <div class="acts">
        <KeyButton class="act act-fold" shortcut="F" disabled={!isReady} onClick={() => choose({ kind: "fold" })}>
          {kindName("fold")}
        </KeyButton>
        <KeyButton
          class="act act-call"
          shortcut="C"
          disabled={!isReady}
          onClick={() => choose({ kind: canCheck ? "check" : "call" })}
        >
          {canCheck ? kindName("check") : turn.to_call < stack ? kindName("call") : t("callAll")}{" "}
          {!canCheck && <strong>{chips(turn.to_call)}</strong>}
        </KeyButton>
        <KeyButton class="act act-raise" shortcut="R" disabled={!isReady || !turn.max_to} onClick={() => choose(raise)}>
          {!turn.max_to ? kindName("raise") : raise.kind === "raise" ? t("raiseTo") : kindName(raise.kind)}{" "}
          {turn.max_to > 0 && <strong>{chips(amount)}</strong>}
        </KeyButton>
      </div>
    </>
  );
  return (
    <fieldset ref={group} class="turn" aria-label={tableWords("yourTurn")} tabIndex={-1}>
      <Steady key={`${doubt}/${isCovered}`} class={doubt ? "confirming" : "choosing"}>
        {doubted && doubt ? confirmation(doubted, doubt) : choices}
      </Steady>
    </fieldset>
  );
}
