/** Such as "1–8, 10". */
export function dealRanges(deals: readonly number[]): string {
  const held = new Set(deals);
  const firsts = deals.filter((deal) => !held.has(deal - 1));
  const lasts = deals.filter((deal) => !held.has(deal + 1));
  return firsts.map((first, run) => (first === lasts[run] ? first : `${first}–${lasts[run]}`)).join(", ");
}
