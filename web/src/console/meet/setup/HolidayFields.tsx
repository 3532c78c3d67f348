import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../../api";
import { listHolidays } from "../../../api/generated/meets";
import { ruleName } from "../../../meet/Rules";
import { Button, locale, ProblemNotice, SelectField, useLoad, words } from "../../../ui";
import { DaysField } from "./DaysField";
import type { Editing } from "./fields";
import { type DaysOff, NO_DAYS, withOffer } from "./holidays";

const t = words({
  country: ["Holidays of", "按国家或地区选取节假日"],
  none: ["No country", "不选"],
  found: [
    "It has {holidays} {holidays|holiday|holidays} and {makeUp} make-up working {makeUp|day|days} in these dates. Check them against your own calendar, which may be newer.",
    "这段日期内有 {holidays} 天节假日、{makeUp} 天调休上班日。请与单位的最新安排核对。",
  ],
  add: ["Add these days", "添加这些日期"],
});

const LONGEST_MS = 365 * 86_400_000;

interface HolidayProps extends Editing<DaysOff> {
  dates: { first_date: string; last_date: string };
  timeZone: string;
  /** With this, the country's days are on the lists as soon as they come. It is told while they are awaited. */
  onWaiting?: (isWaiting: boolean) => void;
}

function countryOptions(codes: string[]) {
  const names = new Intl.DisplayNames(locale(), { type: "region" });
  const options = codes.map((code) => [code, names.of(code) ?? code] as const);
  return options.sort(([, one], [, other]) => one.localeCompare(other, locale()));
}

export function HolidayFields({ dates: { first_date, last_date }, timeZone, onWaiting, ...editing }: HolidayProps) {
  const { holidays, make_up_days } = editing.value;
  const value = { holidays, make_up_days };
  // The time zone's, until one is chosen.
  const [country, setCountry] = useState<string>();
  const spanMs = Date.parse(last_date) - Date.parse(first_date);
  const request = { country, time_zone: country === undefined ? timeZone : "", first_date, last_date };
  // While a date is being typed there is nothing to ask, and the last answer stands.
  const isAsked = spanMs >= 0 && spanMs <= LONGEST_MS;
  const load = useLoad(async () => (isAsked ? call(listHolidays, request) : undefined), [request]);
  const latest = useRef(load.data);
  const offer = load.data ?? latest.current;
  useEffect(() => {
    if (load.data && onWaiting) editing.onChange(withOffer(value, load.data, latest.current ?? NO_DAYS));
    latest.current = offer;
    onWaiting?.(isAsked && !load.data && !load.error);
  }, [load.data, load.error, isAsked]);
  const withAll = load.data && withOffer(value, load.data);
  const days = (name: keyof DaysOff) => (
    <DaysField
      label={ruleName(name)}
      value={value[name]}
      onChange={(list) => editing.onChange({ ...value, [name]: list })}
    />
  );
  return (
    <>
      <div class="row meet-ends">
        <div class="short-field">
          <SelectField
            label={t("country")}
            options={[["", t("none")], ...countryOptions(offer?.countries ?? [])]}
            value={country ?? offer?.country ?? ""}
            onChange={setCountry}
          />
        </div>
        {withAll && JSON.stringify(withAll) !== JSON.stringify(withOffer(value, NO_DAYS)) && (
          <Button onClick={() => editing.onChange(withAll)}>{t("add")}</Button>
        )}
      </div>
      <ProblemNotice error={load.error} />
      {offer?.country && (
        <small>{t("found", { holidays: offer.holidays.length, makeUp: offer.make_up_days.length })}</small>
      )}
      <div class="meet-columns">
        {days("holidays")}
        {days("make_up_days")}
      </div>
    </>
  );
}
