import { useEffect, useRef, useState } from "preact/hooks";
import { getOwnScore } from "../../api/generated/own_results";
import type { PlayerSession } from "../../api/generated/players";
import type { TableView } from "../../api/generated/table";
import { isFinal } from "../arrival/passes";
import type { Connection } from "../connection";
import type { Player } from "../player";

// Every phone of the event hears of a release in the same instant, and scoring only a moment later.
// A large field spreads its requests further, or they would hold up the actions of every table.
const FIRST_WAIT_MS = { least: 150, spread: 600, spreadAPlayer: 4 };
const LONGEST_WAIT_MS = 30_000;

/** Asks after each release, until the answer counts it. While `isHeld`, a new score would give away a run-out. */
export function useOwnScore(
  connection: Connection,
  played: PlayerSession | undefined,
  view: TableView | undefined,
  isHeld: boolean,
): Player["score"] {
  const [score, setScore] = useState<Player["score"]>();
  const shown = useRef(score);
  const session = played?.session;
  const released = view?.session === session ? (view?.released_through ?? 0) : 0;
  useEffect(() => {
    if (!session) return;
    const stop = new AbortController();
    const spreadMs = Math.max(FIRST_WAIT_MS.spread, FIRST_WAIT_MS.spreadAPlayer * (played?.players ?? 0));
    let waitMs = FIRST_WAIT_MS.least + Math.random() * spreadMs;
    const ask = async () => {
      try {
        const answer = await connection.call(getOwnScore, { session }, stop.signal);
        if (!stop.signal.aborted) setScore({ ...answer, session });
        if (answer.through_deal >= released) return;
      } catch (error) {
        // Scoring may not have heard of a session that has only just opened.
        if (isFinal(error) && error.status !== 404) return;
      }
      waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
      if (!stop.signal.aborted) timer = setTimeout(ask, waitMs);
    };
    let timer = setTimeout(ask, waitMs);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [session, released, played?.phase]);
  if (!isHeld) shown.current = score;
  return shown.current;
}
