import { useObservable } from "../ui/observable";
import { remembered } from "../ui/remembered";
import { Client } from "./client";
import * as accounts from "./generated/accounts";
import { callOpen } from "./http";
import { Refusal } from "./refusal";

/** The signed-in person's credential, shared by the console and the card room. Set it to sign in; empty is signed out. */
export const credential = remembered("credential", "");

export const useSignedIn = () => useObservable(credential) !== "";

let client: Client | undefined;

function staff(): Client {
  const current = credential.value;
  if (!current) throw new Refusal(401, { code: "signed_out", message: "Sign in first.", details: {} });
  if (client?.credential !== current) {
    client = new Client(current, () => credential.value === current && credential.set(""));
  }
  return client;
}

/** `await call(listStaff, { event_id })`, as the signed-in person. Throws a `Refusal`. */
export const call: Client["call"] = async (route, request, options) => staff().call(route, request, options);

export const follow: Client["follow"] = (route, request, follower) => staff().follow(route, request, follower);

export const download: Client["download"] = async (route, request) => staff().download(route, request);

export const roles: Client["roles"] = async (eventId) => staff().roles(eventId);

export const ownPlayerId: Client["playerId"] = async (eventId) => staff().playerId(eventId);

export async function signOut(): Promise<void> {
  const ended = credential.value;
  credential.set("");
  // This device forgets it whether or not the server can be told.
  await callOpen(accounts.signOut, { credential: ended }).catch(() => undefined);
}
