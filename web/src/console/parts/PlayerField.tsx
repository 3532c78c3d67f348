import { useState } from "preact/hooks";
import type { SeatedPlayer } from "../../api/generated/seating";
import { matches, SelectField, TextField, words } from "../../ui";
import { placeOf, term } from "../wording/terms";

const t = words({
  find: ["Find a player", "查找选手"],
  choose: ["Choose…", "请选择…"],
});

const SEARCH_FROM = 20;
const MOST_LISTED = 300;

interface ChoiceProps {
  value: string;
  onChange: (playerId: string) => void;
  required?: boolean;
}

/** Names each player with the table and seat, as two may share a name. */
export function PlayerField({ players, ...field }: ChoiceProps & { players: readonly SeatedPlayer[] }) {
  const options = [...new Map(players.map((one) => [one.player_id, `${one.name} (${placeOf(one)})`]))];
  return <NamedPlayerField options={options} {...field} />;
}

export function NamedPlayerField({ options, ...field }: ChoiceProps & { options: [id: string, label: string][] }) {
  const [typed, setTyped] = useState("");
  const matching = (text: string) => options.filter(([, label]) => matches(label, text));
  const find = (text: string) => {
    setTyped(text);
    const [only, ...others] = matching(text);
    field.onChange(only && !others.length ? only[0] : "");
  };
  const listed = matching(typed).filter(([id], index) => index < MOST_LISTED || id === field.value);
  return (
    <>
      {options.length >= SEARCH_FROM && <TextField type="search" label={t("find")} value={typed} onChange={find} />}
      <SelectField label={term("player")} options={[["", t("choose")], ...listed]} {...field} />
    </>
  );
}
