import { useRef, useState } from "preact/hooks";
import type { Move } from "../../phoneTable/acting/choices";
import type { Scene } from "../../phoneTable/scene";
import type { BoardProps } from "../board";

const spelled = ({ kind, amount }: Move) => (amount ? `${kind} ${amount}` : kind);

/** Sends a move for the turn on which it was chosen, and for no other. */
export function useMoves(act: BoardProps["act"], { turnKey }: Scene) {
  const [sent, setSent] = useState<{ turnKey: string; move: Move }>();
  const latest = useRef({ act, turnKey });
  latest.current = { act, turnKey };
  const onMove = async (move: Move, delayMs = 0) => {
    setSent({ turnKey, move });
    if (delayMs) await new Promise((resolve) => setTimeout(resolve, delayMs));
    const isTaken = latest.current.turnKey === turnKey && (await latest.current.act?.("move", spelled(move)));
    if (!isTaken) setSent((now) => (now?.turnKey === turnKey ? undefined : now));
  };
  return { onMove, sentMove: sent?.turnKey === turnKey ? sent.move : undefined };
}
