// Which seat group the standings show when the address names none: the reader's last choice on this device.
import { useEffect } from "preact/hooks";
import { remembered, useLoad, useObservable } from "../ui";
import { query, queryNumber } from "./address";
import type { PlayerDocument, Session } from "./documents";
import { playerLink } from "./links";

/** `seat` is 0 for all of them. With `player`, it goes wherever that player sits. */
type SeatChoice = { event: string; seat: number; player?: string };

const MOST_EVENTS = 20;
const choices = remembered<SeatChoice[]>("seats", []);

const choiceFor = (event: string) => choices.value.find((each) => each.event === event);

const others = (event: string) => choices.value.filter((each) => each.event !== event);

export const chooseSeat = (choice: SeatChoice) => choices.set([...others(choice.event), choice].slice(-MOST_EVENTS));

export const forgetSeat = (event: string) => choices.set(others(event));

/** Undefined for all seats. */
export function useSeat(event: string): number | undefined {
  useObservable(choices);
  const asked = query("seat") === "all" ? 0 : queryNumber("seat");
  useEffect(() => {
    if (asked !== undefined && asked !== choiceFor(event)?.seat) chooseSeat({ event, seat: asked });
  }, [event, asked]);
  const isNarrow = matchMedia("(max-width: 44rem)").matches;
  return (asked ?? choiceFor(event)?.seat ?? Number(isNarrow)) || undefined;
}

/** Keeps the choice true of the session on show: a cut makes tables smaller, and gives players new seats. */
export function useSeatOfSession(event: string, session?: Session): void {
  const choice = choiceFor(event);
  const applies = choice && session && !["round_robin", "seat_means"].includes(session.scoring) && !query("seat");
  const player = applies ? choice.player : undefined;
  const sitting = useLoad(async () => {
    if (!player) return undefined;
    const answer = await fetch(`/api/v1${playerLink(event, player, session?.session)}`);
    return answer.ok ? ((await answer.json()) as PlayerDocument).player.seat : undefined;
  }, [event, player, session?.session]).data;
  useEffect(() => {
    if (!applies) return;
    const seat = sitting ?? (choice.seat > session.seats ? 1 : choice.seat);
    if (seat !== choice.seat) chooseSeat({ ...choice, seat });
  }, [sitting, session?.session]);
}
