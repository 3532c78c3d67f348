// What the public site and the console both say of seasons.
import type { CareerEvent } from "../api/generated/seasons";
import { locale, words } from "../ui";

export const seasonWord = words({
  seasons: ["Seasons", "赛季"],
  career: ["Career", "生涯记录"],
  ranking: ["Ranking", "排名"],
  events: ["Events", "赛事"],
  event: ["Event", "赛事"],
  date: ["Date", "日期"],
  place: ["Place", "名次"],
  points: ["Points", "积分"],
  weight: ["Weight", "权重"],
  rehearsal: ["Rehearsal", "演练"],
  unranked: ["Too few deals for a place", "副数不足，不计名次"],
  nth: ["{place}", "第 {place} 名"],
  sharedNth: ["={place}", "并列第 {place} 名"],
  placeOf: ["{place} of {entrants}", "{place}（共 {entrants} 人）"],
  teamPlaceOf: ["{place} of {entrants} teams", "{place}（共 {entrants} 队）"],
  countedOf: [
    "{events_counted} of {events} {events|event|events} counted",
    "已计入 {events_counted} / {events} 项赛事",
  ],
  awaited: [
    "The results of {count} finished {count|event|events} are still being fetched, so the ranking will change.",
    "还有 {count} 项已结束赛事的成绩正在读取，排名还会变化。",
  ],
});

/** 1,234.50: a season's points always have two decimals. */
export const points = (value: number) =>
  value.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** 3, or =3 where it is shared. */
export const rankText = (rank: number, isShared: boolean) => `${isShared ? "=" : ""}${rank.toLocaleString("en-US")}`;

/** The same within a sentence. */
export const nth = (place: number, isShared: boolean) => seasonWord(isShared ? "sharedNth" : "nth", { place });

export function placeText({ event, place, sharing }: { event?: CareerEvent; place: number; sharing: number }): string {
  if (!place || !event) return seasonWord("unranked");
  const values = { place: nth(place, sharing > 1), entrants: event.entrants };
  return seasonWord(event.by_teams ? "teamPlaceOf" : "placeOf", values);
}

/** In the event's own time zone. */
export function dayOf({ at_ms, time_zone }: Pick<CareerEvent, "at_ms" | "time_zone">): string {
  if (!at_ms) return "";
  try {
    return new Date(at_ms).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: time_zone || "UTC" });
  } catch {
    return new Date(at_ms).toLocaleDateString(locale(), { dateStyle: "medium" }); // A zone newer than this browser.
  }
}
