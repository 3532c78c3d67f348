// The hall's screen of a meet or of one of its contests.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ContestView } from "../../api/generated/contest_views";
import { Bracket } from "../../meet/Bracket";
import { medalName } from "../../meet/Who";
import { contestant, contestTitle, isConfirmed, joined, meetTerm, phaseName } from "../../meet/wording";
import { useNow, useWakeLock } from "../../ui";
import type { ContestDocument, EventDocument, MeetDocument } from "../documents";
import { Status, Waiting } from "../EventPage";
import { eventLink } from "../links";
import { type Connection, serverNow } from "../live/follow";
import { useView } from "../live/useView";
import { PodiumOf } from "../pages/Places";
import { Rows } from "../screens/Rows";
import { paged, type Slide, useTurn } from "../screens/slides";
import { common, eventTime } from "../wording";
import { hiddenNote } from "./ContestPage";
import { HallClock } from "./HallClock";
import { contestSlide, medalSlide } from "./slides";

const ROWS = 9;

export function ScreenPage({ event }: { event: string }) {
  useWakeLock();
  const [format, setFormat] = useState<string>();
  if (!format) return <FindFormat event={event} onFound={setFormat} />;
  return format === "meet" ? <MeetScreen event={event} /> : <ContestScreen event={event} />;
}

function FindFormat({ event, onFound }: { event: string; onFound: (format?: string) => void }) {
  const { data, connection } = useView<EventDocument>(eventLink(event), { always: true });
  useEffect(() => onFound(data?.event.format), [data]);
  return <Hall title="" connection={connection} />;
}

function Hall(props: { page?: EventDocument; title: string; connection: Connection; children?: ComponentChildren }) {
  const { page, title, connection } = props;
  useNow();
  useEffect(() => {
    document.title = `${title} · Evenhand`;
  }, [title]);
  return (
    <main class="hall meet-hall">
      {page ? (
        <>
          <header>
            <h1>{title}</h1>
            {page.event.rehearsal && <span class="hall-mark">{common("rehearsal")}</span>}
            <Status connection={connection} />
            <time>{eventTime(page.event, serverNow(), { timeStyle: "short" })}</time>
          </header>
          {props.children}
        </>
      ) : (
        <Waiting connection={connection} />
      )}
    </main>
  );
}

function MeetScreen({ event }: { event: string }) {
  const { data, connection } = useView<MeetDocument>(`${eventLink(event)}/meet`, { always: true });
  return (
    <Hall page={data} title={data?.event.name ?? ""} connection={connection}>
      {data && <Slides slide={medalSlide(data.meet)} empty={meetTerm("meet")} />}
    </Hall>
  );
}

function ContestScreen({ event }: { event: string }) {
  const { data, connection } = useView<ContestDocument>(`${eventLink(event)}/contest`, { always: true });
  return (
    <Hall page={data} title={contestTitle(data?.contest.setup?.settings)} connection={connection}>
      {data && <Stage view={data.contest} hidden={data.hidden} />}
    </Hall>
  );
}

function Stage({ view, hidden }: { view: ContestView; hidden: boolean }) {
  const phase = view.setup?.phase ?? "preparing";
  if (view.clock && !view.decided && phase !== "finished") return <HallClock view={view} />;
  if (view.knockout) return <Bracket view={view} />;
  if (isConfirmed(view) && !view.qualifier && view.places.length) return <Awards view={view} />;
  return <Slides slide={contestSlide(view)} empty={hidden ? hiddenNote() : phaseName(phase)} />;
}

/** The podium, and beside it those who come next. */
function Awards({ view }: { view: ContestView }) {
  const { title, rows } = contestSlide(view);
  const medallists = view.places.flatMap(({ player_id, place }) => {
    const { name = "", tag, team } = contestant(view, player_id) ?? {};
    return medalName(place) ? [{ place, name, note: joined(tag, team) }] : [];
  });
  const pages = paged({ title, rows: rows.slice(medallists.length) }, ROWS);
  const others = pages[useTurn(pages.length)];
  return (
    <>
      <div class="hall-title">
        <h2>{title}</h2>
      </div>
      <section class="hall-columns meet-awards">
        <div class="hall-centre">
          <PodiumOf medallists={medallists} />
        </div>
        {others && <Rows rows={others.rows} />}
      </section>
    </>
  );
}

function Slides({ slide, empty }: { slide: Slide; empty: string }) {
  const pages = slide.rows.length ? paged(slide, ROWS) : [];
  const shown = pages[useTurn(pages.length)];
  if (!shown) return <p class="hall-centre">{empty}</p>;
  return (
    <>
      <div class="hall-title">
        <h2>{shown.title}</h2>
      </div>
      <section class="hall-columns">
        <Rows rows={shown.rows} />
      </section>
    </>
  );
}
