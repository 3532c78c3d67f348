import { useState } from "preact/hooks";
import { call } from "../../api";
import type { AuditEntry } from "../../api/generated/common";
import { getAuditTrail } from "../../api/generated/events";
import {
  type Column,
  DataTable,
  dateAndTime,
  Loaded,
  Notice,
  Panel,
  PlayerName,
  SelectField,
  useLoad,
  words,
} from "../../ui";
import { Heading } from "../parts/Frame";
import { isNight } from "../parts/kinds";
import { Pager } from "../parts/LongTable";
import { auditDetails, auditTitle } from "../wording/audit";
import { nameOf, sessionTitle, term, whereabouts } from "../wording/terms";
import type { EventProps } from "./tabs";

const t = words({
  title: ["Audit trail", "审计记录"],
  all: ["The whole event", "整项赛事"],
  when: ["When", "时间"],
  who: ["Who", "操作人"],
  what: ["What", "事项"],
  why: ["Why", "理由"],
  system: ["The platform", "系统"],
  none: ["Nothing has been recorded.", "还没有记录。"],
  missing: [
    "Part of the platform did not answer, so some records are missing for now.",
    "部分服务没有响应，记录暂时不全。",
  ],
});

const PAGE = 100;
const REFRESH_MS = 15_000;
const PEOPLE = [
  "captain",
  "member",
  "player",
  "operator",
  "admin",
  "director",
  "card_room",
  "recorder",
  "dealer",
  "table_display",
  "game_client",
  "api_key",
  "staff",
];

export function AuditPage({ event }: EventProps) {
  const [{ session, offset }, setView] = useState({ session: 0, offset: 0 });
  const trail = useLoad(
    () => call(getAuditTrail, { event_id: event.event_id, session, offset, limit: PAGE }),
    [session, offset],
    REFRESH_MS,
  );
  return (
    <>
      <Heading title={t("title")} />
      <Panel>
        {event.sessions.length > 0 && (
          <div class="short-field">
            <SelectField
              label={term(isNight(event) ? "round" : "session")}
              value={session}
              onChange={(chosen) => setView({ session: chosen, offset: 0 })}
              options={[[0, t("all")], ...event.sessions.map((one) => [one.session, sessionTitle(one)] as const)]}
            />
          </div>
        )}
        <Loaded load={trail}>
          {({ entries, total, missing }) => (
            <>
              {missing.length > 0 && <Notice tone="warning">{t("missing")}</Notice>}
              <DataTable label={t("title")} rows={entries} columns={auditColumns(isNight(event))} empty={t("none")} />
              <Pager
                offset={offset}
                size={PAGE}
                total={total}
                onChange={(next) => setView({ session, offset: next })}
              />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}

export function auditColumns(inRounds = false): Column<AuditEntry>[] {
  return [
    { title: t("when"), cell: ({ stamp }) => <span class="when">{stamp && dateAndTime(stamp.at_ms)}</span> },
    { title: t("what"), cell: (entry) => <What entry={entry} inRounds={inRounds} /> },
    { title: t("why"), cell: ({ reason }) => reason && <div class="prose-cell">{reason}</div> },
    { title: t("who"), cell: (entry) => <Who entry={entry} /> },
  ];
}

function Who({ entry: { stamp } }: { entry: AuditEntry }) {
  if (!stamp || (stamp.role && !PEOPLE.includes(stamp.role))) return <span class="muted nowrap">{t("system")}</span>;
  return (
    <>
      <PlayerName name={stamp.actor_name} />
      {stamp.role !== "staff" && <small class="line">{nameOf(stamp.role)}</small>}
    </>
  );
}

function What({ entry, inRounds }: { entry: AuditEntry; inRounds: boolean }) {
  return (
    <div class="prose-cell">
      <strong>{auditTitle(entry, inRounds)}</strong>{" "}
      <span class="muted whereabouts">{whereabouts(entry, inRounds)}</span>
      <small class="line">{auditDetails(entry).join(" · ")}</small>
    </div>
  );
}
