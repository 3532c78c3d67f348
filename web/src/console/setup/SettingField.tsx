import type { BlindLevel, EventSettings } from "../../api/generated/settings";
import { audience, CheckField, Field, NumberField, SelectField, TextField, words } from "../../ui";
import { nameOf } from "../wording/terms";
import { CategoryPrizesField } from "./CategoryPrizes";
import { ListField, NumbersField } from "./ListField";
import { readBlinds } from "./lists";
import { phoneDefaults, usePresets } from "./presets";
import { blindsText, type Setting, settingLabel, valueAt, withValue } from "./settings";

const t = words({
  noLimit: ["Leave it empty for no limit.", "留空表示不限。"],
  numbers: ["Whole numbers, with a space between them.", "整数，用空格隔开。"],
  blinds: ["Small/big, with a space between levels: 100/200 200/400", "小盲/大盲，各级用空格隔开：100/200 200/400"],
});

const hints = words({
  "ladder.kept_seats": ["Leave it empty for the size that suits the field.", "留空则按人数自动确定。"],
  "club_night.rounds": ["Leave it empty to play until you end the night.", "留空则一直打到你结束比赛为止。"],
  "club_night.break_seconds": ["Leave it empty to start each round yourself.", "留空则每轮由你手动开始。"],
  phones: ["No decks, card room, dealers or recorders.", "不需要扑克牌、备牌室、发牌员和记录员。"],
  "phones.remote": [
    "All tables then play each deal at the same time. No software can stop players from talking.",
    "所有牌桌将同时打同一副牌。软件无法阻止选手互相交流。",
  ],
  deck_sessions: ["Their numbers, with a space between them. Usually none.", "填写场次编号，用空格隔开。通常不填。"],
  allow_plain_http: [
    "Someone on the same network could then read hole cards, or act in a player’s seat.",
    "同一网络上的人有可能看到底牌，或冒充选手行动。",
  ],
});

// The table number always decides, so every order ends with it.
const TIE_BREAK_ORDERS = ["deals_won carry_over", "carry_over deals_won", "deals_won", "carry_over", ""].map((first) =>
  `${first} table`.trim(),
);

interface SettingFieldProps {
  setting: Setting;
  settings: EventSettings;
  onChange: (settings: EventSettings) => void;
}

export function SettingField({ setting: { path, type, choices = [] }, settings, onChange: change }: SettingFieldProps) {
  const value = valueAt(settings, path);
  const onChange = (next: unknown) => change(withValue(settings, path, next));
  const shared = { label: settingLabel(path) ?? path, hint: hints.find(path), onChange };
  switch (type) {
    case "number":
      return <NumberField {...shared} value={value as number} min={0} required />;
    case "limit":
      return <LimitField {...shared} value={value as number | undefined} />;
    case "check":
      return <CheckField {...shared} value={value as boolean} />;
    case "text":
      return <TextField {...shared} hint={audience("whenApproved")} value={value as string} maxLength={20} />;
    case "choice":
      return (
        <SelectField {...shared} value={value as string} options={choices.map((one) => [one, nameOf(one)] as const)} />
      );
    case "numbers":
      return <NumbersField {...shared} value={value as number[]} hint={shared.hint ?? t("numbers")} />;
    case "category_prizes":
      return <CategoryPrizesField {...shared} value={settings.category_prizes} />;
    case "blinds":
      return (
        <ListField
          {...shared}
          value={value as BlindLevel[]}
          hint={t("blinds")}
          read={readBlinds}
          write={(list) => list.map(({ small, big }) => `${small}/${big}`).join(" ")}
          show={blindsText}
        />
      );
    case "three_stack": {
      const loss = 3 * (settings.play?.stack ?? 0);
      return (
        <CheckField
          {...shared}
          value={!!value}
          onChange={(on) => onChange(on ? { loss, gap: loss, wait: true } : undefined)}
        />
      );
    }
    case "phones":
      return <PhonesField {...shared} settings={settings} onChange={change} />;
    case "tie_breaks":
      return (
        <SelectField
          {...shared}
          value={[...new Set([...(value as string[]), "table"])].join(" ")}
          onChange={(order) => onChange(order.split(" "))}
          options={TIE_BREAK_ORDERS.map((order) => [order, order.split(" ").map(nameOf).join(" → ")] as const)}
        />
      );
  }
}

function PhonesField({ settings, onChange, ...field }: Omit<SettingFieldProps, "setting"> & { label: string }) {
  const defaults = phoneDefaults(usePresets().data);
  const toggle = (on: boolean) => onChange({ ...settings, phones: on ? defaults : undefined, deck_sessions: [] });
  return <CheckField {...field} value={!!settings.phones} disabled={!defaults} onChange={toggle} />;
}

export function LimitField(props: {
  label: string;
  hint?: string;
  value?: number;
  onChange: (limit?: number) => void;
}) {
  return (
    <Field label={props.label} hint={props.hint ?? t("noLimit")}>
      {(attributes) => (
        <input
          {...attributes}
          type="number"
          min={0}
          value={props.value ?? ""}
          onInput={({ currentTarget: { value } }) => props.onChange(value === "" ? undefined : Number(value))}
        />
      )}
    </Field>
  );
}
