import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { useAction } from "./hooks";
import { ProblemNotice } from "./notices";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  hint?: string;
  required?: boolean;
  disabled?: boolean;
  autoFocus?: boolean;
}

/** A label and hint around any control, which takes the attributes it is handed. */
export function Field(
  props: Omit<FieldProps<unknown>, "value" | "onChange"> & { children: (attributes: object) => ComponentChildren },
) {
  const id = useId();
  const { required, disabled, autoFocus: autofocus, hint } = props;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children({ id, required, disabled, autofocus, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  type?: "text" | "password" | "email" | "tel" | "search" | "date" | "time" | "datetime-local";
  autoComplete?: string;
  placeholder?: string;
  maxLength?: number;
  /** More than one makes it a text area. */
  rows?: number;
}

export function TextField(props: TextProps) {
  const { value, placeholder, maxLength, rows = 1 } = props;
  const onInput = (event: Event) => props.onChange((event.currentTarget as HTMLInputElement).value);
  // A search within a form narrows its choices, and must not send it.
  const onKeyDown = (key: KeyboardEvent) => {
    if (props.type === "search" && key.key === "Enter" && (key.target as HTMLInputElement).form) key.preventDefault();
  };
  const shared = { value, placeholder, maxLength, onInput, onKeyDown, autocomplete: props.autoComplete ?? "off" };
  return (
    <Field {...props}>
      {(attributes) =>
        rows > 1 ? (
          <textarea {...attributes} {...shared} rows={rows} />
        ) : (
          <input {...attributes} {...shared} type={(props.type ?? "text") as "text"} />
        )
      }
    </Field>
  );
}

/** An empty box counts as 0. */
export function NumberField(props: FieldProps<number> & { min?: number; max?: number; step?: number | "any" }) {
  // What was typed is kept while it means the same, so that "" and "-" can be typed through.
  const [typed, setTyped] = useState(String(props.value));
  const onInput = (event: Event) => {
    const text = (event.currentTarget as HTMLInputElement).value;
    setTyped(text);
    props.onChange(Number(text));
  };
  const onFocus = (event: Event) => (event.currentTarget as HTMLInputElement).select();
  const { min, max, step } = props;
  const value = Number(typed) === props.value ? typed : String(props.value);
  return (
    <Field {...props}>
      {(attributes) => <input {...attributes} type="number" {...{ value, min, max, step, onInput, onFocus }} />}
    </Field>
  );
}

/** A number from 1, empty until it is given. */
export function CountField(props: FieldProps<number> & { most: number }) {
  const onInput = (event: Event) => props.onChange(Number((event.currentTarget as HTMLInputElement).value));
  return (
    <Field {...props}>
      {(attributes) => (
        <input {...attributes} type="number" min={1} max={props.most} value={props.value || ""} onInput={onInput} />
      )}
    </Field>
  );
}

export function SelectField<T extends string | number>(
  props: FieldProps<T> & { options: readonly (readonly [value: T, label: string])[] },
) {
  const choose = (event: Event) => {
    const option = props.options[(event.currentTarget as HTMLSelectElement).selectedIndex];
    if (option) props.onChange(option[0]);
  };
  return (
    <Field {...props}>
      {(attributes) => (
        <select {...attributes} value={props.value} onChange={choose}>
          {props.options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ label, value, onChange, hint, disabled }: FieldProps<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} disabled={disabled} onChange={(e) => onChange(e.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface FormProps {
  children?: ComponentChildren;
  /** What it throws is shown above the button. */
  onSubmit: () => unknown;
  submitLabel: string;
  submitKind?: ButtonProps["kind"];
  disabled?: boolean;
  /** Further buttons, beside the main one. */
  actions?: ComponentChildren;
}

export function Form({ children, onSubmit, submitLabel, submitKind = "primary", disabled, actions }: FormProps) {
  const action = useAction(onSubmit);
  const submit = (event: Event) => {
    event.preventDefault();
    if (!disabled) void action.run();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <ProblemNotice error={action.error} />
      <div class="row">
        <Button kind={submitKind} submit busy={action.busy} disabled={disabled}>
          {submitLabel}
        </Button>
        {actions}
      </div>
    </form>
  );
}
