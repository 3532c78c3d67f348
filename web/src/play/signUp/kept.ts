import { remembered } from "../../ui/remembered";

const MOST_KEPT = 30;

/** The link of one who has signed up. It gives a pass only once they are on the entry list. */
export interface KeptSignUp {
  event_id: string;
  code: string;
  name: string;
}

/** The one used last is last. One device may sign a whole family up. */
export const signUps = remembered<KeptSignUp[]>("sign-ups", []);

export const signUpsFor = (eventId?: string) => signUps.value.filter((one) => !eventId || one.event_id === eventId);

export const keepSignUp = (kept: KeptSignUp) =>
  signUps.set([...signUps.value.filter((one) => one.code !== kept.code), kept].slice(-MOST_KEPT));

export const formPath = (eventId: string) => `/${eventId}/sign-up`;
export const standingPath = (eventId: string) => `/${eventId}/signed-up`;
