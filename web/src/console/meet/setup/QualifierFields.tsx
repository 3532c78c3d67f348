import type { DailyWindow, QualifierSettings } from "../../../api/generated/contest_settings";
import { Button, CheckField, NumberField, Panel, TextField, words } from "../../../ui";
import { term } from "../../wording/terms";
import { binder, type Editing, replaced, Switches } from "./fields";
import { HolidayFields } from "./HolidayFields";
import { OnlineFields } from "./OnlineFields";

const t = words({
  dates: ["Dates and finalists", "日期与名额"],
  rejudged: ["After a change, every game is judged anew.", "修改之后，所有对局都会重新判定是否计入。"],
  enteredHint: [
    "Results from a game client or a file are matched to the meet’s entries by ID, or else by name. A game with anyone else is listed under Games, and counts if they are entered later.",
    "游戏平台或文件的结果按编号（其次按姓名）对应到运动会的报名名单。有未报名者的对局列在“对局导入”页，补报后即计入。",
  ],
  holidays: ["Holidays", "节假日"],
  opens: ["From", "开始"],
  closes: ["To", "结束"],
  edges: ["Both ends are inside. An end of 00:00 is midnight.", "起止时刻都算在时段内。结束时间 00:00 指午夜。"],
  addWindow: ["Add a window", "添加时段"],
});

export function QualifierFields(props: Editing<QualifierSettings> & { discipline: string; timeZone: string }) {
  const { value, onChange, discipline, timeZone } = props;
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
        <CheckField {...bind("entered_only")} value={!!value.entered_only} hint={t("enteredHint")} />
        <small>{t("rejudged")}</small>
      </Panel>
      <div class="meet-columns">
        <Windows {...bind("working_windows")} />
        <Windows {...bind("holiday_windows")} />
      </div>
      <Panel title={t("holidays")}>
        <HolidayFields
          dates={value}
          timeZone={timeZone}
          value={value}
          onChange={(days) => onChange({ ...value, ...days })}
        />
      </Panel>
      <OnlineFields {...bind("online")} discipline={discipline} />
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
