import { useState } from "preact/hooks";
import { classes } from "../../ui";
import type { Pieces } from "./position";
import { faceOf, pieceName, t } from "./wording";

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface PointsProps {
  rows: string[][];
  pieces: Pieces;
  isLettered: boolean;
  lastMove: readonly string[];
  /** A general's point. */
  checked?: string;
  chosen?: string;
  ends: string[];
  onPress(point: string): void;
  onEscape(): void;
}

/** The ninety points and their pieces: one stop for the Tab key, and then the arrows. */
export function Points({ rows, pieces, isLettered, lastMove, checked, chosen, ends, onPress, onEscape }: PointsProps) {
  const [cursor, setCursor] = useState(rows.at(-1)?.[4]);
  const onKeyDown = (event: KeyboardEvent, row: number, column: number) => {
    if (event.key === "Escape") return onEscape();
    const step = ARROWS[event.key];
    if (!step) return;
    // In a replay the arrows would otherwise turn to another move as well.
    event.stopPropagation();
    event.preventDefault();
    const next = rows[row + step[0]]?.[column + step[1]];
    (event.currentTarget as Element).closest("table")?.querySelector<HTMLElement>(`[data-point="${next}"]`)?.focus();
  };
  const label = (point: string) => {
    const piece = pieces.get(point);
    const hint = ends.includes(point) && t(piece ? "canTake" : "canGo");
    return [point, piece && pieceName(piece), hint].filter(Boolean).join(", ");
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is ARIA's own pattern for a grid
    <table class="xiangqi-points" role="grid" aria-label={t("board")}>
      <tbody>
        {rows.map((points, row) => (
          <tr key={points[0]}>
            {points.map((point, column) => {
              const piece = pieces.get(point);
              return (
                <td key={point}>
                  <button
                    type="button"
                    class={classes(
                      "xiangqi-point",
                      point === lastMove[0] && "xiangqi-left",
                      point === lastMove[1] && "xiangqi-arrived",
                      point === checked && "xiangqi-checked",
                      ends.includes(point) && (piece ? "xiangqi-prey" : "xiangqi-end"),
                    )}
                    data-point={point}
                    data-rank={point[1]}
                    data-repeats="freely"
                    tabIndex={point === cursor ? 0 : -1}
                    aria-label={label(point)}
                    aria-pressed={point === chosen || undefined}
                    onFocus={() => setCursor(point)}
                    onKeyDown={(event) => onKeyDown(event, row, column)}
                    onClick={() => onPress(point)}
                  >
                    {piece && <span class={`xiangqi-piece xiangqi-${piece.colour}`}>{faceOf(piece, isLettered)}</span>}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
