// Lists of numbers as people type them. Each function gives undefined for text that is no such list.
import type { BlindLevel } from "../../api/generated/settings";

const items = (text: string) =>
  text
    .normalize("NFKC")
    // A comma before exactly three digits groups thousands.
    .replace(/(?<=(?:^|[^\d])\d{1,3}),(?=\d{3}(?!\d))/g, "'")
    .replace(/\s*\/\s*/g, "/")
    .split(/[\s,;、]+/)
    .filter(Boolean);

const whole = (text = "") => (/^(\d+|\d{1,3}('\d{3})+)$/.test(text) ? Number(text.replaceAll("'", "")) : Number.NaN);

export function readNumbers(text: string): number[] | undefined {
  const numbers = items(text).map((item) => whole(item));
  return numbers.every(Number.isSafeInteger) ? numbers : undefined;
}

export function readBlinds(text: string): BlindLevel[] | undefined {
  const pairs = items(text).map((item) => item.split("/").map((side) => whole(side)));
  if (!pairs.length || pairs.some((pair) => pair.length !== 2 || !pair.every(Number.isSafeInteger))) return undefined;
  return pairs.map(([small = 0, big = 0]) => ({ small, big }));
}
