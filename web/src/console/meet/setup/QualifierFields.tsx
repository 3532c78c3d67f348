import { useState } from "preact/hooks";
import type { DailyWindow, QualifierSettings } from "../../../api/generated/contest_settings";
import { dayName } from "../../../meet/wording";
import { Button, Field, NumberField, Panel, TextField, words } from "../../../ui";
import { term } from "../../wording/terms";
import { binder, type Editing, replaced, Switches } from "./fields";

const t = words({
  dates: ["Dates and finalists", "日期与名额"],
  rejudged: ["After a change, every game is judged anew.", "修改之后，所有对局都会重新判定是否计入。"],
  opens: ["From", "开始"],
  closes: ["To", "结束"],
  edges: ["Both ends are inside. An end of 00:00 is midnight.", "起止时刻都算在时段内。结束时间 00:00 指午夜。"],
  addWindow: ["Add a window", "添加时段"],
  day: ["Day", "日期"],
  until: ["Until (optional)", "至（可选）"],
  add: ["Add", "添加"],
  remove: ["Remove {day}", "删除 {day}"],
});

const DAY_MS = 86_400_000;
const LONGEST_RUN_DAYS = 60;
const NOTHING_TYPED = { first: "", last: "", fresh: [] as string[] };

export function QualifierFields(props: Editing<QualifierSettings>) {
  const bind = binder(props);
  return (
    <>
      <Panel title={t("dates")}>
        <div class="thirds">
          <TextField type="date" {...bind("first_date")} required />
          <TextField type="date" {...bind("last_date")} required />
          <NumberField min={2} {...bind("finalists")} />
        </div>
        <Switches {...props} names={["weekends_are_holidays", "whole_game_inside"]} />
        <small>{t("rejudged")}</small>
      </Panel>
      <div class="meet-columns">
        <Windows {...bind("working_windows")} />
        <Windows {...bind("holiday_windows")} />
      </div>
      <div class="meet-columns">
        <Days {...bind("holidays")} />
        <Days {...bind("make_up_days")} />
      </div>
    </>
  );
}

function Windows({ label, value, onChange }: Editing<DailyWindow[]> & { label: string }) {
  const change = (at: number, changed: DailyWindow) => onChange(replaced(value, at, changed));
  return (
    <Panel title={label}>
      {value.map((one, at) => (
        <fieldset key={at} class="row meet-ends" aria-label={`${label} ${at + 1}`}>
          <TextField
            type="time"
            label={t("opens")}
            value={one.opens}
            onChange={(opens) => change(at, { ...one, opens })}
            required
          />
          {/* A time field has no 24:00. */}
          <TextField
            type="time"
            label={t("closes")}
            value={one.closes.replace("24:00", "00:00")}
            onChange={(closes) => change(at, { ...one, closes: closes.replace("00:00", "24:00") })}
            required
          />
          <Button onClick={() => onChange(value.filter((other) => other !== one))}>{term("remove")}</Button>
        </fieldset>
      ))}
      <div class="row">
        <Button onClick={() => onChange([...value, { opens: "", closes: "" }])}>{t("addWindow")}</Button>
        <small class="grow">{t("edges")}</small>
      </div>
    </Panel>
  );
}

/** From one day through another, or none if that is no sensible run of days. */
function daysThrough(first: string, last: string): string[] {
  const count = (Date.parse(last || first) - Date.parse(first)) / DAY_MS + 1;
  if (!(count >= 1 && count <= LONGEST_RUN_DAYS)) return [];
  return Array.from({ length: count }, (_, at) => dayAfter(first, at));
}

const dayAfter = (day: string, days: number) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Days are on the list as soon as they are typed, so Save needs no Add first. Add makes room for the next. */
function Days({ label, value, onChange }: Editing<string[]> & { label: string }) {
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
    <Panel title={label}>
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
    </Panel>
  );
}
