import type { ComponentChildren } from "preact";
import { words } from "../../ui";
import { query, queryNumber } from "../address";
import { type DealsDocument, type EventDocument, type StandingsDocument, sessionOf } from "../documents";
import { eventLink } from "../links";
import { useView } from "../live/useView";
import { SwingSummary } from "../pages/Deals";
import { common, sessionName } from "../wording";
import { Rows } from "./Rows";
import { seatSlides, standingsSlides, useTurn } from "./slides";

const t = words({ swing: ["Same cards, different result", "同样的牌，不同的结果"] });

const DEFAULT_ROWS = 8;

/** For stream software. With nothing to show it is wholly transparent, so no notice ever goes on air. */
export function OverlayPage({ event }: { event: string }) {
  return (
    <main class="overlay">{query("show") === "deal" ? <LatestDeal event={event} /> : <Leaders event={event} />}</main>
  );
}

function Box({ page, title, children }: { page: EventDocument; title: string; children: ComponentChildren }) {
  const session = sessionOf(page);
  return (
    <section class="overlay-box">
      <header>
        <small>{page.event.name}</small>
        <h1>{title}</h1>
      </header>
      {children}
      <footer>
        {session && `${sessionName(session)} · ${common("afterDeal", { deal: session.shown, deals: session.deals })}`}
        {page.event.rehearsal && ` · ${common("rehearsal")}`}
      </footer>
    </section>
  );
}

function Leaders({ event }: { event: string }) {
  const seat = queryNumber("seat");
  const { data } = useView<StandingsDocument>(`${eventLink(event)}${seat ? `/seats/${seat}` : ""}/standings`, {
    always: true,
  });
  const session = data && sessionOf(data);
  const slides = data?.standings && session ? (seat ? seatSlides : standingsSlides)(data.standings, session) : [];
  const slide = slides[useTurn(slides.length)];
  if (!data || !slide) return null;
  return (
    <Box page={data} title={slide.title}>
      <Rows rows={slide.rows.slice(0, queryNumber("rows") || DEFAULT_ROWS)} />
    </Box>
  );
}

function LatestDeal({ event }: { event: string }) {
  const { data } = useView<DealsDocument>(`${eventLink(event)}/deals`, { always: true });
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
