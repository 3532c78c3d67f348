import type { FunctionComponent } from "preact";
import type { Event } from "../../api/generated/events";

export interface EventProps {
  event: Event;
  /** Fetches the event again at once. Call it after changing anything. */
  reload: () => void;
}

export interface EventTab {
  /** What follows `#/events/ID/`; the first tab's is "". The tab also gets every address below its own. */
  path: string;
  /** Without one, the page is reached by links only. */
  label?: () => string;
  /** Which events list it. Default: all. */
  when?: (event: Event) => boolean;
  /** After the label, for what is waiting there. */
  Badge?: FunctionComponent<{ event: Event }>;
  Page: FunctionComponent<EventProps>;
  /** Further pages of the tab, by the next part of the address. */
  below?: Record<string, FunctionComponent<EventProps>>;
}

export interface Format {
  /** For the list of events. Default: the kind in the event's settings. */
  label?: () => string;
  tabs: EventTab[];
  /** Above every tab but the first, for what the director must not miss. */
  Alerts?: FunctionComponent<EventProps>;
}
