import type { CareerEvent, SeasonEvent } from "../api/generated/seasons";
import { type Column, words } from "../ui";
import { EventName } from "./EventName";
import { dayOf, seasonWord } from "./wording";

const t = words({
  field: ["Field (n)", "规模（n）"],
  teams: ["{count} teams", "{count} 队"],
  unfinished: ["Not finished", "尚未结束"],
  awaited: ["Fetching results…", "正在读取成绩…"],
  deleted: ["Deleted", "已删除"],
});

function fieldOf({ event, status }: SeasonEvent) {
  if (status !== "counted") return <span class="muted">{t.find(status)}</span>;
  return event?.by_teams ? t("teams", { count: event.entrants }) : event?.entrants;
}

/** Of a season's events. */
export const eventColumns = (linkTo: (event: CareerEvent) => string): Column<SeasonEvent>[] => [
  {
    title: seasonWord("event"),
    cell: ({ event, status }) =>
      event && (
        <div class="two-lines">
          <EventName event={event} href={status === "deleted" ? undefined : linkTo(event)} />
          <small>{dayOf(event)}</small>
        </div>
      ),
  },
  { title: seasonWord("weight"), numeric: true, cell: ({ weight }) => weight },
  { title: t("field"), numeric: true, cell: fieldOf },
];
