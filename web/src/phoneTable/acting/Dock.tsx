import type { ComponentChildren } from "preact";
import { actionName } from "../../table/play/wording";
import { ActionButton, useLasting, words } from "../../ui";
import type { Scene } from "../scene";
import { AheadControls, type useAhead } from "./Ahead";
import { aheadKinds, type Move } from "./choices";
import { Steady } from "./Steady";
import { TurnControls } from "./TurnControls";

const t = words({
  actions: ["Your actions", "你的操作"],
  sending: ["Still sending…", "仍在发送…"],
  absent: ["You are sitting out", "你已暂时离座"],
  absentMeans: ["You post your blinds and fold every hand.", "盲注照下，手牌自动弃掉。"],
  back: ["I’m back", "我回来了"],
});

const SLOW_MS = 2500;

function Sent({ move }: { move: Move }) {
  const isSlow = useLasting(true, SLOW_MS);
  return (
    <div class="sent" role="status">
      <strong>{actionName(move)}</strong>
      {isSlow && <span class="muted">{t("sending")}</span>}
    </div>
  );
}

function Absent({ onReturn }: Pick<DockProps, "onReturn">) {
  return (
    <div class="absent">
      <p role="status">
        <strong>{t("absent")}</strong> <span class="muted">{t("absentMeans")}</span>
      </p>
      <ActionButton kind="primary" size="large" onClick={onReturn}>
        {t("back")}
      </ActionButton>
    </div>
  );
}

interface DockProps {
  scene: Scene;
  choice: ReturnType<typeof useAhead>;
  /** What the player chose on this turn, unless it was refused. */
  sentMove?: Move;
  onMove: (move: Move) => unknown;
  isCovered: boolean;
  isAbsent: boolean;
  onReturn: () => unknown;
  /** What there is to read while there is nothing to choose, and the line under it. */
  between: ComponentChildren;
  status: ComponentChildren;
}

function Contents({ scene, choice, sentMove, onMove, isCovered, isAbsent, onReturn, between, status }: DockProps) {
  const { hand, turn, ownSeat, turnKey } = scene;
  if (turn && hand) {
    if (sentMove) return <Sent key={turnKey} move={sentMove} />;
    return <TurnControls key={turnKey} {...{ hand, turn, isCovered, onMove }} seat={ownSeat} />;
  }
  if (isAbsent) return <Absent onReturn={onReturn} />;
  const isPlaying = scene.stage === "playing" && !!hand && !hand.setup.absent?.includes(ownSeat);
  return (
    <div class="between">
      {isPlaying && aheadKinds(hand, ownSeat).length ? (
        <AheadControls scene={scene} {...choice} />
      ) : (
        <Steady class="between-result">{() => between}</Steady>
      )}
      <p class="status">{status}</p>
    </div>
  );
}

/** The strip under the thumb. Its height is fixed, so nothing above it moves either. */
export function Dock(props: DockProps) {
  return (
    <section class="dock" aria-label={t("actions")}>
      <Contents {...props} />
    </section>
  );
}
