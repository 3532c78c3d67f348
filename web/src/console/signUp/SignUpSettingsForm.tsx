import { useState } from "preact/hooks";
import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import type { SignUpSettings } from "../../api/generated/sign_up_settings";
import { setSignUp } from "../../api/generated/sign_ups";
import { CheckField, CountField, Form, labelFields, TextField, words } from "../../ui";
import { useFields } from "../parts/forms";
import { isMeet } from "../parts/kinds";
import { fromWallClock, toWallClock } from "../parts/zonedTime";

const t = words({
  enabled: ["Take sign-ups", "接受报名"],
  enabledHint: ["Turning it off takes nobody’s place away.", "关闭后，已报名的人不受影响。"],
  opens_at_ms: ["Opens", "开放时间"],
  opensHint: ["In {zone}. Empty for at once.", "以 {zone} 为准。留空则立即开放。"],
  closes_at_ms: ["Closes", "截止时间"],
  closesHint: ["Empty for the draw, or the end of a club night.", "留空则到抽签或俱乐部之夜结束为止。"],
  limit: ["Places", "名额"],
  limitHint: ["Players, counting those whom you enter. Empty for no limit.", "按人数计，含你录入的选手。留空则不限。"],
  waiting_list: ["Keep a waiting list", "名额满后接受候补"],
  needs_approval: ["I approve each sign-up", "每份报名须经我批准"],
  meetApprovalHint: ["Otherwise anyone who gets a place can play at once.", "否则任何人获得名额后即可直接对局。"],
  meetClosesHint: ["Empty for the end of the meet.", "留空则到运动会结束为止。"],
  members_only: ["Members only", "仅限会员"],
  membersHint: [
    "Members who use their own link are in at once. Others give a member number, and you approve them.",
    "使用会员专属链接的人直接获得名额。其他人须填写会员编号，由你批准。",
  ],
  categories: ["Categories that players can tick", "可供选手勾选的组别"],
  categoriesHint: ["With commas between, such as: Junior, Senior", "用逗号分隔，如：青年组，长者组"],
  save: ["Save", "保存"],
  start: ["Start sign-up", "开始报名"],
});

export const signUpLabel = (path: string) => (path.startsWith("sign_up.") ? t.find(path.slice(8)) : undefined);
labelFields(signUpLabel);

const MOST_PLACES = 6000;
const FIRST: SignUpSettings = {
  ...{ enabled: true, opens_at_ms: 0, closes_at_ms: 0, limit: 0 },
  ...{ waiting_list: true, needs_approval: false, members_only: false, categories: [] },
};

interface SettingsProps {
  event: Event;
  held?: SignUpSettings;
  /** Those that the entries have. */
  knownCategories: string[];
  onDone: () => void;
}

export function SignUpSettingsForm({ event, held, knownCategories, onDone }: SettingsProps) {
  const zone = event.details?.time_zone || "UTC";
  const [based_on] = useState(held);
  const first = based_on ?? { ...FIRST, categories: knownCategories };
  const shown = (atMs: number) => (atMs ? toWallClock(atMs, zone) : "");
  const [values, field] = useFields({
    ...first,
    opens_at_ms: shown(first.opens_at_ms),
    closes_at_ms: shown(first.closes_at_ms),
    categories: first.categories.join(", "),
  });
  const save = async () => {
    const [opens_at_ms, closes_at_ms] = [values.opens_at_ms, values.closes_at_ms].map((text) =>
      text ? fromWallClock(text, zone) : 0,
    );
    const categories = values.categories.split(/[,，、]/).flatMap((one) => one.trim() || []);
    const settings = { ...values, opens_at_ms, closes_at_ms, categories };
    await call(setSignUp, { event_id: event.event_id, settings, based_on: based_on ?? {} });
    onDone();
  };
  return (
    <Form onSubmit={save} submitLabel={t(based_on ? "save" : "start")}>
      {based_on && <CheckField label={t("enabled")} hint={t("enabledHint")} {...field("enabled")} />}
      <div class="thirds">
        <TextField
          type="datetime-local"
          label={t("opens_at_ms")}
          hint={t("opensHint", { zone })}
          {...field("opens_at_ms")}
        />
        <TextField
          type="datetime-local"
          label={t("closes_at_ms")}
          hint={t(isMeet(event) ? "meetClosesHint" : "closesHint")}
          {...field("closes_at_ms")}
        />
        <CountField label={t("limit")} hint={t("limitHint")} most={MOST_PLACES} {...field("limit")} />
      </div>
      <CheckField label={t("waiting_list")} {...field("waiting_list")} />
      <CheckField
        label={t("needs_approval")}
        hint={isMeet(event) ? t("meetApprovalHint") : undefined}
        {...field("needs_approval")}
      />
      <CheckField label={t("members_only")} hint={t("membersHint")} {...field("members_only")} />
      <TextField label={t("categories")} hint={t("categoriesHint")} {...field("categories")} />
    </Form>
  );
}
