import { Observable } from "./observable";

/** A small value kept on this device. Where the browser refuses storage, it lasts as long as the page. */
export function remembered<T>(name: string, initial: T, area: "localStorage" | "sessionStorage" = "localStorage") {
  const key = `evenhand.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(globalThis[area].getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const kept = new Observable(read());
  kept.subscribe(() => {
    try {
      globalThis[area].setItem(key, JSON.stringify(kept.value));
    } catch {
      // Private browsing, or a full disk.
    }
  });
  globalThis.addEventListener?.("storage", (change) => change.key === key && kept.set(read()));
  return kept;
}
