import type { QualifierSettings } from "../../../api/generated/contest_settings";

export type DaysOff = Pick<QualifierSettings, "holidays" | "make_up_days">;

export const NO_DAYS: DaysOff = { holidays: [], make_up_days: [] };

const without = (days: string[], others: string[]) => days.filter((day) => !others.includes(day));

/** Puts a country's days in the place of those offered before. What was added or removed by hand stays so. */
export function withOffer(chosen: DaysOff, offer: DaysOff, before = NO_DAYS): DaysOff {
  const next = (own: keyof DaysOff, other: keyof DaysOff) => {
    const dropped = [...without(before[own], offer[own]), ...without(offer[other], before[other])];
    return [...new Set([...without(chosen[own], dropped), ...without(offer[own], before[own])])].sort();
  };
  return { holidays: next("holidays", "make_up_days"), make_up_days: next("make_up_days", "holidays") };
}
