import type { CategoryPrizes } from "../../api/generated/settings";
import { audience, Button, TextField, words } from "../../ui";
import { NumbersField } from "./ListField";

const t = words({
  category: ["Category", "组别"],
  prizes: ["Its prizes, from first place down", "该组别的奖金（从第一名起）"],
  prizesHint: ["One number a place. 0 is a place with no sum.", "每个名次一个数。0 表示只有名次、没有奖金。"],
  add: ["Add a category", "添加组别"],
  remove: ["Remove", "删除"],
  hint: [
    "Such as Junior. Players have categories on the entry list or in the register. These are won on top of the other prizes.",
    "如“青少年组”。选手的组别在报名名单或会员名册中填写。组别奖可与其他奖金兼得。",
  ],
});

interface Props {
  label: string;
  value: CategoryPrizes[];
  onChange: (value: CategoryPrizes[]) => void;
}

export function CategoryPrizesField({ label, value, onChange }: Props) {
  const change = (at: number, part: Partial<CategoryPrizes>) =>
    onChange(value.map((one, index) => (index === at ? { ...one, ...part } : one)));
  return (
    <fieldset class="stack category-prizes">
      <legend>{label}</legend>
      <small>{t("hint")}</small>
      {value.map((one, at) => (
        <div class="thirds" key={at}>
          <TextField
            label={t("category")}
            hint={audience("whenApproved")}
            value={one.category}
            maxLength={40}
            required
            onChange={(category) => change(at, { category })}
          />
          <NumbersField
            label={t("prizes")}
            hint={t("prizesHint")}
            value={one.prizes}
            onChange={(prizes) => change(at, { prizes })}
          />
          <Button size="small" onClick={() => onChange(value.filter((_, index) => index !== at))}>
            {t("remove")}
          </Button>
        </div>
      ))}
      <div>
        <Button size="small" onClick={() => onChange([...value, { category: "", prizes: [0] }])}>
          {t("add")}
        </Button>
      </div>
    </fieldset>
  );
}
