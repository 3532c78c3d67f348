import type { ComponentChildren } from "preact";
import type { GameView } from "../api/generated/game_views";
import { words } from "../ui";
import { ChatLines } from "./ChatLines";
import { Frame } from "./Frame";
import { Outcome } from "./Outcome";
import { termsText } from "./terms";

const t = words({
  terms: ["The players are agreeing on the terms.", "双方正在商定对局条件。"],
  marking: ["The players are marking the dead stones.", "双方正在标记死子。"],
  play: ["{moves} {moves|move|moves} so far", "已走 {moves} 步"],
});

interface WatchProps {
  view: GameView;
  /** The server's time, less any delay that the view has. */
  now(): number;
  /** The view may be out of date, so the running clock shows no time. */
  isStale?: boolean;
  children?: ComponentChildren;
}

/** A game as one who looks on sees it. */
export function Watch({ view, now, isStale, children }: WatchProps) {
  const { pairing, outcome, terms } = view;
  return (
    <Frame {...{ view, now, isStale }} position={view.position ?? {}} seat={0}>
      {outcome ? <Outcome {...{ pairing, outcome }} /> : <p>{t.find(view.stage, { moves: view.moves })}</p>}
      {terms && <p class="muted">{termsText(pairing?.room, terms)}</p>}
      {view.chat.length > 0 && <ChatLines pairing={pairing} lines={view.chat} />}
      {children}
    </Frame>
  );
}
