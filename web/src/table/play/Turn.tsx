import { classes, PlayerName, useNow, words } from "../../ui";
import { seatName } from "./wording";

const t = words({ clock: ["Seconds left to act", "剩余行动秒数"] });

const WARNING_SECONDS = 10;

/** When the player's time runs out, by this device's clock. */
export interface ActionClock {
  endsAtMs: number;
  seconds: number;
}

/** It only shows the time: the dealer's call is what folds a hand (D5). */
export function Clock({ endsAtMs, seconds }: ActionClock) {
  const left = Math.min(seconds, Math.max(0, Math.ceil((endsAtMs - useNow(250)) / 1000)));
  return (
    <div
      class={classes("clock", left <= WARNING_SECONDS && "clock-low", left === 0 && "clock-out")}
      style={{ "--left": `${(100 * left) / seconds}%` }}
      role="timer"
      aria-label={t("clock")}
    >
      {left}
    </div>
  );
}

export function Turn({ seat, name = "", clock }: { seat: number; name?: string; clock?: ActionClock }) {
  return (
    <div class="turn">
      <h2>
        {seatName(seat)}
        <PlayerName name={name} />
      </h2>
      {!!clock?.seconds && <Clock {...clock} />}
    </div>
  );
}
