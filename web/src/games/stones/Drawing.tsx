import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import { isPoint, type Lines, placeOf, pointsOf, type Stones, stoneAt } from "./points";

/** In lines' widths: the wood beyond the grid on the sides with coordinates, and on the others. */
export const MARGIN = { near: 1.3, far: 0.65 };
export const spanOf = (size: number) => size - 1 + MARGIN.near + MARGIN.far;

export const at = (point: string) => ({ transform: `translate(${placeOf(point).join(" ")})`, "data-point": point });

interface DrawingProps {
  stones: Stones;
  lines: Lines;
  dead?: readonly string[];
  /** The point that is aimed at, with lines out to its coordinates, as a finger may hide it. */
  aim?: string;
  /** A stone that is not on the board yet. */
  ghost?: { point: string; colour: string; isSent: boolean };
  /** Marks, drawn over the stones. */
  children?: ComponentChildren;
}

export function Drawing({ stones, lines, dead = [], aim, ghost, children }: DrawingProps) {
  const { size, board, last_move: last } = stones;
  const id = useId();
  const stone = (point: string, colour: string, look: string) => (
    <g key={point} {...at(point)} class={look} data-colour={colour}>
      <circle class="stones-shadow" cx="0.04" cy="0.06" r="0.48" />
      <circle r="0.475" fill={`url(#${id}${colour})`} />
    </g>
  );
  // The pointer moves far more often than the stones do.
  const onBoard = useMemo(
    () =>
      pointsOf(size)
        .filter((point) => stoneAt(stones, point) !== ".")
        .map((point) => stone(point, stoneAt(stones, point), dead.includes(point) ? "stones-dead" : "stones-stone")),
    [board, dead.join()],
  );
  const [column, row] = aim ? placeOf(aim) : [];
  const along = [...Array(size).keys()];
  const [start, span, end] = [-MARGIN.near, spanOf(size), size - 1];
  return (
    <svg viewBox={`${start} ${start} ${span} ${span}`} aria-hidden="true">
      <radialGradient id={`${id}b`} cx="0.35" cy="0.3" r="0.7">
        <stop stop-color="#6b6e72" />
        <stop offset="0.4" stop-color="#232426" />
        <stop offset="1" stop-color="#050505" />
      </radialGradient>
      <radialGradient id={`${id}w`} cx="0.35" cy="0.3" r="0.8">
        <stop offset="0.2" stop-color="#fff" />
        <stop offset="0.7" stop-color="#e9e7e0" />
        <stop offset="1" stop-color="#b9b6ac" />
      </radialGradient>
      <path class="stones-grid" d={along.map((line) => `M0 ${line}H${end}M${line} 0V${end}`).join("")} />
      <rect class="stones-grid stones-edge" width={end} height={end} />
      {lines.stars.map((point) => (
        <circle key={point} class="stones-star" transform={at(point).transform} r="0.11" />
      ))}
      {/* Drawn large and scaled down, as browsers have a least size of type. */}
      <g class="stones-coordinates" transform="scale(0.01)">
        {along.map((line) => (
          <g key={line}>
            <text x={100 * line} y="-70" class={line === column ? "stones-aimed" : undefined}>
              {lines.letters[line]}
            </text>
            <text x="-88" y={100 * line + 17} class={line === row ? "stones-aimed" : undefined}>
              {size - line}
            </text>
          </g>
        ))}
      </g>
      {aim && <path class="stones-guides" d={`M-0.5 ${row}H${end + 0.5}M${column} -0.5V${end + 0.5}`} />}
      {onBoard}
      {isPoint(last) && <circle class="stones-last" {...at(last)} data-on={stoneAt(stones, last)} r="0.24" />}
      {children}
      {ghost && stone(ghost.point, ghost.colour, ghost.isSent ? "stones-sent" : "stones-ghost")}
      {aim && <rect class="stones-aim" {...at(aim)} x="-0.56" y="-0.56" width="1.12" height="1.12" rx="0.2" />}
    </svg>
  );
}
