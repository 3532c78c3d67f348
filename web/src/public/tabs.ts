import type { EventDocument } from "./documents";
import { eventLink, sessionLink } from "./links";
import { MEET_TABS } from "./meet/tabs";
import { common } from "./wording";

type Tab = [name: string, label: string, href: string | false];

function duplicateTabs({ event }: EventDocument): Tab[] {
  const base = eventLink(event.event_id);
  const drawn = Object.values(event.sessions)
    .filter((each) => each.phase !== "planned" && each.tables !== undefined)
    .at(-1);
  return [
    ["places", common("places"), event.places_public && `${base}/places`],
    // Without a session, so that a page left open goes on to the next one.
    ["standings", common("standings"), `${base}/standings`],
    ["deals", common("deals"), `${base}/deals`],
    ["players", common("players"), `${base}/players`],
    ["seating", common("seating"), !!drawn && `${sessionLink(event.event_id, drawn.session)}/seating`],
    ["fairness", common("fairness"), `${base}/fairness`],
  ];
}

const TABS_BY_FORMAT: Record<string, (page: EventDocument) => Tab[]> = { duplicate: duplicateTabs, ...MEET_TABS };

export function tabsOf(page: EventDocument, current: string) {
  const about: Tab = ["conditions", common("conditions"), `${eventLink(page.event.event_id)}/conditions`];
  const tabs = [...(TABS_BY_FORMAT[page.event.format]?.(page) ?? []), about];
  return tabs.flatMap(([name, label, href]) => (href ? [{ href, label, current: name === current }] : []));
}
