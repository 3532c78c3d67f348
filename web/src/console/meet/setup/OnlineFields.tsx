import { useRef } from "preact/hooks";
import { call } from "../../../api";
import type { GameTerms, OnlineSettings } from "../../../api/generated/contest_settings";
import { listContestPresets } from "../../../api/generated/meets";
import { agreesTerms, onlineNames, termNames } from "../../../meet/online";
import { ruleName } from "../../../meet/Rules";
import { CheckField, NumberField, Panel, ProblemNotice, useLoad, words } from "../../../ui";
import type { Editing } from "./fields";

const t = words({
  switch: ["Players play each other here, on their own pages", "选手在自己的页面上直接对局"],
  switchHint: [
    "For those entered in the meet. Results from a game client or a file count beside these. A change applies from the next game.",
    "仅限已在运动会报名的选手。游戏平台或文件的结果同样计入。修改从下一局起生效。",
  ],
  limits: ["Scoring and limits", "计分与时限"],
  main_seconds: ["Minutes for each player", "每方用时（分钟）"],
  komi_halves: ["Komi", "贴目"],
});

/** The settings that are kept in smaller units than people think in. */
const SCALED: Record<string, { unit: number; min: number; max: number; step: number | "any" }> = {
  main_seconds: { unit: 60, min: 0, max: 180, step: "any" },
  komi_halves: { unit: 2, min: 0.5, max: 20.5, step: 1 },
};

function Settings<T extends object>({ names, value, onChange }: Editing<T> & { names: (keyof T & string)[] }) {
  const label = (name: string) => t.find(name) ?? ruleName.find(name) ?? name;
  const isSwitch = (name: keyof T) => typeof value[name] === "boolean";
  const number = (name: keyof T & string) => {
    const { unit, ...limits } = SCALED[name] ?? { unit: 1, min: 0 };
    return (
      <NumberField
        key={name}
        label={label(name)}
        {...limits}
        value={(value[name] as number) / unit}
        onChange={(typed) => onChange({ ...value, [name]: unit > 1 ? Math.round(typed * unit) : typed })}
      />
    );
  };
  return (
    <>
      <div class="figures level meet-online">{names.filter((name) => !isSwitch(name)).map(number)}</div>
      {names.filter(isSwitch).map((name) => (
        <CheckField
          key={name}
          label={label(name)}
          value={value[name] as boolean}
          onChange={(isOn) => onChange({ ...value, [name]: isOn })}
        />
      ))}
    </>
  );
}

export function OnlineFields(props: Editing<OnlineSettings | undefined> & { discipline: string }) {
  const { discipline, value, onChange } = props;
  const presets = useLoad(() => call(listContestPresets, {}), []);
  const standard = presets.data?.presets.find((one) => one.discipline === discipline && one.qualifier)?.qualifier;
  // So that switching it off by a slip loses no number.
  const last = useRef(value);
  last.current = value ?? last.current ?? standard?.online;
  // Go has no draws, and so no field for their points, which must still be less than a win's.
  const change = (next: OnlineSettings) =>
    onChange(
      discipline === "go"
        ? { ...next, draw_points: Math.max(0, Math.min(next.draw_points, next.win_points - 1)) }
        : next,
    );
  const terms = termNames(discipline);
  return (
    <Panel title={ruleName("online")}>
      <CheckField
        label={t("switch")}
        hint={t("switchHint")}
        value={!!value}
        disabled={!last.current}
        onChange={(isOn) => onChange(isOn ? last.current : undefined)}
      />
      {!last.current && <ProblemNotice error={presets.error} />}
      {value?.terms && terms.length > 0 && (
        <fieldset class="stack">
          <legend>{ruleName(agreesTerms(discipline) ? "terms" : "time")}</legend>
          <Settings<GameTerms> names={terms} value={value.terms} onChange={(terms) => onChange({ ...value, terms })} />
        </fieldset>
      )}
      {value && (
        <fieldset class="stack">
          <legend>{t("limits")}</legend>
          <Settings names={onlineNames(discipline)} value={value} onChange={change} />
        </fieldset>
      )}
    </Panel>
  );
}
