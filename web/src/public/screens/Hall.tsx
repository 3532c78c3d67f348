import { useEffect, useMemo } from "preact/hooks";
import { classes, duration, language, useNow, useWakeLock, words } from "../../ui";
import { query } from "../address";
import { type EventHead, type HallDocument, type Session, sessionOf } from "../documents";
import { DelayBadges, Status, Waiting, withheldReason } from "../EventPage";
import { eventLink } from "../links";
import { serverNow } from "../live/follow";
import { useView } from "../live/useView";
import { Podium } from "../pages/Places";
import { byName, common, eventTime, phaseName, sessionName } from "../wording";
import { Night } from "./Night";
import { PhoneLink } from "./PhoneLink";
import { Rows } from "./Rows";
import { paged, restartLine, type Slide, type SlideRow, standingsSlides, timeLeftMs, useTurn } from "./slides";

const t = words({
  finished: ["Deals finished at every table", "所有牌桌均已完成"],
  left: ["Time left", "剩余时间"],
  over: ["Over time", "已超时"],
  seating: ["{session}: table and seat", "{session}：桌号和座位"],
  waiting: ["waiting", "等候"],
  round: ["{round} · {released} of {deals} deals played", "{round} · 已打 {released} / {deals} 副"],
  place: ["T{table} S{seat}", "{table}桌{seat}座"],
});

export function HallPage({ event }: { event: string }) {
  const { data, connection } = useView<HallDocument>(`${eventLink(event)}/hall`, { always: true });
  useWakeLock();
  useEffect(() => {
    document.title = `${data?.event.name ?? ""} · Evenhand`;
  }, [data?.event.name]);
  return (
    <main class="hall">
      {data ? (
        <>
          <header>
            <h1>{data.event.name}</h1>
            {data.event.rehearsal && <span class="hall-mark">{common("rehearsal")}</span>}
            <Status connection={connection} />
            <Clock event={data.event} />
          </header>
          {data.night ? (
            <Night page={data} night={data.night}>
              <Stage page={data} />
            </Night>
          ) : (
            <Stage page={data} />
          )}
        </>
      ) : (
        <Waiting connection={connection} />
      )}
    </main>
  );
}

function Clock({ event }: { event: EventHead }) {
  useNow();
  return <time>{eventTime(event, serverNow(), { timeStyle: "short" })}</time>;
}

function slidesOf(page: HallDocument): Slide[] {
  const [session, next] = [sessionOf(page), page.event.sessions[page.next_session ?? 0]];
  const standings =
    page.standings && session && query("show") !== "seating" ? standingsSlides(page.standings, session) : [];
  const slides = standings.map((slide) => ({ ...slide, title: `${session && sessionName(session)} · ${slide.title}` }));
  const seated = page.mode === "play" ? session : next;
  if (seated && query("show") !== "standings") {
    slides.push({ title: t("seating", { session: sessionName(seated) }), rows: seatingRows(page) });
  }
  return slides.flatMap((slide) => paged(slide, 2 * rowsOf(page)));
}

/** A club night's room is smaller than a championship's hall, and its door takes some of the screen. */
const rowsOf = (page: HallDocument) => (page.night ? 10 : 8);

/** In a club night, those who are there: leavers are left out, and latecomers wait for a seat. */
function seatingRows({ seating = {}, night }: HallDocument): SlideRow[] {
  const seated = Object.values(seating);
  const listed = night && seated.length ? [...night.present, ...seated.filter(({ house }) => house)] : seated;
  return listed.sort(byName).map(({ player_id, name }) => {
    const place = seating[player_id];
    return { name, house: place?.house, value: place ? t("place", place) : t("waiting") };
  });
}

function Stage({ page }: { page: HallDocument }) {
  const slides = useMemo(() => slidesOf(page), [page, language.value]);
  const turn = useTurn(slides.length);
  const [slide, session] = [slides[turn], sessionOf(page)];
  if (page.places) {
    return (
      <section class="hall-centre">
        <h2>{common("places")}</h2>
        <Podium event={page.event} places={page.places} />
      </section>
    );
  }
  if (!slide) return page.mode === "play" && session ? <Progress session={session} /> : <Interval page={page} />;
  const split = slide.rows.length > rowsOf(page) ? Math.ceil(slide.rows.length / 2) : rowsOf(page);
  return (
    <>
      <div class="hall-title">
        <h2>{slide.title}</h2>
        {slides.length > 1 && <span>{`${turn + 1} / ${slides.length}`}</span>}
      </div>
      <section class="hall-columns">
        <Rows rows={slide.rows.slice(0, split)} />
        {slide.rows.length > split && <Rows rows={slide.rows.slice(split)} />}
      </section>
      <footer>
        <strong>{page.mode === "play" && session ? playLine(session) : breakLine(page)}</strong>
        {session && page.standings && !session.complete && (
          <span>
            {session.shown < session.deals
              ? common("afterDeal", { deal: session.shown, deals: session.deals })
              : phaseName(session.phase)}{" "}
            <DelayBadges event={page.event} />
          </span>
        )}
      </footer>
    </>
  );
}

function playLine(session: Session): string {
  if (session.stage === "club_round") {
    const line = t("round", { round: sessionName(session), released: session.released, deals: session.deals });
    return session.phase === "paused" ? `${line} · ${phaseName("paused")}` : line;
  }
  const left = timeLeftMs(session, serverNow());
  return `${session.phase === "paused" ? phaseName("paused") : t(left < 0 ? "over" : "left")} ${duration(Math.abs(left))}`;
}

const breakLine = (page: HallDocument) =>
  restartLine(page.event, sessionOf(page), page.event.sessions[page.next_session ?? 0]);

function Progress({ session }: { session: Session }) {
  const left = timeLeftMs(session, serverNow());
  return (
    <section class="hall-centre">
      <h2>{sessionName(session)}</h2>
      {session.stage !== "club_round" && (
        <>
          <p>{session.phase === "paused" ? phaseName("paused") : t(left < 0 ? "over" : "left")}</p>
          <p class={classes("hall-clock", (left < 0 || session.phase === "paused") && "hall-warning")}>
            {duration(Math.abs(left))}
          </p>
        </>
      )}
      <progress value={session.released} max={session.deals} aria-label={t("finished")} />
      <p>
        {t("finished")} <strong>{`${session.released} / ${session.deals}`}</strong>
      </p>
    </section>
  );
}

/** A break with no lists to show. */
function Interval({ page }: { page: HallDocument }) {
  const session = sessionOf(page);
  return (
    <section class="hall-centre">
      <h2>{breakLine(page)}</h2>
      {session && !page.standings && <p>{withheldReason(page.event, session)}</p>}
      {/* Beside a night's door, a second code would be taken for it. */}
      {!page.night && <PhoneLink event={page.event.event_id} />}
    </section>
  );
}
