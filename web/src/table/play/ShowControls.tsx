import { useState } from "preact/hooks";
import { Button, PlayerName, words } from "../../ui";
import type { Action } from "../betting/actions";
import type { Hand } from "../betting/hand";
import { isLegal } from "../betting/legality";
import { KeyButton } from "./keys";
import { SeatButton, toggled } from "./SeatButton";
import { kindName, type Names, seatName } from "./wording";

const t = words({
  showdown: ["Showdown", "摊牌"],
  showAll: ["All show", "全部亮牌"],
  whoWon: ["Who won?", "谁赢了？"],
  markWinners: [
    "Mark the winner as the dealer calls it, or several for a split pot.",
    "按发牌员的宣布标记赢家；平分底池时可选多位。",
  ],
  showResult: ["Show the result", "显示结果"],
});

interface ShowControlsProps {
  hand: Hand;
  names: Names;
  onActions: (actions: Action[]) => void;
}

/** The keys are for the player next in order; any other can be tapped. */
export function ShowControls({ hand, names, onActions }: ShowControlsProps) {
  const choice = (kind: "show" | "muck", seat: number, key: string) => (
    <KeyButton
      shortcut={seat === hand.toShow[0] ? key : undefined}
      disabled={!isLegal(hand, { kind, seat })}
      onClick={() => onActions([{ kind, seat }])}
    >
      {kindName(kind)}
    </KeyButton>
  );
  return (
    <div class="choices">
      <h2>{t("showdown")}</h2>
      {hand.toShow.map((seat) => (
        <fieldset key={seat} class="to-show" aria-label={seatName(seat)}>
          <p>
            <strong>{seatName(seat)}</strong> <PlayerName name={names[seat] ?? ""} />
          </p>
          {choice("show", seat, "S")}
          {choice("muck", seat, "M")}
        </fieldset>
      ))}
      {hand.toShow.length > 1 && (
        <Button onClick={() => onActions(hand.toShow.map((seat) => ({ kind: "show", seat })))}>{t("showAll")}</Button>
      )}
    </div>
  );
}

/** For a showdown whose cards this device does not know. */
export function WinnerPicker(props: { seats: readonly number[]; names: Names; onPick: (winners: number[]) => void }) {
  const [winners, setWinners] = useState<number[]>([]);
  return (
    <div class="choices">
      <h2>{t("whoWon")}</h2>
      <p>{t("markWinners")}</p>
      {props.seats.map((seat) => (
        <SeatButton
          key={seat}
          seat={seat}
          names={props.names}
          pressed={winners.includes(seat)}
          onClick={() => setWinners(toggled(winners, seat))}
        />
      ))}
      <KeyButton
        kind="primary"
        size="large"
        shortcut="Enter"
        disabled={!winners.length}
        onClick={() => props.onPick(winners)}
      >
        {t("showResult")}
      </KeyButton>
    </div>
  );
}
