// Where further features join the console, a line each. An event format's own pages are in event/formats.ts.
import type { FunctionComponent } from "preact";
import type { Account } from "../api/generated/accounts";
import type { ListedEvent } from "../api/generated/events";
import type { EventProps } from "./event/tabs";
import { DemonstrationOffer } from "./hosting/Demonstration";

export interface CupsProps {
  account: Account;
  events: ListedEvent[];
  reload: () => void;
}

/** Under the list of a federation's events. */
export const CUPS_PANELS: FunctionComponent<CupsProps>[] = [DemonstrationOffer];

/** At the end of every event's "Print and export" page. */
export const FILE_PANELS: FunctionComponent<EventProps>[] = [];

/** Pages outside any event, by their `matchPath` pattern. Each draws its own `Frame`. */
export const PAGES: [pattern: string, Page: FunctionComponent][] = [];
