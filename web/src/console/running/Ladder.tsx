import type { EventSession } from "../../api/generated/events";
import { Badge, type Column, chips, DataTable, words } from "../../ui";
import { addsUp, isOnPhones } from "../parts/kinds";
import { isInPlay } from "../parts/sessions";
import { venueTime } from "../parts/zonedTime";
import { nameOf, sessionTitle, term } from "../wording/terms";

const t = words({
  sessions: ["Sessions", "场次"],
  tables: ["Tables × seats", "桌数 × 座位"],
  deals: ["Deals", "副数"],
  step: ["Carry-over step", "结转点数级差"],
  advance: ["Go on", "晋级"],
  all: ["All", "全部"],
  bySeat: ["{count} a seat", "每座位 {count} 人"],
  byGroup: ["{count} a group", "每组 {count} 队"],
  dealt: ["Dealt by", "发牌方式"],
  phones: ["Phones", "手机"],
  decks: ["Decks", "实体牌"],
  starts: ["Starts", "开始时间"],
});

function advance({ rules }: EventSession): string {
  if (!rules || rules.last) return "–";
  if (rules.advance === undefined) return t("all");
  return t(rules.stage.startsWith("team") ? "byGroup" : "bySeat", { count: rules.advance });
}

export function Ladder(props: { sessions: EventSession[]; timeZone?: string; withPhase?: boolean }) {
  const { sessions, timeZone, withPhase } = props;
  const columns: (Column<EventSession> | false | undefined)[] = [
    { title: term("session"), cell: (row) => <span class="nowrap">{sessionTitle(row)}</span> },
    { title: term("players"), cell: (row) => chips(row.players), numeric: true },
    { title: t("tables"), cell: (row) => `${row.tables} × ${row.rules?.seats}`, numeric: true },
    { title: t("deals"), cell: (row) => row.rules?.deals, numeric: true },
    sessions.some((row) => row.rules?.carry_over_step) && {
      title: t("step"),
      cell: (row) => chips(row.rules?.carry_over_step ?? 0),
      numeric: true,
    },
    sessions.some(isOnPhones) && { title: t("dealt"), cell: (row) => t(isOnPhones(row) ? "phones" : "decks") },
    !addsUp(sessions[0]?.rules) && { title: t("advance"), cell: advance, numeric: true },
    sessions.some((row) => row.starts_at_ms) && {
      title: t("starts"),
      cell: (row) => row.starts_at_ms > 0 && venueTime(row.starts_at_ms, timeZone),
      numeric: true,
    },
    withPhase && {
      title: term("status"),
      cell: (row) => <Badge tone={isInPlay(row) ? "good" : "neutral"}>{nameOf(row.phase)}</Badge>,
    },
  ];
  return <DataTable label={t("sessions")} rows={sessions} columns={columns.filter((column) => !!column)} />;
}
