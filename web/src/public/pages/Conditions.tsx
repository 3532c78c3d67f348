import type { Conditions, EventSession } from "../../api/generated/events";
import { Clauses } from "../../conditions/Clauses";
import { type Column, DataTable, words } from "../../ui";
import { common, sessionName } from "../wording";

const t = words({
  structure: ["Structure", "赛制"],
  session: ["Session", "场次"],
  tables: ["Tables × seats", "桌数 × 座位"],
  advance: ["Advance", "晋级"],
  perSeat: ["{count} a seat", "每个座位 {count} 人"],
  perGroup: ["{count} a group", "每组 {count} 队"],
  minutes: ["Minutes", "分钟"],
});

const structure = (isTeams: boolean): Column<EventSession>[] => [
  { title: t("session"), cell: ({ session, rules }) => sessionName({ session, stage: rules?.stage ?? "unspecified" }) },
  { title: common("players"), numeric: true, cell: (each) => each.players },
  { title: t("tables"), numeric: true, cell: (each) => `${each.tables} × ${each.rules?.seats}` },
  { title: common("deals"), numeric: true, cell: (each) => each.rules?.deals },
  { title: t("minutes"), numeric: true, cell: (each) => each.rules?.planned_minutes },
  {
    title: t("advance"),
    numeric: true,
    cell: ({ rules }) => (rules?.advance ? t(isTeams ? "perGroup" : "perSeat", { count: rules.advance }) : "–"),
  },
];

export function ConditionsOfContest({ conditions }: { conditions: Conditions }) {
  const { settings, sessions } = conditions;
  const hasCut = sessions.some((each) => each.rules?.advance);
  const columns = structure(settings?.kind === "team_cup").slice(0, hasCut ? undefined : -1);
  return (
    <>
      {sessions.length > 0 && settings?.kind !== "club_night" && (
        <>
          <h3>{t("structure")}</h3>
          <div class="structure">
            <DataTable label={t("structure")} rows={sessions} columns={columns} />
          </div>
        </>
      )}
      <Clauses conditions={conditions} />
    </>
  );
}
