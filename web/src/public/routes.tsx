// Every page of the site. Another format adds its own here, its front page to FRONT_PAGES, and its tabs in tabs.ts.
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { matchPath, Shell } from "../ui";
import { DealPage } from "./deal/DealPage";
import type { EventDocument, EventHead } from "./documents";
import { EventPage, Waiting } from "./EventPage";
import { eventLink } from "./links";
import { MEET_FRONT_PAGES, MEET_ROUTES } from "./meet/routes";
import { AboutPage } from "./pages/About";
import { DealsPage } from "./pages/Deals";
import { FairnessPage } from "./pages/Fairness";
import { FederationPage, FederationsPage } from "./pages/Federations";
import { PlacesPage } from "./pages/Places";
import { PlayerPage } from "./pages/Player";
import { PlayersPage, SeatingPage } from "./pages/Players";
import { StandingsPage } from "./pages/Standings";
import { HallPage } from "./screens/Hall";
import { OverlayPage } from "./screens/Overlay";
import { CareerPage } from "./seasons/CareerPage";
import { SeasonEventsPage, SeasonPage } from "./seasons/SeasonPage";

interface Parameters {
  federation: string;
  season: string;
  member: string;
  event: string;
  player: string;
  game: string;
  session: number;
  deal: number;
}

const FRONT_PAGES: Record<string, (event: EventHead) => FunctionComponent<{ event: string }>> = {
  duplicate: (event) => (event.places_public ? PlacesPage : StandingsPage),
  ...MEET_FRONT_PAGES,
};

const ROUTES: Record<string, FunctionComponent<Parameters>> = {
  "/": FederationsPage,
  "/federations/:federation": FederationPage,
  "/federations/:federation/seasons": FederationPage,
  "/federations/:federation/seasons/:season": SeasonPage,
  "/federations/:federation/seasons/:season/events": SeasonEventsPage,
  "/federations/:federation/members/:member": CareerPage,
  "/events/:event": FrontPage,
  "/events/:event/standings": StandingsPage,
  "/events/:event/deals": DealsPage,
  "/events/:event/players": PlayersPage,
  "/events/:event/players/:player": PlayerPage,
  "/events/:event/places": PlacesPage,
  "/events/:event/fairness": FairnessPage,
  "/events/:event/conditions": AboutPage,
  "/events/:event/hall": HallPage,
  "/events/:event/overlay": OverlayPage,
  "/events/:event/sessions/:session": StandingsPage,
  "/events/:event/sessions/:session/standings": StandingsPage,
  "/events/:event/sessions/:session/seating": SeatingPage,
  "/events/:event/sessions/:session/deals": DealsPage,
  "/events/:event/sessions/:session/deals/:deal": DealPage,
  "/events/:event/sessions/:session/players/:player": PlayerPage,
  ...MEET_ROUTES,
};

/** Reads the event once, to learn which page leads it. */
function FrontPage({ event }: { event: string }) {
  const [head, setHead] = useState<EventHead>();
  const Front = head?.event_id === event && (FRONT_PAGES[head.format]?.(head) ?? AboutPage);
  if (Front) return <Front event={event} />;
  return (
    <EventPage<EventDocument> event={event} path={eventLink(event)} tab="standings">
      {(page) => <Report head={page.event} to={setHead} />}
    </EventPage>
  );
}

function Report({ head, to }: { head: EventHead; to: (head: EventHead) => void }) {
  useEffect(() => to(head), [head]);
  return null;
}

function parse(found: Record<string, string>): Parameters | undefined {
  const isNumber = (name: string) => name === "session" || name === "deal";
  const parts = Object.entries(found);
  if (parts.some(([name, text]) => !(isNumber(name) ? /^[1-9]\d{0,3}$/ : /^[\w-]+$/).test(text))) return undefined;
  return Object.fromEntries(
    parts.map(([name, text]) => [name, isNumber(name) ? Number(text) : text]),
  ) as unknown as Parameters;
}

export function pageAt(address: string): ComponentChildren {
  for (const [pattern, Page] of Object.entries(ROUTES)) {
    const found = matchPath(pattern, address);
    const parameters = found && parse(found);
    if (parameters) return <Page {...parameters} />;
  }
  return (
    <Shell title="404" home="/">
      <Waiting connection="missing" />
    </Shell>
  );
}
