import type { JoinTableResponse } from "../api/generated/passes";
import { remembered } from "../ui/remembered";

/** What lets this device act for one table, and the code that it joined with. */
export type Pass = JoinTableResponse & { code: string };

// A browser may hold several, as when one laptop shows the recorder and the table display in two windows.
export const passes = remembered<Pass[]>("passes", []);
export const chosenPassId = remembered("chosen-pass", "", "sessionStorage");

/** This tab's pass, or else the one used last. */
export const currentPass = () =>
  passes.value.find(({ pass_id }) => pass_id === chosenPassId.value) ?? passes.value.at(-1);

export function choosePass(pass: Pass): void {
  const isSamePost = (other: Pass) =>
    other.event_id === pass.event_id && other.table === pass.table && other.role === pass.role;
  passes.set([...passes.value.filter((other) => !isSamePost(other)), pass]);
  chosenPassId.set(pass.pass_id);
}

/** The next use of its code then makes a new pass. The device's commands stay. */
export function forgetPass(pass: Pass): void {
  passes.set(passes.value.filter(({ pass_id }) => pass_id !== pass.pass_id));
}
