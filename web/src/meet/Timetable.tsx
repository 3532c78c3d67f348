import type { Meet, MeetRound } from "../api/generated/meets";
import { Panel, words } from "../ui";
import { knockoutRoundName } from "./Bracket";
import { joined, meetTerm, nameOfWord, zonedTime } from "./wording";

const t = words({
  none: ["No final has a date yet.", "决赛日期尚未确定。"],
  zone: [
    "Times are in {zone}. Those after a final’s start are estimates.",
    "时间以 {zone} 为准。开赛之后的时间为预计时间。",
  ],
  adjourned: ["Adjourned {from}–{to}", "{from}–{to} 休赛"],
  medals: ["Medal round", "奖牌赛"],
});

function roundTitle(meet: Meet, { event_id, discipline, round }: MeetRound): string {
  const { knockout, dou_dizhu } = meet.contests.find(({ event }) => event?.event_id === event_id)?.settings ?? {};
  const isOnly = meet.timetable.filter((other) => other.event_id === event_id).length === 1;
  const plain = isOnly ? meetTerm("final") : meetTerm("roundN", { round });
  const name = knockout ? knockoutRoundName(round) : dou_dizhu && round > dou_dizhu.heats ? t("medals") : plain;
  return joined(nameOfWord(discipline), name);
}

/** The finals' rounds (M5) and the meet's own items, day by day. */
export function Timetable({ meet }: { meet: Meet }) {
  const { time_zone: zone = "", timetable: own = [] } = meet.event?.details ?? {};
  const time = (atMs: number) => zonedTime(atMs, zone, { timeStyle: "short" });
  const rounds = meet.timetable.map((round) => ({
    atMs: round.starts_at_ms,
    when: `${time(round.starts_at_ms)}–${time(round.ends_at_ms)}`,
    what: roundTitle(meet, round),
    note: round.adjourns_at_ms
      ? t("adjourned", { from: time(round.adjourns_at_ms), to: time(round.resumes_at_ms) })
      : "",
  }));
  const others = own.map((item) => ({
    atMs: item.starts_at_ms,
    when: time(item.starts_at_ms),
    what: item.title,
    note: "",
  }));
  const items = [...others, ...rounds].sort((one, other) => one.atMs - other.atMs);
  const dayOf = ({ atMs }: { atMs: number }) => zonedTime(atMs, zone, { dateStyle: "full" });
  return (
    <Panel title={meetTerm("timetable")}>
      {[...new Set(items.map(dayOf))].map((day) => (
        <div key={day} class="meet-day">
          <h3>{day}</h3>
          {items
            .filter((item) => dayOf(item) === day)
            .map(({ when, what, note }, at) => (
              <p key={at}>
                <time>{when}</time>
                <span>
                  {what} <small>{note}</small>
                </span>
              </p>
            ))}
        </div>
      ))}
      {items.length ? <small>{t("zone", { zone: zone || "UTC" })}</small> : <p class="empty">{t("none")}</p>}
    </Panel>
  );
}
