import { useState } from "preact/hooks";
import { TextField, words } from "../../ui";
import { term } from "../wording/terms";

const t = words({
  hint: [
    "For prizes, such as Junior, Women. Put commas between them.",
    "用于分组别颁奖，如：青少年，女子。用逗号分隔。",
  ],
});

const namesIn = (text: string) => [...new Set(text.split(/[,;，；、]/).map((name) => name.trim()))].filter(Boolean);

export const isSameList = (one: string[], other: string[]) => one.join("\n") === other.join("\n");

export function CategoriesField({ value, onChange }: { value: string[]; onChange: (names: string[]) => void }) {
  // What was typed is kept, so that a comma can be typed through.
  const [typed, setTyped] = useState(value.join(", "));
  const change = (text: string) => {
    setTyped(text);
    onChange(namesIn(text));
  };
  return <TextField label={term("categories")} hint={t("hint")} value={typed} onChange={change} />;
}
