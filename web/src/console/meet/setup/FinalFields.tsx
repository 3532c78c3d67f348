import type * as contest from "../../../api/generated/contest_settings";
import { ruleName } from "../../../meet/Rules";
import { meetTerm, nameOfWord } from "../../../meet/wording";
import { Button, CheckField, type Column, DataTable, NumberField, Panel, SelectField, words } from "../../../ui";
import { term } from "../../wording/terms";
import { binder, type Editing, Numbers, replaced, Switches } from "./fields";

const t = words({
  play: ["Play", "赛制"],
  addLevel: ["Add a level", "添加级别"],
  levelsHow: [
    "Where the smallest chip grows, the smaller ones are raced off. Breaks are in minutes. The last level stays.",
    "最小筹码变大时进行换码。休息时间以分钟计。最后一级不再上涨。",
  ],
  drawsPossible: ["A game can be drawn, and a level match has play-offs", "对局可以下和，打平后进行加赛"],
});

const LEVEL_PARTS = [
  "small_blind",
  "big_blind",
  "ante",
  "big_blind_ante",
  "smallest_chip",
  "minutes",
  "break_minutes",
] as const;
const named = <T extends string>(...choices: T[]) => choices.map((choice) => [choice, nameOfWord(choice)] as const);

export function FreezeOutFields(props: Editing<contest.FreezeOutSettings>) {
  const bind = binder(props);
  const { value: levels, onChange } = bind("levels");
  const last = levels.at(-1);
  const columns = LEVEL_PARTS.map(
    (part): Column<contest.FreezeOutLevel> => ({
      title: ruleName(part),
      cell: (level, at) => (
        <div class="meet-cell">
          <NumberField
            label={`${meetTerm("levelN", { level: at + 1 })} · ${ruleName(part)}`}
            min={0}
            value={level[part]}
            onChange={(number) => onChange(replaced(levels, at, { ...level, [part]: number }))}
          />
        </div>
      ),
    }),
  );
  const removal = (level: contest.FreezeOutLevel) => (
    <Button
      size="small"
      disabled={levels.length < 2}
      onClick={() => onChange(levels.filter((other) => other !== level))}
    >
      {term("remove")}
    </Button>
  );
  return (
    <Panel title={t("play")}>
      <div class="thirds">
        <NumberField min={1} {...bind("stack")} />
        <SelectField options={named("no_limit", "pot_limit", "pot_limit_preflop")} {...bind("betting")} />
        <NumberField min={0} {...bind("action_seconds")} value={props.value.action_seconds ?? 0} />
      </div>
      <DataTable
        label={ruleName("levels")}
        rows={levels}
        columns={[
          { title: ruleName("level"), cell: (_, at) => at + 1 },
          ...columns,
          { title: term("actions"), cell: removal },
        ]}
      />
      <div class="row">
        {last && (
          <Button
            onClick={() =>
              onChange([...levels, { ...last, small_blind: 2 * last.small_blind, big_blind: 2 * last.big_blind }])
            }
          >
            {t("addLevel")}
          </Button>
        )}
        <small class="grow">{t("levelsHow")}</small>
      </div>
    </Panel>
  );
}

export function DouDizhuFields(props: Editing<contest.DouDizhuSettings>) {
  return (
    <Panel title={t("play")}>
      <div class="thirds level">
        <Numbers {...props} names={["heats", "heat_games", "medal_games", "redeals", "stake", "game_minutes"]} />
      </div>
      <Switches {...props} names={["first_bid_rotates", "points_carry_on"]} />
    </Panel>
  );
}

function TimeFields({ label, value, onChange }: Editing<contest.TimeControl | undefined> & { label: string }) {
  if (!value) return null;
  return (
    <fieldset class="stack">
      <legend>{label}</legend>
      <div class="thirds">
        <Numbers value={value} onChange={onChange} names={["minutes", "increment_seconds"]} />
      </div>
    </fieldset>
  );
}

export function KnockoutFields(props: Editing<contest.KnockoutSettings>) {
  const { value, onChange } = props;
  const bind = binder(props);
  const colours = named("black", "white", "red");
  const allowDraws = (isOn: boolean) =>
    onChange({
      ...value,
      play_off_time: isOn ? { minutes: 5, increment_seconds: 0 } : undefined,
      play_off_games: value.play_off_games || 1,
    });
  return (
    <Panel title={t("play")}>
      <div class="thirds">
        <NumberField min={1} {...bind("games")} />
        <SelectField<string> options={colours} {...bind("first_colour")} />
        <SelectField<string> options={colours} {...bind("second_colour")} />
      </div>
      <TimeFields {...bind("time")} />
      <CheckField label={t("drawsPossible")} value={!!value.play_off_time} onChange={allowDraws} />
      <TimeFields {...bind("play_off_time")} />
      {value.play_off_time && (
        <div class="thirds">
          <NumberField min={1} {...bind("play_off_games")} />
        </div>
      )}
    </Panel>
  );
}
