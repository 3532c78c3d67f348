// From the server's view to what one player sees of the table at one moment. All of it is pure.
import type { TableHand } from "../../api/generated/commands";
import type { SeatedPlayer } from "../../api/generated/seating";
import type { GetSeatViewResponse, OwnSeat } from "../../api/generated/seats";
import type { TableView } from "../../api/generated/table";
import { clockwiseFrom, partIn, type Scene, type SceneSeat } from "../../phoneTable/scene";
import { BOARD_SIZE } from "../../table/betting/actions";
import { isFinished } from "../../table/duplicate/copy";
import { replay } from "../../table/duplicate/replay";
import { type SessionSetup, seatingsOn, seatsTakenOn } from "../../table/duplicate/seating";
import { reveal } from "../../table/phones/reveal";
import { common } from "../wording";

export interface SessionScene extends Scene {
  session: number;
  deal: number;
  setup: SessionSetup;
  /** The player has nothing more to play or watch here. */
  isDone: boolean;
}

export const turnKey = (view?: TableView) => `${view?.session}/${view?.hand?.deal}/${view?.hand?.head}`;

function isOffline({ devices }: TableView, player?: SeatedPlayer): boolean {
  if (!player || player.house) return false;
  return !devices.some(({ player_id, connected }) => connected && player_id === player.player_id);
}

/** Whether somebody else played that hand in the seat, as before a substitution. */
function isAnothers({ deal, entries }: TableHand, setup: SessionSetup, own: OwnSeat): boolean {
  const wasSeated = seatingsOn(setup, deal).some(({ player }) => player?.player_id === own.player_id);
  return !wasSeated && entries.some(({ command }) => command?.kind === "open" && command.seats.includes(own.seat));
}

/** C6. */
export const isOutByThreeStacks = ({ view, own }: GetSeatViewResponse) =>
  !!view?.setup?.exits.some(({ player_id, reason }) => player_id === own?.player_id && reason === "three_stacks");

/** Nothing unless the player has a seat in a session on phones. */
export function sceneOf(seen: GetSeatViewResponse, nowMs: number): SessionScene | undefined {
  const { view, own } = seen;
  if (!view?.phones || !view.setup?.rules || !own?.table) return undefined;
  const setup = view.setup as SessionSetup;
  const { rules } = setup;
  const { session, phones } = view;
  const breakSeconds = rules.phones?.next_deal_seconds ?? 0;
  const watched = view.hand && !isAnothers(view.hand, setup, own) ? view.hand : undefined;
  const { hand: stored, nextAtMs = Infinity } = watched ? reveal(watched, nowMs, breakSeconds) : {};
  const deal = stored?.deal || Math.max(view.deal, (view.hand?.deal ?? 0) + 1);
  const { hand, cards, results, status } = replay({ session, deal, stored, extra: [] }, setup);
  const stage = nextAtMs < Infinity ? "run_out" : isFinished(status) ? "result" : hand ? "playing" : "waiting";

  const players = seatingsOn(setup, deal).flatMap(({ player }) => player ?? []);
  const taken = seatsTakenOn(setup, deal);
  const ownPlayer = players.find(({ player_id }) => player_id === own.player_id);
  const ownSeat = ownPlayer?.seat ?? own.seat;
  const isVoid = status === "fouled" || status === "skipped";
  const seatAt = (seat: number): SceneSeat => {
    const chips = hand?.chips.get(seat);
    const sitting = chips || taken.includes(seat) ? players.find((each) => each.seat === seat) : undefined;
    // A latecomer is drawn in the seat that is theirs from the next deal.
    const coming = seatingsOn(setup, deal + 1).find((each) => each.first_deal > deal && each.player?.seat === seat);
    const player = sitting ?? coming?.player;
    const result = stage === "result" && chips ? results?.[seat] : undefined;
    const part = partIn(hand, seat, rules.stack, result);
    return {
      ...part,
      player,
      bet: stage === "result" ? 0 : part.bet,
      takes: isVoid ? 0 : part.takes,
      toAct: stage === "playing" && stored?.seat_to_act === seat,
      isAbsent: phones.absent_seats.includes(seat),
      isOffline: seat !== ownSeat && isOffline(view, player),
      shown: hand?.shown.includes(seat) ? cards.shown[seat] : undefined,
    };
  };
  const seats = clockwiseFrom(ownSeat, rules.seats).map(seatAt);

  const hasMore = view.deal > 0 && !own.out && (view.phase === "open" || view.phase === "paused");
  const endedAtMs = view.hand?.entries.find(({ command }) => command?.kind === "confirm")?.at_ms ?? 0;
  const hasLeft = own.out && !isOutByThreeStacks(seen);
  const isWatching = !!ownPlayer && !!hand?.chips.has(ownSeat) && (!hasLeft || hand.live.includes(ownSeat));
  const handSeenAtMs = stage === "result" ? endedAtMs + breakSeconds * 1000 : Infinity;
  const leavesAtMs = hasMore ? Infinity : isWatching ? handSeenAtMs : 0;
  const isDone = nowMs >= leavesAtMs;
  return {
    ...{ session, deal, setup, stage, status, hand, ownSeat, seats, isDone },
    handKey: `${session}/${deal}`,
    turnKey: turnKey(view),
    title: common("deal", { deal }),
    button: setup.deals.find((each) => each.deal === deal)?.button,
    holeCards: own.hole_cards,
    bankMs: own.bank_ms,
    clock: phones.turn && {
      turnMs: rules.action_seconds * 1000,
      bankAtMs: phones.turn.bank_starts_at_ms,
      endsAtMs: phones.turn.ends_at_ms,
    },
    board: cards.board.slice(0, BOARD_SIZE[hand?.street ?? 0]),
    turn: seats[0]?.toAct ? phones.turn : undefined,
    changesAtMs: isDone ? Infinity : Math.min(nextAtMs, leavesAtMs),
  };
}
