import { Observable, useObservable } from "./observable";

const readPath = () => globalThis.location?.hash.slice(1) || "/";
const path = new Observable(readPath());
globalThis.addEventListener?.("hashchange", () => path.set(readPath()));

/** The part of the address after `#`. Link to a page with `<a href="#/events/cup">`. */
export const usePath = () => useObservable(path);

/** `replace` leaves the present address out of the history, as one that holds a code should be. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${to}`);
  else location.hash = to;
  path.set(readPath());
}

type Names<Pattern> = Pattern extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | Names<Tail>
    : Rest
  : never;

/** `matchPath("/events/:id", "/events/cup")` is `{ id: "cup" }`. A pattern that ends in `/*` matches anything below. */
export function matchPath<Pattern extends string>(pattern: Pattern, at: string) {
  const source = pattern.replace(/\/\*$/, "(?:/.*)?").replace(/(?<!\?):(\w+)/g, "(?<$1>[^/]+)");
  const found = new RegExp(`^${source}/?$`).exec(at.split("?")[0] ?? "");
  if (!found) return undefined;
  try {
    const parts = Object.entries(found.groups ?? {}).map(([name, part]) => [name, decodeURIComponent(part)]);
    return Object.fromEntries(parts) as Record<Names<Pattern>, string>;
  } catch {
    return undefined;
  }
}
