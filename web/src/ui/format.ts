import { locale } from "./language";

/** 20,000 and −1,200, with a real minus sign. */
export const chips = (amount: number) => (amount + 0 || 0).toLocaleString("en-US").replace("-", "−");

/** +1,200, −300 and 0. */
export const signed = (amount: number) => (amount > 0 ? "+" : "") + chips(amount);

/** Halves away from zero, as the scores are rounded. */
export const nearest = (value: number) => Math.sign(value) * Math.round(Math.abs(value));

/** Means and match points, which can have fractions. */
export const fraction = (value: number) => chips(Math.round(value * 10) / 10);

/** 0:45, 12:05 and 1:15:00. */
export function duration(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export const timeOfDay = (atMs: number) => new Date(atMs).toLocaleTimeString(locale(), { timeStyle: "short" });

export const dateAndTime = (atMs: number) =>
  new Date(atMs).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(" ");

/** A session's sets of deals are A, B and so on. */
export const setLetter = (dealSet: number) => String.fromCharCode(64 + dealSet);
