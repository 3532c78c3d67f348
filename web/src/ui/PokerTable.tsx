import type { ComponentChildren } from "preact";
import { Cards } from "./cards";
import { chips, classes } from "./format";
import { words } from "./language";
import { HouseMark, PlayerName, Signed } from "./values";

const t = words({
  table: ["The table", "牌桌"],
  seat: ["Seat {seat}", "{seat} 号位"],
  empty: ["Empty", "空位"],
  pot: ["Pot", "底池"],
  bet: ["Bet", "当前下注"],
  inPot: ["{amount} in pot", "已入池 {amount}"],
  button: ["Button", "按钮位"],
  small: ["SB", "小盲"],
  big: ["BB", "大盲"],
});

export interface DrawnSeat {
  seat: number;
  /** Left out for an empty seat. */
  name?: string;
  house?: boolean;
  stack?: number;
  /** This round's bet, and what went into the pot before it. */
  bet?: number;
  inPot?: number;
  cards?: readonly string[];
  /** The last action or a state, in words: "Raise", "Absent". */
  note?: string;
  blind?: "small" | "big";
  folded?: boolean;
  toAct?: boolean;
  /** Chips won or lost, shown instead of the stack. */
  result?: number;
}

interface PokerTableProps {
  /** Two to ten, empty ones included, clockwise from the dealer's left. */
  seats: readonly DrawnSeat[];
  button?: number;
  board?: readonly string[];
  pot?: number;
  /** Drawn on the felt, under the board. */
  children?: ComponentChildren;
}

// Seats' centres in percent, for the left half of the table from the top; the right half mirrors it.
const PLACES: Record<number, [number, number][]> = {
  1: [[11, 50]],
  2: [
    [17, 20],
    [17, 80],
  ],
  3: [
    [27, 11],
    [11, 50],
    [27, 89],
  ],
  4: [
    [32, 11],
    [11, 35],
    [11, 65],
    [28, 89],
  ],
  5: [
    [39, 11],
    [12, 24],
    [11, 50],
    [12, 76],
    [39, 89],
  ],
};

/** The dealer sits at the top, so seat 1 is at the top right. An odd seat goes opposite the dealer. */
function places(count: number): [number, number][] {
  const left = PLACES[Math.floor(count / 2)] ?? [];
  const right = left.map(([x, y]): [number, number] => [100 - x, y]);
  const opposite: [number, number][] = count % 2 ? [[50, 89]] : [];
  return [...right, ...opposite, ...[...left].reverse()];
}

/** Fills the width it is given. On a phone the seats go into two columns under the board. */
export function PokerTable({ seats, button, board = [], pot, children }: PokerTableProps) {
  const at = places(seats.length);
  return (
    <section class="poker" aria-label={t("table")}>
      <div class="poker-room">
        <div class="poker-felt">
          {pot !== undefined && (
            <p class="poker-pot">
              {t("pot")} <strong>{chips(pot)}</strong>
            </p>
          )}
          <div class="poker-board">
            <Cards cards={board} />
          </div>
          {children}
        </div>
        <ol class="poker-seats">
          {seats.map((seat, index) => (
            <Seat key={seat.seat} {...seat} place={at[index]} hasButton={seat.seat === button} />
          ))}
        </ol>
      </div>
    </section>
  );
}

/** `children` go in front of the seat, beside its bet. */
export function Seat(
  props: DrawnSeat & { place?: [number, number]; hasButton: boolean; children?: ComponentChildren },
) {
  const [x, y] = props.place ?? [50, 50];
  const side = y < 15 ? "top" : y > 85 ? "bottom" : x < 50 ? "left" : "right";
  const isEmpty = props.name === undefined;
  return (
    <li
      class={classes("seat", `seat-${side}`, (props.folded || isEmpty) && "seat-folded", props.toAct && "seat-to-act")}
      style={{ "--x": `${x}%`, "--y": `${y}%` }}
      aria-label={t("seat", { seat: props.seat })}
      aria-current={props.toAct || undefined}
      data-seat={props.seat}
    >
      <div class="seat-line">
        <span class="seat-number">{props.seat}</span>
        <PlayerName name={props.name ?? t("empty")} />
        {props.house && <HouseMark />}
      </div>
      <div class="seat-line">
        <strong class="seat-stack">
          {props.result !== undefined ? (
            <Signed value={props.result} />
          ) : (
            props.stack !== undefined && chips(props.stack)
          )}
        </strong>
        {props.blind && <span class="seat-blind">{t(props.blind)}</span>}
        {props.hasButton && (
          <span class="seat-button" role="img" aria-label={t("button")}>
            D
          </span>
        )}
      </div>
      <div class="seat-line seat-small">
        <span class="seat-note">{props.note}</span>
        {!!props.inPot && <span>{t("inPot", { amount: props.inPot })}</span>}
      </div>
      <div class="seat-front">
        {!!props.cards?.length && <Cards cards={props.cards} />}
        {!!props.bet && (
          <span class="seat-bet" title={t("bet")}>
            {chips(props.bet)}
          </span>
        )}
        {props.children}
      </div>
    </li>
  );
}
