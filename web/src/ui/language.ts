import { Observable } from "./observable";
import { remembered } from "./remembered";

export type Language = "en" | "zh";

const saved = remembered<Language>("language", globalThis.navigator?.language.startsWith("zh") ? "zh" : "en");

export const language = new Observable(saved.value);

const unlink = [
  saved.subscribe(() => language.value !== saved.value && language.set(saved.value)),
  language.subscribe(() => language.value !== saved.value && saved.set(language.value)),
];

/** Gives this page a language of its own: the device's choice neither follows it nor changes it. */
export function pinLanguage(chosen: Language): void {
  for (const stop of unlink) stop();
  language.set(chosen);
}

export const locale = () => (language.value === "zh" ? "zh-CN" : "en-GB");

type Values = Record<string, string | number>;
type Blanks<Text> = Text extends `${string}{${infer Blank}}${infer Rest}`
  ? (Blank extends `${infer Name}|${string}` ? Name : Blank) | Blanks<Rest>
  : never;
type Filling<Text> = [Blanks<Text>] extends [never] ? [] : [values: Record<Blanks<Text>, string | number>];

/** Fills `{name}` with a value, and `{count|entry|entries}` with the singular or plural word. */
export function fill(text: string, values: Values = {}): string {
  return text.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (blank, name: string, one?: string, many?: string) => {
    const value = values[name];
    if (value === undefined) return blank;
    if (one !== undefined) return Number(value) === 1 ? one : (many ?? "");
    return typeof value === "number" ? value.toLocaleString("en-US").replace("-", "−") : value;
  });
}

/**
 * A module's wording, each entry in English and then in Chinese. Keys and blanks are checked by the compiler.
 *
 *     const t = words({ waiting: ["{count} {count|entry|entries} waiting", "{count} 条待发送"] });
 *     t("waiting", { count: 3 });
 *
 * Call `t` while drawing: the whole page is drawn again when the language changes.
 */
export function words<const Entries extends Record<string, readonly [string, string]>>(entries: Entries) {
  const pick = (key: string) => entries[key]?.[language.value === "zh" ? 1 : 0];
  const t = <Key extends keyof Entries & string>(key: Key, ...[values]: Filling<Entries[Key][0]>) =>
    fill(pick(key) ?? key, values);
  /** For a key that comes from the server and may be newer than this page. */
  const find = (key: string, values?: Values) =>
    Object.hasOwn(entries, key) ? fill(pick(key) ?? "", values) : undefined;
  return Object.assign(t, { find });
}
