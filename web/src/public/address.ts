// Every view has a permanent link: the path names the page, and the query holds the reader's choices on it.
import { Observable, useObservable } from "../ui";

const here = () => location.pathname + location.search;
const address = new Observable(here());

export const useAddress = () => useObservable(address);

export const query = (name: string) => new URLSearchParams(location.search).get(name) ?? "";

export const queryNumber = (name: string) => (/^\d{1,6}$/.test(query(name)) ? Number(query(name)) : undefined);

type Choices = Record<string, string | number | undefined>;

/** This page's address with these choices changed, and the others kept. */
export function withChoices(choices: Choices): string {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(choices)) {
    if (value === undefined || value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** Changes the choices in the address, without a step in the history. */
export function choose(choices: Choices): void {
  history.replaceState(null, "", withChoices(choices));
  address.set(here());
}

/** Shows a page that has moved, without a step in the history. */
export function moveTo(path: string): void {
  history.replaceState(null, "", path + location.search);
  address.set(here());
}

/** Opens the site's own links without loading the page again. `data-replace` adds no step to the history. */
export function followLinks(): void {
  addEventListener("popstate", () => address.set(here()));
  addEventListener("click", (click) => {
    const link = click.target instanceof Element ? click.target.closest("a") : null;
    const isPlain = !(click.ctrlKey || click.metaKey || click.shiftKey || click.altKey || click.button);
    if (!link || !isPlain || link.target || link.origin !== location.origin || link.pathname.startsWith("/api/"))
      return;
    click.preventDefault();
    const isNewPage = link.pathname !== location.pathname;
    const url = new URL(link.href);
    if (query("lang")) url.searchParams.set("lang", query("lang"));
    history[link.hasAttribute("data-replace") ? "replaceState" : "pushState"](null, "", url);
    address.set(here());
    if (isNewPage) scrollTo(0, 0);
  });
}
