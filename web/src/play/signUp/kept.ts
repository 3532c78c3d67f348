import { remembered } from "../../ui/remembered";
import { linkOf } from "../member/links";

const MOST_KEPT = 30;

/** The link of one who has signed up. It gives a pass only once they are on the entry list. */
export interface KeptSignUp {
  event_id: string;
  code: string;
  name: string;
  /** The code is then that member's. It is not stored here, so it goes when the device forgets the member. */
  member_id?: string;
  /** Withdrawn or cleared, when last seen. */
  isGone?: boolean;
}

/** The one used last is last. One device may sign a whole family up. */
export const signUps = remembered<KeptSignUp[]>("sign-ups", []);

function withCode(one: KeptSignUp): KeptSignUp[] {
  const code = one.member_id ? linkOf(one.member_id)?.code : one.code;
  return code ? [{ ...one, code }] : [];
}

export const signUpsFor = (eventId?: string) =>
  signUps.value.filter((one) => !eventId || one.event_id === eventId).flatMap(withCode);

export const currentSignUps = (eventId: string) => signUpsFor(eventId).filter((one) => !one.isGone);

const keyOf = (one: KeptSignUp) => `${one.event_id}/${one.member_id ?? one.code}`;

export function keepSignUp(kept: KeptSignUp): void {
  const others = signUps.value.filter((one) => keyOf(one) !== keyOf(kept));
  signUps.set([...others, { ...kept, code: kept.member_id ? "" : kept.code }].slice(-MOST_KEPT));
}

/** Keeps the order, so that two tabs that show two people do not take turns. */
export function noteSignUp(whose: KeptSignUp, news: Partial<KeptSignUp>): void {
  const noted = signUps.value.map((one) => (keyOf(one) === keyOf(whose) ? { ...one, ...news } : one));
  if (JSON.stringify(noted) !== JSON.stringify(signUps.value)) signUps.set(noted);
}

export const formPath = (eventId: string) => `/${eventId}/sign-up`;
export const standingPath = (eventId: string) => `/${eventId}/signed-up`;
