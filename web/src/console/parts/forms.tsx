import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { newId, toBase64 } from "../../api";
import type { File as FileMessage } from "../../api/generated/common";
import {
  audience,
  Button,
  type ButtonProps,
  classes,
  Dialog,
  Field,
  Form,
  ProblemNotice,
  TextField,
  useAction,
  words,
} from "../../ui";

const t = words({
  reason: ["Reason", "理由"],
  tooLarge: ["The file is larger than {limit} MB.", "文件超过 {limit} MB。"],
});

// Requests that carry a file stop at 4 MiB.
const LARGEST_FILE_MB = 4;

/** A form's values, and `field("name")`, which gives a field its `value` and `onChange`. */
export function useFields<Values extends object>(initial: Values) {
  const [values, setValues] = useState(initial);
  const field = <Name extends keyof Values>(name: Name) => ({
    value: values[name],
    onChange: (value: Values[Name]) => setValues((old) => ({ ...old, [name]: value })),
  });
  return [values, field] as const;
}

/** The same for as long as the form is open, so that trying again cannot do the thing twice. */
export const useRequestId = () => useState(newId)[0];

export function ReasonField(props: {
  value: string;
  onChange: (value: string) => void;
  optional?: boolean;
  hint?: string;
}) {
  const { optional, hint = audience("staff") } = props;
  return <TextField label={t("reason")} maxLength={500} required={!optional} {...props} hint={hint} />;
}

interface RadioCardsProps<Value> {
  legend: string;
  /** A minor one is offered in a plain line, below the cards. */
  options: { value: Value; label: string; hint: string; isMinor?: boolean }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function RadioCards<Value extends string>({ legend, options, ...chosen }: RadioCardsProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="thirds radio-cards">
        {options.map(({ value, label, hint, isMinor }) => (
          <label key={value} class={classes("check", isMinor ? "minor-choice" : "choice")}>
            <input type="radio" name={name} checked={value === chosen.value} onChange={() => chosen.onChange(value)} />
            <span>
              <strong>{label}</strong>
              <small>{hint}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export interface OpenerProps extends Pick<ButtonProps, "kind" | "size" | "disabled"> {
  label: string;
  /** The dialog's. Default: the label. */
  title?: string;
}

export function DialogButton(
  props: OpenerProps & { wide?: boolean; children: (close: () => void) => ComponentChildren },
) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button kind={props.kind} size={props.size} disabled={props.disabled} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && (
        <Dialog title={props.title ?? props.label} wide={props.wide} onClose={close}>
          {props.children(close)}
        </Dialog>
      )}
    </>
  );
}

interface AskProps extends OpenerProps {
  /** What will happen. */
  explanation?: string;
  /** The label of the one text asked for. Default: a reason. `false` asks only for a yes. */
  ask?: string | false;
  /** Who will read that text. */
  hint?: string;
  initial?: string;
  optional?: boolean;
  submitLabel?: string;
  /** Further choices, above the text. */
  fields?: ComponentChildren;
  onSubmit: (text: string) => Promise<unknown>;
  onDone?: () => void;
}

/** A button that says what it will do, and asks for one text, before doing it. */
export function AskButton(props: AskProps) {
  return <DialogButton {...props}>{(close) => <AskForm {...props} close={close} />}</DialogButton>;
}

function AskForm({ ask, optional, close, ...props }: AskProps & { close: () => void }) {
  const [text, setText] = useState(props.initial ?? "");
  const submit = async () => {
    await props.onSubmit(text);
    close();
    props.onDone?.();
  };
  return (
    <Form onSubmit={submit} submitLabel={props.submitLabel ?? props.label}>
      {props.explanation && <p>{props.explanation}</p>}
      {props.fields}
      {ask === undefined && <ReasonField value={text} onChange={setText} optional={optional} hint={props.hint} />}
      {ask && <TextField label={ask} hint={props.hint} value={text} onChange={setText} required={!optional} />}
    </Form>
  );
}

export function SheetField(props: { label: string; hint?: string; onChange: (file: FileMessage | undefined) => void }) {
  const reading = useAction(async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    props.onChange(undefined);
    if (!file) return;
    if (file.size > LARGEST_FILE_MB * 1e6) throw new Error(t("tooLarge", { limit: LARGEST_FILE_MB }));
    props.onChange({ name: file.name, media_type: file.type, content: await toBase64(file) });
  });
  return (
    <>
      <Field label={props.label} hint={props.hint}>
        {(attributes) => (
          <input
            {...attributes}
            type="file"
            accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
            // Otherwise choosing the same file again, once it has been corrected, would go unnoticed.
            onClick={(click) => {
              click.currentTarget.value = "";
            }}
            onChange={(change) => reading.run(change.currentTarget)}
          />
        )}
      </Field>
      <ProblemNotice error={reading.error} />
    </>
  );
}
