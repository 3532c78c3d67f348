import { Button, Cards, chips, signed, words } from "../../ui";
import { choose, queryNumber } from "../address";
import { type Deal, type DealDocument, type Session, sessionOf } from "../documents";
import { EventPage } from "../EventPage";
import { dealLink } from "../links";
import { common, nearest, sessionName } from "../wording";
import { Replays } from "./Replays";
import { Results } from "./Results";
import { blindSeats } from "./replay";
import { Tree } from "./Tree";

const t = words({
  previous: ["Previous deal", "上一副"],
  next: ["Next deal", "下一副"],
  blinds: ["Blinds {small}/{big}", "盲注 {small}/{big}"],
  held: ["Hole cards are shown when the session has closed.", "底牌将在本场结束后公布。"],
  means: ["Under each seat: its mean result over all tables.", "每个座位下方是各桌的平均结果。"],
  button: ["BTN", "按钮位"],
  small: ["SB", "小盲"],
  big: ["BB", "大盲"],
});

export function DealPage({ event, session, deal }: { event: string; session: number; deal: number }) {
  return (
    <EventPage<DealDocument>
      event={event}
      path={dealLink(event, session, deal)}
      tab="deals"
      title={() => common("deal", { deal })}
    >
      {(page) => {
        const shown = sessionOf(page);
        return shown && <Sections page={page} session={shown} />;
      }}
    </EventPage>
  );
}

function Sections({ page, session }: { page: DealDocument; session: Session }) {
  const { deal, hands } = page;
  const seats = Array.from({ length: session.seats }, (_, index) => index + 1);
  const asked = queryNumber("table");
  const first = hands[asked ?? deal.swing?.best.table ?? 1] ?? Object.values(hands)[0];
  const second = hands[queryNumber("other") ?? (asked ? 0 : (deal.swing?.worst.table ?? 0))];
  const onTable = (table: number) =>
    choose({ table, other: second?.table === table ? first?.table : second?.table, step: undefined });
  const replay = (table: number) => {
    onTable(table);
    document.querySelector(".replays")?.scrollIntoView();
  };
  const neighbour = (number: number, label: string, arrow: string) =>
    number >= 1 &&
    number <= session.shown && (
      <Button href={dealLink(page.event.event_id, page.session, number)} label={label}>
        {arrow}
      </Button>
    );
  return (
    <>
      <div class="row">
        <div class="grow">
          <h1>{common("deal", { deal: deal.deal })}</h1>
          <p class="muted">{`${sessionName(session)} · ${t("blinds", { small: chips(deal.small_blind), big: chips(deal.big_blind) })}`}</p>
        </div>
        {neighbour(deal.deal - 1, t("previous"), "←")}
        {neighbour(deal.deal + 1, t("next"), "→")}
      </div>
      <Spread deal={deal} seats={seats} />
      {first && (
        <>
          <Tree deal={deal} hands={hands} lines={page.lines} table={first.table} onTable={onTable} />
          <Replays page={page} session={session} hands={[first, second]} />
          <Results page={page} seats={seats} table={first.table} onTable={replay} />
        </>
      )}
    </>
  );
}

function Spread({ deal, seats }: { deal: Deal; seats: number[] }) {
  const positions = { button: deal.button, ...blindSeats(deal.button, seats.length) };
  const position = (seat: number) => (["button", "small", "big"] as const).find((name) => positions[name] === seat);
  return (
    <div class="felt spread">
      <div class="spread-board">
        <Cards cards={deal.board} size="large" />
      </div>
      <ol>
        {seats.map((seat) => (
          <li key={seat}>
            <span>
              {common("seat", { seat })} {position(seat) && <b>{t.find(position(seat) ?? "")}</b>}
            </span>
            <Cards cards={deal.hole_cards?.[seat] ?? ["??", "??"]} />
            <strong>{signed(nearest(deal.means[seat] ?? 0))}</strong>
          </li>
        ))}
      </ol>
      <p>
        {t("means")} {!deal.hole_cards && t("held")}
      </p>
    </div>
  );
}
