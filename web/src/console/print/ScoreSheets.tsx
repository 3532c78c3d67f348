import { call } from "../../api";
import { getSeating } from "../../api/generated/running";
import type { SeatedPlayer } from "../../api/generated/seating";
import type { SessionRules } from "../../api/generated/settings";
import { Loaded, useLoad, words } from "../../ui";
import { range, type SessionProps, seatedAt } from "../parts/sessions";
import { sessionTitle, term } from "../wording/terms";
import { Sheet, useTables } from "./Sheet";

const t = words({
  how: [
    "Write each seat’s chips won (+) or lost (−); “avg” for the average; “out” once a player has left. Everyone starts each deal with {stack}.",
    "填写每个座位赢（+）或输（−）的筹码；得平均分写“平均”；选手离场后写“退出”。每副牌起始筹码均为 {stack}。",
  ],
  button: ["Button", "按钮位"],
  blinds: ["Blinds", "盲注"],
  initials: ["Dealer’s initials", "发牌员签字"],
});

const DEALS_A_BLOCK = 10;

/** Runs of deals that fit across a page, none of which crosses from one match into the next. */
function blocks({ match_deals, deals }: SessionRules): number[][] {
  let first = 1;
  return (match_deals.length ? match_deals : [deals]).flatMap((length) => {
    const all = range(first, first + length - 1);
    const size = Math.ceil(length / Math.ceil(length / DEALS_A_BLOCK));
    first += length;
    return range(0, Math.ceil(length / size) - 1).map((index) => all.slice(index * size, (index + 1) * size));
  });
}

/** Laid out as the file that the paper is later typed into: a row a player, a column a deal. */
export function ScoreSheets({ event, session }: SessionProps) {
  const load = useLoad(
    async () => (await call(getSeating, { event_id: event.event_id, session: session.session })).seating,
    [],
  );
  const [tables, fields] = useTables(session.tables);
  const rules = session.rules as SessionRules;
  const seated = (table: number, deal = 1) =>
    load.data?.matches.length
      ? seatedAt({ seatings: load.data.matches }, table, deal)
      : (load.data?.players.filter((player) => player.table === table) ?? []);
  return (
    <>
      {fields}
      <Loaded load={load}>
        {() =>
          tables.map((table) => (
            <Sheet key={table} event={event} title={`${sessionTitle(session)} · ${term("tableN", { table })}`}>
              {blocks(rules).map((deals) => (
                <Block key={deals[0]} rules={rules} deals={deals} players={seated(table, deals[0])} />
              ))}
              <small>{t("how", { stack: rules.stack })}</small>
            </Sheet>
          ))
        }
      </Loaded>
    </>
  );
}

function Block({ rules, deals, players }: { rules: SessionRules; deals: number[]; players: SeatedPlayer[] }) {
  const { seats, blind_levels, level_deals } = rules;
  const blinds = (deal: number) => {
    const level = blind_levels[Math.floor((deal - 1) / level_deals)] ?? blind_levels.at(-1);
    return `${level?.small}/${level?.big}`;
  };
  const row = (title: string, cell: (deal: number) => string | number, look?: string, note?: string) => (
    <tr key={title} class={look}>
      <th scope="row">
        {title}
        {note && <small>{note}</small>}
      </th>
      {deals.map((deal) => (
        <td key={deal}>{cell(deal)}</td>
      ))}
    </tr>
  );
  return (
    <table class="score-grid keep-together">
      <tbody>
        {row(term("deal"), (deal) => deal, "score-deals")}
        {row(t("button"), (deal) => ((deal - 1) % seats) + 1, "score-facts")}
        {row(t("blinds"), blinds, "score-facts")}
        {range(1, seats).map((seat) => {
          const player = players.find((one) => one.seat === seat);
          return row(`${seat} ${player?.name ?? "—"}`, () => "", undefined, player?.member_number);
        })}
        {row(t("initials"), () => "", "score-facts")}
      </tbody>
    </table>
  );
}
