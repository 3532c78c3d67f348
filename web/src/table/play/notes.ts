// What the recorder has noted but not entered. It stays on this device, and outlives a reload.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { remembered, useObservable } from "../../ui";

const notes = remembered<Record<string, { moment: string; value: unknown }>>("table-notes", {});

/** Keeps one table's notes apart from another's, and from practice. */
export const NotesOwner = createContext("");

/** Like `useState`. The value holds for as long as `moment` stays the same, and `initial` stands in otherwise. */
export function useNote<T>(name: string, moment: string, initial: T): [T, (value: T) => void] {
  const key = `${useContext(NotesOwner)}/${name}`;
  const note = useObservable(notes)[key];
  const write = (value: T) => notes.set({ ...notes.value, [key]: { moment, value } });
  return [note?.moment === moment ? (note.value as T) : initial, write];
}
