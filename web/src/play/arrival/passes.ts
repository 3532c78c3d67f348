import { Client } from "../../api/client";
import { type OpenPlayerLinkResponse, openPlayerLink } from "../../api/generated/players";
import { callOpen } from "../../api/http";
import { newId } from "../../api/ids";
import { Refusal } from "../../api/refusal";
import { remembered } from "../../ui/remembered";

const MOST_KEPT = 30;
const OPEN_MS = 10_000;

/** What lets this device play as one player, and the link's code that it came from. */
export interface Pass extends OpenPlayerLinkResponse {
  event_id: string;
  code: string;
  takenAtMs: number;
  /** The director has replaced the link. */
  isVoid?: boolean;
  /** Whose link as a member it came from, if any. */
  member_id?: string;
}

/** The one used last is last. A browser may hold several of one event, as when a phone is lent. */
export const passes = remembered<Pass[]>("player-passes", []);
export const chosenPlayer = remembered("chosen-player", "", "sessionStorage");
const deviceId = remembered("device-id", "");

export function ownDeviceId(): string {
  if (!deviceId.value) deviceId.set(newId());
  return deviceId.value;
}

const keyOf = (pass: Pass) => `${pass.event_id}/${pass.player_id}`;

/** This tab's pass, or else the one used last. Without `eventId`, of any event. */
export function passFor(eventId?: string): Pass | undefined {
  const fitting = passes.value.filter((pass) => !eventId || pass.event_id === eventId);
  return fitting.find((pass) => keyOf(pass) === chosenPlayer.value) ?? fitting.at(-1);
}

function keep(pass: Pass): void {
  passes.set([...passes.value.filter((other) => keyOf(other) !== keyOf(pass)), pass].slice(-MOST_KEPT));
  chosenPlayer.set(keyOf(pass));
}

/** So that a link opened in another tab does not change this one. */
export const pinToTab = (pass: Pass) => chosenPlayer.value !== keyOf(pass) && chosenPlayer.set(keyOf(pass));

export const forget = (pass: Pass) => passes.set(passes.value.filter((other) => keyOf(other) !== keyOf(pass)));

/** That pass alone, as another tab may have opened the new link already. */
export const markVoid = ({ credential }: Pass) =>
  passes.set(passes.value.map((pass) => (pass.credential === credential ? { ...pass, isVoid: true } : pass)));

export const isFinal = (error: unknown): error is Refusal => error instanceof Refusal && !error.isTemporary;

/** Takes the seat over from whichever device holds it (E5). */
export async function takeSeat(eventId: string, code: string, member_id?: string): Promise<void> {
  const request = { event_id: eventId, code, device_id: ownDeviceId() };
  const opened = await callOpen(openPlayerLink, request, { timeoutMs: OPEN_MS });
  keep({
    ...opened,
    event_id: eventId,
    // In play, the code that took the seat can always move it to another phone. A member's may not.
    code: passes.value.find((pass) => pass.credential === opened.credential)?.code ?? code,
    takenAtMs: Date.now(),
    member_id,
  });
}

async function holdsSeat({ credential, event_id }: Pass): Promise<boolean> {
  try {
    await new Client(credential).roles(event_id);
    return true;
  } catch (error) {
    if (isFinal(error)) return false;
    throw error;
  }
}

/** A device that holds the seat already keeps its pass, so that its other tabs play on. */
export async function openLink(eventId: string, code: string, member_id?: string): Promise<void> {
  const held = passes.value.find((pass) => pass.event_id === eventId && pass.code === code);
  if (held && (await holdsSeat(held))) keep({ ...held, member_id: member_id ?? held.member_id });
  else await takeSeat(eventId, code, member_id);
}

export const ownLink = ({ event_id, code }: Pick<Pass, "event_id" | "code">) =>
  `${location.origin}${location.pathname}#/${event_id}/${code}`;
