import { useState } from "preact/hooks";
import { chips, Field, words } from "../../ui";
import { readNumbers } from "./lists";

const t = words({ readAs: ["Read as: {list}", "识别为：{list}"] });

interface ListFieldProps<Item> {
  label: string;
  hint: string;
  value: Item[];
  onChange: (list: Item[]) => void;
  read: (text: string) => Item[] | undefined;
  write: (list: Item[]) => string;
  show: (list: Item[]) => string;
}

/** Text that is no list stops the form. Text that is one is shown as it was read, since a comma can mean two things. */
export function ListField<Item>({ label, hint, value, onChange, read, write, show }: ListFieldProps<Item>) {
  const [typed, setText] = useState(write(value));
  // What was typed is kept while it is unfinished or means the same; else the value has changed from outside.
  const text = write(read(typed) ?? value) === write(value) ? typed : write(value);
  const onInput = (input: HTMLInputElement) => {
    const list = read(input.value);
    input.setCustomValidity(list ? "" : hint);
    setText(input.value);
    if (list) onChange(list);
  };
  return (
    <Field label={label} hint={read(text)?.length && text !== write(value) ? t("readAs", { list: show(value) }) : hint}>
      {(attributes) => <input {...attributes} value={text} onInput={(typed) => onInput(typed.currentTarget)} />}
    </Field>
  );
}

export function NumbersField(props: Pick<ListFieldProps<number>, "label" | "hint" | "value" | "onChange">) {
  return (
    <ListField
      {...props}
      read={readNumbers}
      write={(list) => list.join(" ")}
      show={(list) => list.map(chips).join(" · ")}
    />
  );
}
