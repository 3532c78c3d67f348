import { call } from "../../api";
import { type JoinCode, makeJoinCodes } from "../../api/generated/passes";
import { isLoopback, Loaded, Notice, QrCode, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { reachable } from "../parts/addresses";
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
  loopback: [
    "These codes work on this computer only. To let the venue’s devices in, start Evenhand with --host 0.0.0.0 and open this page at the address it prints.",
    "这些代码只能在这台电脑上使用。要让场地内的设备连接，请用 --host 0.0.0.0 启动 Evenhand，并通过它显示的地址打开本页。",
  ],
});

export function LoopbackWarning({ url }: { url?: string }) {
  if (!url || !isLoopback(reachable(url))) return null;
  return (
    <div class="no-print">
      <Notice tone="warning">{t("loopback")}</Notice>
    </div>
  );
}

export function TableCards({ event }: EventProps) {
  const load = useLoad(() => call(makeJoinCodes, { event_id: event.event_id }), []);
  return <Loaded load={load}>{({ codes }) => <Cards eventName={event.details?.name ?? ""} codes={codes} />}</Loaded>;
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
                <div key={role} class="join-code" data-role={role}>
                  <h3>{nameOf(role)}</h3>
                  <QrCode text={reachable(url)} label={nameOf(role)} />
                  <code>{code}</code>
                </div>
              ))}
          </div>
          <p>{t("how", { address })}</p>
          <small>{t("keep")}</small>
        </article>
      ))}
    </>
  );
}
