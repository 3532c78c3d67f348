import { useLayoutEffect, useState } from "preact/hooks";
import { KeyButton } from "../../table/play/keys";
import { actionName } from "../../table/play/wording";
import { words } from "../../ui";
import type { Scene } from "../scene";
import { type Ahead, aheadKinds, type Move, moveFor, owedBy, stands } from "./choices";
import { Steady } from "./Steady";

const t = words({
  check_fold: ["Check/fold", "过牌或弃牌"],
  title: ["When your turn comes", "轮到你时自动"],
});

// An action that came at once would tell the table that it was chosen ahead.
const DELAY_MS = { least: 400, spread: 800 };

/** The choice ahead of turn, while it stands. It is sent when the turn comes, and never leaves the phone before. */
export function useAhead({ hand, turn, handKey }: Scene, onMove: (move: Move, delayMs: number) => unknown) {
  const [chosen, setChosen] = useState<Ahead>();
  const round = `${handKey}/${hand?.street}`;
  const ahead = chosen && hand && stands(chosen, round, hand) ? chosen : undefined;
  useLayoutEffect(() => {
    if (chosen && (!ahead || turn)) setChosen(undefined);
    if (ahead && turn) onMove(moveFor(ahead, turn), DELAY_MS.least + Math.random() * DELAY_MS.spread);
  }, [chosen, ahead, turn]);
  const toggle = (kind: Ahead["kind"]) =>
    setChosen(ahead?.kind === kind ? undefined : { kind, round, price: hand?.price ?? 0 });
  return { ahead, toggle };
}

/** They lie where the sizes will be, so that a press that comes just too late sends nothing. */
export function AheadControls({ scene, ahead, toggle }: { scene: Scene } & ReturnType<typeof useAhead>) {
  const { hand, ownSeat } = scene;
  if (!hand) return null;
  const offered = aheadKinds(hand, ownSeat);
  const kinds = offered.map((kind) => (kind === "fold" && ahead?.kind === "check_fold" ? ahead.kind : kind));
  return (
    <fieldset class="ahead">
      <legend>{t("title")}</legend>
      <Steady key={`${hand.street}/${hand.price}`} class="ahead-choices">
        {(isReady) =>
          kinds.map((kind, index) => (
            <KeyButton
              key={kind}
              shortcut={index ? "C" : "F"}
              disabled={!isReady}
              pressed={ahead?.kind === kind}
              onClick={() => toggle(kind)}
            >
              {kind === "check_fold"
                ? t(kind)
                : actionName({ kind, amount: kind === "call" ? owedBy(hand, ownSeat) : 0 })}
            </KeyButton>
          ))
        }
      </Steady>
    </fieldset>
  );
}
