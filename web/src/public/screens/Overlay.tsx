import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useNow, words } from "../../ui";
import { query, queryNumber } from "../address";
import {
  type DealsDocument,
  type EventDocument,
  type EventHead,
  type PlacesDocument,
  type Session,
  type StandingsDocument,
  sessionOf,
} from "../documents";
import { eventLink } from "../links";
import { useView } from "../live/useView";
import { SwingSummary } from "../pages/Deals";
import { Podium } from "../pages/Places";
import { common, phaseName, sessionName } from "../wording";
import { Rows } from "./Rows";
import { restartLine, seatSlides, standingsSlides, useTurn } from "./slides";

const t = words({
  break: ["Break", "休息"],
  swing: ["Same cards, different result", "同样的牌，不同的结果"],
});

const DEFAULT_ROWS = 8;

/** For stream software. With nothing to show it is wholly transparent, so no notice ever goes on air. */
export function OverlayPage({ event }: { event: string }) {
  return (
    <main class="overlay">{query("show") === "deal" ? <LatestDeal event={event} /> : <Leaders event={event} />}</main>
  );
}

interface BoxProps {
  page: EventDocument;
  title: string;
  children: ComponentChildren;
}

function Box({ page, title, children }: BoxProps) {
  const session = sessionOf(page);
  const pause = session && breakLine(page.event, session);
  return (
    <section class="overlay-box">
      <header>
        <small>{page.event.name}</small>
        <h1>{title}</h1>
      </header>
      {children}
      {pause && <p class="overlay-break">{pause}</p>}
      <footer>
        {[session && sessionName(session), session && progress(session), page.event.rehearsal && common("rehearsal")]
          .filter(Boolean)
          .join(" · ")}
      </footer>
    </section>
  );
}

const progress = ({ shown, deals, phase }: Session) =>
  shown < deals || phase === "open" ? common("afterDeal", { deal: shown, deals }) : phaseName(phase);

/** Behind a delay, the break begins only once the last deal before it has been shown. */
function breakLine(event: EventHead, session: Session): string | false {
  const next = session.complete ? event.sessions[session.session + 1] : undefined;
  const isPaused = session.phase === "paused" && session.shown === session.released;
  if (!next && !isPaused) return false;
  const restart = restartLine(event, session, next);
  return restart ? `${t("break")} · ${restart}` : phaseName("paused");
}

function Leaders({ event }: { event: string }) {
  const seat = queryNumber("seat");
  const [isOver, setOver] = useState(false);
  // One view at a time, so that an overlay never holds two of the browser's connections.
  const path = isOver ? "/places" : `${seat ? `/seats/${seat}` : ""}/standings`;
  const { data } = useView<StandingsDocument & PlacesDocument>(eventLink(event) + path, { always: true });
  const showsPlaces = data ? data.event.places_public && query("show") !== "standings" : isOver;
  useEffect(() => setOver(showsPlaces), [showsPlaces]);
  const session = data && sessionOf(data);
  const slides = data?.standings && session ? (seat ? seatSlides : standingsSlides)(data.standings, session) : [];
  const slide = slides[useTurn(slides.length)];
  if (data?.places) {
    return (
      <Box page={data} title={common("places")}>
        <Podium event={data.event} places={data.places} />
      </Box>
    );
  }
  if (!data || !slide || showsPlaces) return null;
  return (
    <Box page={data} title={slide.title}>
      <Rows rows={slide.rows.slice(0, queryNumber("rows") || DEFAULT_ROWS)} />
    </Box>
  );
}

function LatestDeal({ event }: { event: string }) {
  const { data } = useView<DealsDocument>(`${eventLink(event)}/deals`, { always: true });
  useNow();
  const deal = Object.values(data?.deals ?? {})
    .filter((each) => each.swing)
    .at(-1);
  if (!data || !deal?.swing) return null;
  return (
    <Box page={data} title={t("swing")}>
      <div class="tile">
        <SwingSummary deal={deal} swing={deal.swing} />
      </div>
    </Box>
  );
}
