import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, classes, useLasting } from "../../ui";
import type { BoardProps } from "../board";
import { Drawing } from "./Drawing";
import { isPoint, type Lines, moved, type Place, pointAt, STEPS, type Stones, spoken, stoneAt } from "./points";
import { type Means, useAim } from "./useAim";
import { t } from "./wording";
import "./problems";
import "./stones.css";

interface StoneBoardProps extends BoardProps {
  stones: Stones;
  lines: Lines;
  dead?: readonly string[];
  /** Over the stones. */
  marks?: ComponentChildren;
  /** What a screen reader should hear of a point, beyond its stone. */
  remarkOn: (point: string) => string | false | undefined;
  /** Under the board, beside the last move. */
  facts?: ComponentChildren;
  /** Beside the hint on how to play. */
  buttons?: ComponentChildren;
  /** Takes the place of all that is under the board. */
  panel?: ComponentChildren;
  /** Takes presses on the board while no move is asked for. */
  onPress?: (place: Place, by: Means) => void;
}

const ARROWS = { ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" };

/** The board of Go and Gomoku. A click or Enter plays at once. A finger only aims, and a button confirms. */
export function StoneBoard({ view, seat, act, isSending, stones, lines, ...parts }: StoneBoardProps) {
  const { size } = stones;
  // It is shown at once, and stays until the view has it.
  const [sent, setSent] = useState<{ point: string; step: number }>();
  const pending = sent?.step === view.step && view.stage === "play" ? sent.point : undefined;
  const isSlow = useLasting(!!pending, 500);
  const isPlaying = !!act && view.stage === "play";
  const isAsked = isPlaying && view.to_move === seat;
  const mayPlay = (point: string) => isAsked && !pending && !isSending && stoneAt(stones, point) === ".";
  const play = async (point: string) => {
    if (!mayPlay(point)) return;
    setSent({ point, step: view.step });
    if (!(await act?.("move", point))) setSent(undefined);
  };
  const { aim, setAim, handlers } = useAim(stones, (place, by) => {
    if (!isAsked) parts.onPress?.(place, by);
    else if (by === "touch") setAim({ point: pointAt(size, place), by });
    else void play(pointAt(size, place));
  });
  const [aimedAtMove, setAimedAtMove] = useState(view.moves);
  useEffect(() => {
    setAim((was) => (was?.by === "touch" ? undefined : was));
    setAimedAtMove(view.moves);
  }, [view.moves]);

  const name = (point: string) => spoken(lines, size, point);
  const held = isAsked && !pending && aim?.by === "touch" && aimedAtMove === view.moves ? aim.point : undefined;
  const cursor = act && aim?.by === "keys" ? aim.point : held;
  const ghost = pending ?? (aim && (cursor || aim.by === "mouse") && mayPlay(aim.point) ? aim.point : undefined);
  const colour = t(view.moves % 2 ? "b" : "w");
  const last = isPoint(stones.last_move)
    ? t("played", { colour, point: name(stones.last_move) })
    : stones.last_move && t("passed", { colour });
  const label = `${t("board", { size })} ${act ? t("keys") : last}`;
  return (
    <div class="stones">
      <div
        class={classes("stones-wood", (isAsked || !!parts.onPress) && "stones-open", held && "stones-held")}
        {...(act ? { role: "application", tabIndex: 0, ...handlers } : { role: "img" })}
        {...{ "aria-label": label }}
      >
        <Drawing
          {...{ stones, lines }}
          dead={parts.dead}
          aim={cursor}
          ghost={ghost ? { point: ghost, colour: seat === 1 ? "b" : "w", isSent: !!pending } : undefined}
        >
          {parts.marks}
        </Drawing>
      </div>
      <p class="visually-hidden" aria-live="polite">
        {cursor &&
          [name(cursor), t.find(`on${stoneAt(stones, cursor)}`), parts.remarkOn(cursor)].filter(Boolean).join(", ")}
      </p>
      {parts.panel || (
        <p class="stones-line">
          <span class={classes(stones.last_move === "pass" && "stones-news")} aria-live="polite">
            {last}
          </span>
          {parts.facts}
        </p>
      )}
      {held && (
        <div class="stones-buttons stones-nudges">
          <Button kind="quiet" label={t("cancel")} onClick={() => setAim(undefined)}>
            ✕
          </Button>
          {(Object.keys(STEPS) as (keyof typeof STEPS)[]).map((way) => (
            <Button
              key={way}
              label={t(way)}
              onClick={() => setAim({ point: moved(size, held, STEPS[way]), by: "touch" })}
            >
              {ARROWS[way]}
            </Button>
          ))}
          <Button kind="primary" disabled={!mayPlay(held)} onClick={() => play(held)}>
            {t("play", { point: name(held) })}
          </Button>
        </div>
      )}
      {isPlaying && !held && (
        <div class="stones-buttons">
          {parts.buttons}
          {isSlow && <p class="muted">{t("sending")}</p>}
          {isAsked && !pending && (
            <small>
              <span class="stones-by-touch">{t("tap")}</span>
              <span class="stones-by-mouse">{t("click")}</span>
            </small>
          )}
        </div>
      )}
    </div>
  );
}
