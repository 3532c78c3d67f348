// Documents are the same for every reader, and so name a hidden member in English.
const ENGLISH = "Hidden player";
const CHINESE = "匿名选手";

// A patch leaves most of a document's parts as they were.
const translated = new WeakMap<object, unknown>();

export function withChineseHiddenNames<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (!translated.has(value)) translated.set(value, translate(value));
  return translated.get(value) as T;
}

function translate(value: object): unknown {
  if (Array.isArray(value)) return value.map(withChineseHiddenNames);
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      key === "name" && each === ENGLISH ? CHINESE : withChineseHiddenNames(each),
    ]),
  );
}
