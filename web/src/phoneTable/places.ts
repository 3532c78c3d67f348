export type Place = readonly [x: number, y: number];

const BOTTOM: Place = [50, 100];
const TOP: Place = [50, 14];

// By the table's size, the seats' centres on its left side from the bottom up, in percent. The right side mirrors them.
// biome-ignore format: a line for each size
const LEFT_SIDE: Record<number, Place[]> = {
  3: [[20, 21]],
  4: [[12, 33]],
  5: [[12, 56], [31, 14]],
  6: [[12, 69], [12, 31]],
  7: [[12, 73], [12, 42], [32, 14]],
  8: [[12, 81], [12, 52], [15, 23]],
  9: [[13, 87], [12, 62], [12, 37], [33, 13]],
  10: [[13, 87], [12, 62], [12, 37], [25, 13]],
};

/** On a table that is taller than wide: the player at the bottom, and the others clockwise up the left side. */
export function uprightPlaces(count: number): Place[] {
  const left = LEFT_SIDE[count] ?? [];
  const right = left.map(([x, y]): Place => [100 - x, y]).reverse();
  return [BOTTOM, ...left, ...(count % 2 ? [] : [TOP]), ...right];
}

/** On a wide table, round an oval. */
export function widePlaces(count: number): Place[] {
  const squared = (share: number) => Math.sign(share) * Math.abs(share) ** 0.85;
  return Array.from({ length: count }, (_, step) => {
    const angle = (2 * Math.PI * step) / count;
    const [x, y] = [50 - 42 * squared(Math.sin(angle)), 55 + 39 * squared(Math.cos(angle))];
    return step ? [Math.round(x), Math.round(y)] : BOTTOM;
  });
}
