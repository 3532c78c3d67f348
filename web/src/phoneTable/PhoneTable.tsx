// The table that a player sees on their own device, in a duplicate session or an online game.
import type { ComponentChildren } from "preact";
import { words } from "../ui";
import type { Now } from "./Countdown";
import { Felt } from "./Felt";
import { HandLog } from "./HandLog";
import { narrate } from "./narration";
import { OwnSeat } from "./OwnSeat";
import type { Scene, Turn } from "./scene";
import "../ui/styles/dark.css";
import "./styles/layout.css";
import "./styles/felt.css";
import "./styles/dock.css";

const t = words({
  toCall: ["Your turn. {amount} to call, and the pot is {pot}.", "轮到你了。跟注需 {amount}，底池 {pot}。"],
  free: ["Your turn. You can check, and the pot is {pot}.", "轮到你了。可以过牌，底池 {pot}。"],
});

interface PhoneTableProps {
  scene: Scene;
  now: Now;
  /** The player's turn, while it waits for them to choose. */
  openTurn?: Turn;
  /** What a wide screen has beside the table, above the hand's log. */
  standings: ComponentChildren;
  standingsLabel: string;
  /** The dock. */
  children: ComponentChildren;
}

/** The contents of an element of the class "game". */
export function PhoneTable({ scene, now, openTurn, standings, standingsLabel, children }: PhoneTableProps) {
  const pot = scene.hand?.pot ?? 0;
  return (
    <>
      <Felt {...{ scene, now }} />
      <OwnSeat {...{ scene, now }} />
      {children}
      <aside class="beside stack" aria-label={standingsLabel}>
        {standings}
        <HandLog scene={scene} />
      </aside>
      <div class="visually-hidden" role="log">
        {narrate(scene).map((line, index) => (
          <p key={`${scene.handKey}/${index}`}>{line}</p>
        ))}
        {openTurn && (
          <p key={scene.turnKey}>
            {openTurn.to_call ? t("toCall", { amount: openTurn.to_call, pot }) : t("free", { pot })}
          </p>
        )}
      </div>
    </>
  );
}
