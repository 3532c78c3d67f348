// Fields for the parts of a contest's settings, labelled by the setting's own name.
import type { FinalDay } from "../../../api/generated/contest_settings";
import { ruleName } from "../../../meet/Rules";
import { CheckField, NumberField, TextField } from "../../../ui";

export interface Editing<T> {
  value: T;
  onChange: (value: T) => void;
}

/** `bind("games")` gives a field its label, value and change. */
export const binder =
  <T extends object>({ value, onChange }: Editing<T>) =>
  <Name extends keyof T & string>(name: Name) => ({
    label: ruleName.find(name) ?? name,
    value: value[name],
    onChange: (part: T[Name]) => onChange({ ...value, [name]: part }),
  });

export const replaced = <T,>(list: T[], at: number, item: T) => list.map((old, place) => (place === at ? item : old));

type NamesOf<T, Kind> = { [Name in keyof T & string]: T[Name] extends Kind ? Name : never }[keyof T & string];

export function Numbers<T extends object>({ names, value, onChange }: Editing<T> & { names: NamesOf<T, number>[] }) {
  return (
    <>
      {names.map((name) => (
        <NumberField
          key={name}
          label={ruleName.find(name) ?? name}
          min={0}
          value={value[name] as number}
          onChange={(part) => onChange({ ...value, [name]: part })}
        />
      ))}
    </>
  );
}

export function Switches<T extends object>({ names, value, onChange }: Editing<T> & { names: NamesOf<T, boolean>[] }) {
  return (
    <div>
      {names.map((name) => (
        <CheckField
          key={name}
          label={ruleName.find(name) ?? name}
          value={value[name] as boolean}
          onChange={(part) => onChange({ ...value, [name]: part })}
        />
      ))}
    </div>
  );
}

export function DayFields(props: Editing<FinalDay>) {
  const bind = binder(props);
  return (
    <div class="figures level meet-figures">
      <TextField type="date" {...bind("date")} />
      <TextField type="time" {...bind("starts")} required />
      <NumberField min={0} {...bind("rest_minutes")} />
      <TextField type="time" {...bind("adjourns")} required />
      <TextField type="time" {...bind("resumes")} required />
    </div>
  );
}
