import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import { type JoinCode, makeJoinCodes } from "../../api/generated/passes";
import { Loaded, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { reachable } from "../parts/addresses";
import { usesDecks } from "../parts/kinds";
import { LoopbackWarning } from "../parts/network";
import { BetweenSessions } from "../parts/playing";
import { ScanCode } from "../parts/ScanCode";
import { nameOf, term } from "../wording/terms";
import { useTables } from "./Sheet";

const t = words({
  how: [
    "Scan the code for your job, or open {address} and type it.",
    "扫描你岗位的二维码，或打开 {address} 输入代码。",
  ],
  keep: [
    "For the table’s staff only: whoever has a code can act for this table.",
    "仅供本桌工作人员使用：持有代码即可操作本桌。",
  ],
});

/** On phones a table has no staff, and at most a display in its middle. */
export const codesInUse = (event: Event, codes: JoinCode[]) =>
  codes.filter((code) => usesDecks(event) || code.role === "table_display");

export const TableCards = (props: EventProps) => (
  <BetweenSessions event={props.event}>
    <AllCards {...props} />
  </BetweenSessions>
);

function AllCards({ event }: EventProps) {
  const load = useLoad(() => call(makeJoinCodes, { event_id: event.event_id }), []);
  return (
    <Loaded load={load}>
      {({ codes }) => <Cards eventName={event.details?.name ?? ""} codes={codesInUse(event, codes)} />}
    </Loaded>
  );
}

function Cards({ eventName, codes }: { eventName: string; codes: JoinCode[] }) {
  const [tables, fields] = useTables(Math.max(...codes.map((code) => code.table)));
  const address = reachable(codes[0]?.url ?? "/table/").split("#")[0] ?? "";
  return (
    <>
      <LoopbackWarning url={codes[0]?.url} />
      {fields}
      {tables.map((table) => (
        <article key={table} class="table-card">
          <header>
            <p>{eventName}</p>
            <h2>{term("tableN", { table })}</h2>
          </header>
          <div class="thirds">
            {codes
              .filter((code) => code.table === table)
              .map(({ role, url, code }) => (
                <ScanCode key={role} title={nameOf(role)} url={url} role={role}>
                  <code>{code}</code>
                </ScanCode>
              ))}
          </div>
          <p>{t("how", { address })}</p>
          <small>{t("keep")}</small>
        </article>
      ))}
    </>
  );
}
