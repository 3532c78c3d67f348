export type Place = readonly [x: number, y: number];

// How far down the left side's seats are, in percent, from the bottom up. The right side mirrors them.
const HEIGHTS = [[], [34], [68, 29], [76, 49, 22], [84, 61, 38, 15]];
const BOTTOM: Place = [50, 100];

/** On a table that is taller than wide: the player at the bottom, and the others clockwise up the left side. */
export function uprightPlaces(count: number): Place[] {
  const perSide = Math.floor((count - 1) / 2);
  const hasTop = count % 2 === 0;
  const left = (HEIGHTS[perSide] ?? []).map((y): Place => [12, y]);
  if (!hasTop && perSide) left[perSide - 1] = [perSide > 1 ? 32 : 20, perSide > 1 ? 11 : 18];
  if (!hasTop && perSide === 2) left[0] = [12, 56];
  if (!hasTop && perSide === 3) left.splice(0, 2, [12, 71], [12, 39]);
  if (!hasTop && perSide === 4) left.splice(0, 3, [12, 81], [12, 57], [12, 33]);
  const right = left.map(([x, y]): Place => [100 - x, y]).reverse();
  return [BOTTOM, ...left, ...(hasTop ? [[50, 11] as const] : []), ...right];
}

/** On a wide table, round an oval. */
export function widePlaces(count: number): Place[] {
  const squared = (share: number) => Math.sign(share) * Math.abs(share) ** 0.85;
  return Array.from({ length: count }, (_, step) => {
    const angle = (2 * Math.PI * step) / count;
    const [x, y] = [50 - 42 * squared(Math.sin(angle)), 53 + 40 * squared(Math.cos(angle))];
    return step ? [Math.round(x), Math.round(y)] : BOTTOM;
  });
}
