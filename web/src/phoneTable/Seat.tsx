import { kindName, seatName } from "../table/play/wording";
import { chips, classes, PlayerName, PlayingCard, Signed, words } from "../ui";
import { TimeBar } from "./Clock";
import type { Now } from "./Countdown";
import type { SceneSeat, TurnClock } from "./scene";
import { tableWords } from "./wording";

const t = words({
  empty: ["Empty", "空位"],
  button: ["Button", "按钮位"],
  absent: ["Away", "离座"],
  time_called: ["Timed out", "超时"],
  offline: ["Offline", "离线"],
});

/** The cards that do not play in the winning hand are dimmed. */
export function TableCards({ cards, winning }: { cards: readonly string[]; winning?: readonly string[] }) {
  return (
    <>
      {cards.map((card, index) => (
        <span key={card + index} class={classes("dealt", winning && !winning.includes(card) && "dealt-idle")}>
          <PlayingCard card={card} />
        </span>
      ))}
    </>
  );
}

/** What the seat did last and has bet, or what it won or lost. */
export function Wager({ last, bet, result, isLive }: SceneSeat) {
  if (result)
    return (
      <span key="result" class="wager">
        <Signed value={result} />
      </span>
    );
  const kind = last && !last.automatic && (last.allIn ? "all_in" : last.kind);
  if (!kind && !bet) return null;
  return (
    <span key={`${kind}/${bet}`} class={classes("wager", `wager-${kind || "blind"}`)}>
      {kind ? (t.find(kind) ?? kindName(kind)) : <i class="chip" />}{" "}
      {bet > 0 && (isLive || !kind) && <strong>{chips(bet)}</strong>}
    </span>
  );
}

interface PlateProps {
  seat: SceneSeat;
  hasButton: boolean;
  clock?: TurnClock;
  now: Now;
}

export function Plate({ seat: { player, stack, toAct }, hasButton, clock, now }: PlateProps) {
  return (
    <div class="plate">
      <PlayerName name={player?.name ?? t("empty")} />
      {player && <strong>{chips(stack)}</strong>}
      {toAct && clock && <TimeBar {...{ clock, now }} />}
      {hasButton && (
        <span class="dealer-button" role="img" aria-label={t("button")}>
          D
        </span>
      )}
    </div>
  );
}

export const seatLook = ({ player, isLive, toAct, takes }: SceneSeat, isDealt: boolean) =>
  classes(!player && "is-empty", isDealt && !isLive && "is-out", toAct && "is-to-act", takes > 0 && "is-winner");

interface SeatProps extends PlateProps {
  isDealt: boolean;
  isOnRight: boolean;
  winning?: readonly string[];
  style: Record<string, string>;
}

export function Seat({ seat, isDealt, isOnRight, winning, style, ...plate }: SeatProps) {
  const { player, shown = seat.open } = seat;
  const tag = player?.house ? tableWords("house") : seat.isAbsent ? t("absent") : seat.isOffline && t("offline");
  return (
    <li
      class={classes("place", isOnRight && "place-right", seatLook(seat, isDealt))}
      style={style}
      aria-current={seat.toAct || undefined}
    >
      <span class="visually-hidden">{seatName(seat.seat)}</span>
      <div class="place-top">
        {player && !tag && (
          <span class="avatar" aria-hidden="true" style={{ "--hue": (seat.seat * 137) % 360 }}>
            {[...player.name][0]}
          </span>
        )}
        {seat.isLive && !shown && <span class="backs" />}
        {player && tag && <span class={classes("tag", !player.house && "tag-warning")}>{tag}</span>}
        {shown && (
          <span class={classes("shown", !seat.shown && !seat.isLive && "shown-dead")}>
            <TableCards cards={shown} winning={winning} />
          </span>
        )}
      </div>
      <Plate seat={seat} {...plate} />
      <div class="place-wager">
        <Wager {...seat} />
      </div>
    </li>
  );
}
