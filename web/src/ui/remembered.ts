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
  let heard: T | undefined;
  kept.subscribe(() => {
    // Written back, another tab's value could land on top of that tab's next one.
    if (kept.value === heard) return;
    heard = undefined;
    try {
      globalThis[area].setItem(key, JSON.stringify(kept.value));
    } catch {
      // Private browsing, or a full disk.
    }
  });
  globalThis.addEventListener?.("storage", (change) => {
    if (change.key !== key) return;
    heard = read();
    kept.set(heard);
  });
  return kept;
}
