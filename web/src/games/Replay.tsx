import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameReplay } from "../api/generated/game_views";
import { Button, words } from "../ui";
import { Frame } from "./Frame";
import { Outcome } from "./Outcome";

const t = words({
  first: ["To the start", "回到开局"],
  previous: ["One move back", "上一步"],
  next: ["One move on", "下一步"],
  last: ["To the end", "跳到终局"],
  move: ["Move {move} of {moves}", "第 {move} / {moves} 步"],
});

interface ReplayProps {
  replay: GameReplay;
  /** Whose side it is seen from, if a player's. */
  seat?: number;
  children?: ComponentChildren;
}

/** A finished game, move by move. It opens at the end, and the left and right arrows step through it. */
export function Replay({ replay: { view, positions }, seat = 0, children }: ReplayProps) {
  const moves = Math.max(0, positions.length - 1);
  const [chosen, choose] = useState(Infinity);
  const move = Math.min(chosen, moves);
  const step = (by: number) => choose((was) => Math.max(0, Math.min(Math.min(was, moves) + by, moves)));
  useLayoutEffect(() => {
    const onKey = ({ key, target, altKey, metaKey }: KeyboardEvent) => {
      if (altKey || metaKey || (target as Element).closest("input, textarea, select, dialog")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [moves]);
  if (!view) return null;
  const { pairing, outcome } = view;
  // The dead stones and the settlement belong to the last position alone.
  const then = move < moves ? { ...view, moves: move, marking: undefined, outcome: undefined } : view;
  const button = (name: "first" | "previous" | "next" | "last", sign: string, by: number) => (
    <Button label={t(name)} repeats="freely" disabled={move === (by < 0 ? 0 : moves)} onClick={() => step(by)}>
      {sign}
    </Button>
  );
  const label = t("move", { move, moves });
  const position = positions[move] ?? view.position ?? {};
  return (
    <Frame view={then} {...{ position, seat }} now={() => outcome?.ended_at_ms ?? 0} hasClocks={false}>
      <div class="replay-steps">
        {button("first", "«", -moves || -1)}
        {button("previous", "‹", -1)}
        {button("next", "›", 1)}
        {button("last", "»", moves)}
        <input
          type="range"
          max={moves}
          value={move}
          aria-label={label}
          onInput={({ currentTarget }) => choose(Number(currentTarget.value))}
        />
        <p aria-live="polite">{label}</p>
      </div>
      {outcome && <Outcome {...{ pairing, outcome, seat }} />}
      {children}
    </Frame>
  );
}
