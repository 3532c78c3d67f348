import { Button, Cards, HouseMark, language, PlayerName, Signed, words } from "../../ui";
import { type DealSummary, type DealsDocument, type Swing, sessionOf } from "../documents";
import { EventPage, SessionHeading, Withheld } from "../EventPage";
import { dealLink, sessionLink } from "../links";
import { common } from "../wording";

const t = words({
  swings: ["Biggest swings", "最大差距"],
  swingsCaption: ["The same cards, and the furthest apart in the end.", "同样的牌，结果却相差最远。"],
  all: ["Every deal", "全部牌局"],
  swing: ["Swing {size}", "相差 {size}"],
  none: ["A deal appears here once every table has finished it.", "所有牌桌都打完一副牌后，它就会显示在这里。"],
  record: ["Hand record (PDF)", "牌局记录（PDF）"],
});

const SWINGS = 6;

export function HandRecordButton({ event, session }: { event: string; session: number }) {
  return (
    <Button href={`/api/v1${sessionLink(event, session)}/hand-record-${language.value}.pdf`} size="small">
      {t("record")}
    </Button>
  );
}

export function DealsPage({ event, session }: { event: string; session?: number }) {
  return (
    <EventPage<DealsDocument> event={event} path={`${sessionLink(event, session)}/deals`} tab="deals">
      {(page) => (
        <>
          <SessionHeading page={page} tab="deals" />
          <Deals page={page} />
        </>
      )}
    </EventPage>
  );
}

function Deals({ page }: { page: DealsDocument }) {
  const session = sessionOf(page);
  const event = page.event.event_id;
  const deals = Object.values(page.deals);
  if (!session?.opened_at_ms || session.hidden) return <Withheld page={page} />;
  if (!deals.length) return <p class="empty">{t("none")}</p>;
  const widest = [...deals].sort((one, other) => (other.swing?.size ?? 0) - (one.swing?.size ?? 0)).slice(0, SWINGS);
  return (
    <>
      <div>
        <h2>{t("swings")}</h2>
        <p class="muted">{t("swingsCaption")}</p>
      </div>
      <div class="grid wide-columns">
        {widest.map(
          ({ swing, ...deal }) =>
            swing && (
              <a
                key={deal.deal}
                class="panel tile"
                href={dealLink(event, session.session, deal.deal, swing.best.table, swing.worst.table)}
              >
                <SwingSummary deal={deal} swing={swing} />
              </a>
            ),
        )}
      </div>
      <div class="row">
        <h2 class="grow">{t("all")}</h2>
        {session.complete && <HandRecordButton event={event} session={session.session} />}
      </div>
      <ul class="grid people">
        {(session.complete ? deals : deals.reverse()).map(({ deal, board, swing }) => (
          <li key={deal}>
            <a class="person deal-row" href={dealLink(event, session.session, deal)}>
              <span>
                <strong>{common("deal", { deal })}</strong>
                <small>{t("swing", { size: swing?.size ?? 0 })}</small>
              </span>
              <Cards cards={board} size="small" />
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

export function SwingSummary({ deal, swing }: { deal: DealSummary; swing: Swing }) {
  return (
    <>
      <div class="row">
        <h3 class="grow">{`${common("deal", { deal: deal.deal })} · ${common("seat", { seat: swing.seat })}`}</h3>
        <strong>{t("swing", { size: swing.size })}</strong>
      </div>
      <div class="felt swing-cards">
        <Cards cards={deal.hole_cards?.[swing.seat] ?? ["??", "??"]} />
        <Cards cards={deal.board} size="small" />
      </div>
      {[swing.best, swing.worst].map((player) => (
        <p key={player.table} class="result-line">
          <PlayerName name={player.name} />
          {player.house && <HouseMark />}
          <small>{common("table", { table: player.table })}</small>
          <Signed value={player.chips} />
        </p>
      ))}
    </>
  );
}
