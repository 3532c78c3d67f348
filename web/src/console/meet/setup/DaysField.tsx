import { useState } from "preact/hooks";
import { dayName } from "../../../meet/wording";
import { Button, Field, TextField, words } from "../../../ui";
import type { Editing } from "./fields";

const t = words({
  day: ["Day", "日期"],
  until: ["Until (optional)", "至（可选）"],
  add: ["Add", "添加"],
  remove: ["Remove {day}", "删除 {day}"],
});

const DAY_MS = 86_400_000;
const LONGEST_RUN_DAYS = 60;
const NOTHING_TYPED = { first: "", last: "", fresh: [] as string[] };

/** From one day through another, or none if that is no sensible run of days. */
function daysThrough(first: string, last: string): string[] {
  const count = (Date.parse(last || first) - Date.parse(first)) / DAY_MS + 1;
  if (!(count >= 1 && count <= LONGEST_RUN_DAYS)) return [];
  return Array.from({ length: count }, (_, at) => dayAfter(first, at));
}

const dayAfter = (day: string, days: number) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Days are on the list as soon as they are typed, so Save needs no Add first. Add makes room for the next. */
export function DaysField({ label, value, onChange }: Editing<string[]> & { label: string }) {
  // `fresh` are the typed days that the list did not have already.
  const [{ first, last, fresh }, setTyped] = useState(NOTHING_TYPED);
  const type = (first: string, last: string) => {
    const kept = value.filter((day) => !fresh.includes(day));
    const added = daysThrough(first, last).filter((day) => !kept.includes(day));
    setTyped({ first, last, fresh: added });
    onChange([...kept, ...added].sort());
  };
  const remove = (day: string) => {
    setTyped(NOTHING_TYPED);
    onChange(value.filter((other) => other !== day));
  };
  const isDay = !Number.isNaN(Date.parse(first));
  return (
    <div class="stack">
      <h3>{label}</h3>
      <fieldset class="row meet-ends" aria-label={label}>
        <TextField type="date" label={t("day")} value={first} onChange={(day) => type(day, last)} required={!!last} />
        <Field label={t("until")}>
          {(attributes) => (
            <input
              {...attributes}
              type="date"
              min={first}
              max={isDay ? dayAfter(first, LONGEST_RUN_DAYS - 1) : undefined}
              value={last}
              onInput={(typed) => type(first, typed.currentTarget.value)}
            />
          )}
        </Field>
        <Button disabled={!daysThrough(first, last).length} onClick={() => setTyped(NOTHING_TYPED)}>
          {t("add")}
        </Button>
      </fieldset>
      {value.length > 0 && (
        <div class="row">
          {value.map((day) => (
            <Button key={day} size="small" label={t("remove", { day: dayName(day) })} onClick={() => remove(day)}>
              {dayName(day)} ✕
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
