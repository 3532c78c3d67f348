import { useState } from "preact/hooks";
import { call } from "../api";
import type { AuditEntry } from "../api/generated/common";
import { listDealingAudit } from "../api/generated/deals";
import { CheckField, type Column, DataTable, dateAndTime, Loaded, Panel, useLoad, words } from "../ui";
import { dealingAuditText } from "./auditWords";
import { common, type Room } from "./room";

const t = words({
  title: ["Audit trail of the deals", "牌局审计记录"],
  onlyCards: ["Only who has had unplayed cards", "只看谁取得过未打的牌"],
  empty: ["Nothing yet.", "暂无记录。"],
  system: ["Evenhand", "系统"],
  reason: ["Reason or note", "理由或备注"],
});

export function AccessLog({ room }: { room: Room }) {
  const load = useLoad(() => call(listDealingAudit, { event_id: room.eventId }), []);
  const [onlyCards, setOnlyCards] = useState(false);
  const columns: Column<AuditEntry>[] = [
    { title: common("when"), cell: ({ stamp }) => dateAndTime(stamp?.at_ms ?? 0) },
    { title: common("who"), cell: ({ stamp }) => (stamp?.role === "directing" ? t("system") : stamp?.actor_name) },
    { title: common("sessionColumn"), cell: ({ session }) => session || "", numeric: true },
    { title: common("what"), cell: (entry) => <div class="free-text">{dealingAuditText(entry) ?? entry.kind}</div> },
    { title: t("reason"), cell: ({ reason }) => <div class="free-text">{reason}</div> },
  ];
  return (
    <>
      <h1>{t("title")}</h1>
      <Panel>
        <CheckField label={t("onlyCards")} value={onlyCards} onChange={setOnlyCards} />
        <Loaded load={load}>
          {({ entries }) => {
            const shown = entries.filter((entry) => !onlyCards || entry.kind === "cards_issued").reverse();
            return <DataTable label={t("title")} columns={columns} rows={shown} empty={t("empty")} />;
          }}
        </Loaded>
      </Panel>
    </>
  );
}
