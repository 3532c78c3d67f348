import type { TableView } from "../../api/generated/table";
import { Hand } from "../betting/hand";
import type { ActionClock } from "../play/Turn";
import type { Names } from "../play/wording";
import { handOf, isFinished } from "./copy";
import type { DuplicateLink } from "./duplicateLink";
import { type Replayed, replay } from "./replay";
import { handSetup, namesOn, type SessionSetup, seatingsOn, seatsTakenOn } from "./seating";

/** Where the table stands, by all that this device knows. */
export interface Situation {
  view: TableView;
  setup: SessionSetup;
  isOffline: boolean;
  /** The deal in play or to be opened; nothing once the table has played them all. */
  current?: Replayed;
  previous?: Replayed;
  /** The latest earlier deal that this table opened, passing over any that were skipped. */
  lastOpened?: Replayed;
  /** Who is dealt in on the current deal, and who sits where. */
  seats: number[];
  names: Names;
  clock: ActionClock;
  /** Running points by player, with hands that the server has yet to count. */
  points: Map<string, number>;
}

/** Nothing while no session uses this table. */
export function situationOf(link: DuplicateLink): Situation | undefined {
  const { copy, trouble } = link.state.value;
  const { view } = copy;
  if (!view?.in_use || !view.setup?.rules) return undefined;
  const setup = { ...view.setup, rules: view.setup.rules };
  const replayDeal = (deal: number) => replay(handOf(copy, view.session, deal), setup);
  const points = new Map(view.points.map((line) => [line.player_id, line.points]));
  let current: Replayed | undefined;
  for (let deal = view.deal; deal >= 1 && deal <= setup.rules.deals && !current; deal++) {
    const replayed = replayDeal(deal);
    if (!isFinished(replayed.status)) current = replayed;
    else if (!isFinished(handOf(copy, view.session, deal).stored?.status)) addPoints(points, setup, replayed);
  }
  const deal = current?.deal ?? setup.rules.deals + 1;
  const previous = deal > 1 ? replayDeal(deal - 1) : undefined;
  let lastOpened = previous;
  while (lastOpened && !lastOpened.hand) lastOpened = lastOpened.deal > 1 ? replayDeal(lastOpened.deal - 1) : undefined;
  const seconds = setup.rules.action_seconds;
  return {
    view,
    setup,
    isOffline: !!trouble,
    current,
    previous,
    lastOpened,
    seats: deal === view.deal ? view.seats : seatsTakenOn(setup, deal),
    names: namesOn(setup, Math.min(deal, setup.rules.deals)),
    clock: { seconds, endsAtMs: link.onThisDevice(current?.movedAtMs ?? 0) + seconds * 1000 },
    points,
  };
}

function addPoints(points: Map<string, number>, setup: SessionSetup, { deal, results }: Replayed): void {
  for (const { player } of seatingsOn(setup, deal)) {
    if (player) points.set(player.player_id, (points.get(player.player_id) ?? 0) + (results?.[player.seat] ?? 0));
  }
}

/** The next deal with its button and blinds, before any card is out. */
export function undealtHand({ setup, current, seats }: Situation): Hand | undefined {
  return current && seats.length > 1 ? new Hand(handSetup(setup, current.deal, seats, [])) : undefined;
}
