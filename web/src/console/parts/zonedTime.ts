// A timetable is in the venue's time, wherever the director sits while writing it.
import { locale } from "../../ui/language";

/** As a datetime-local field holds it: "2027-03-14T09:30". */
export function toWallClock(atMs: number, timeZone: string): string {
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  return format.format(atMs).replace(" ", "T");
}

export function fromWallClock(text: string, timeZone: string): number {
  const asUtc = Date.parse(`${text}Z`);
  const corrected = (guess: number) => guess + asUtc - Date.parse(`${toWallClock(guess, timeZone)}Z`);
  // Twice, as the first guess may lie across a change of the clocks.
  return corrected(corrected(asUtc));
}

export const venueTime = (atMs: number, timeZone = "UTC") =>
  new Date(atMs).toLocaleString(locale(), { timeZone: timeZone || "UTC", dateStyle: "medium", timeStyle: "short" });

// Browsers still use these former names, which some servers' databases have dropped.
const RENAMED: Record<string, string> = {
  "America/Buenos_Aires": "America/Argentina/Buenos_Aires",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};
const present = (zone: string) => RENAMED[zone] ?? zone;

export const ownTimeZone = () => present(new Intl.DateTimeFormat().resolvedOptions().timeZone);

export const timeZones = (chosen: string) =>
  [...new Set(["UTC", chosen, ...Intl.supportedValuesOf("timeZone").map(present)])].sort();
