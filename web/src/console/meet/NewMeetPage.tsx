import { useState } from "preact/hooks";
import { call } from "../../api";
import type { ContestSettings } from "../../api/generated/contest_settings";
import { createMeet, listContestPresets } from "../../api/generated/meets";
import { nameOfWord } from "../../meet/wording";
import { Button, CheckField, Form, Loaded, navigate, Panel, TextField, useLoad, words } from "../../ui";
import { eventPath } from "../parts/addresses";
import { Frame, useAccount } from "../parts/Frame";
import { useFields, useRequestId } from "../parts/forms";
import { ownTimeZone } from "../parts/zonedTime";
import { DetailFields } from "../setup/DetailFields";
import { term } from "../wording/terms";
import { HolidayFields } from "./setup/HolidayFields";
import { NO_DAYS } from "./setup/holidays";

const t = words({
  title: ["New mind-sports meet", "新建智力运动会"],
  disciplines: ["Disciplines, and the day of each final", "项目及各项决赛日期"],
  day: ["{discipline}: day of the final", "{discipline}决赛日期"],
  qualifiers: ["Each discipline has an online qualifier", "每个项目设网上预选赛"],
  noQualifiers: ["Without one, a final takes an entry list.", "不设预选赛时，决赛使用报名名单。"],
  first: ["The qualifiers’ first day", "预选赛开始日期"],
  last: ["The qualifiers’ last day", "预选赛结束日期"],
  isOnline: ["The qualifiers are played here, on the players’ own pages", "预选赛在本平台进行，选手在自己的页面上对局"],
  notOnline: [
    "Either way, results can come from a game client or a file.",
    "无论是否勾选，都可接收游戏平台或文件的结果。",
  ],
  later: [
    "Each qualifier and final has its own set-up, for windows, blinds and time controls.",
    "计分时段、盲注和用时等，可在各预选赛和决赛的设置中修改。",
  ],
  private: ["Keep it off the public site for now", "暂不在公开网站上显示"],
  submit: ["Create the meet", "创建运动会"],
});

export function NewMeetButton() {
  return <Button href="#/new-meet">{t("title")}</Button>;
}

export function NewMeetPage() {
  const load = useLoad(() => call(listContestPresets, {}), []);
  return (
    <Frame title={t("title")}>
      <Panel>
        <Loaded load={load}>{({ presets }) => <NewMeet presets={presets} />}</Loaded>
      </Panel>
    </Frame>
  );
}

function NewMeet({ presets }: { presets: ContestSettings[] }) {
  const { federation_id } = useAccount();
  const request_id = useRequestId();
  const { first_date = "", last_date = "" } = presets.find((one) => one.qualifier)?.qualifier ?? {};
  const [details, detail] = useFields({ name: "", venue: "", time_zone: ownTimeZone() });
  const [dates, date] = useFields({ first_date, last_date });
  const [{ hasQualifiers, isOnline, isPrivate, rehearsal }, field] = useFields({
    hasQualifiers: true,
    isOnline: true,
    isPrivate: false,
    rehearsal: false,
  });
  const [daysOff, setDaysOff] = useState(NO_DAYS);
  const [awaitsHolidays, setAwaitsHolidays] = useState(false);
  const [days, setDays] = useState<Record<string, string>>({});
  const [leftOut, setLeftOut] = useState<Record<string, boolean>>({});
  const contests = presets
    .filter(({ discipline, qualifier }) => !leftOut[discipline] && (hasQualifiers || !qualifier))
    .map((one) =>
      one.qualifier
        ? {
            ...one,
            qualifier: { ...one.qualifier, ...dates, ...daysOff, online: isOnline ? one.qualifier.online : undefined },
          }
        : { ...one, day: { ...one.day, date: days[one.discipline] ?? "" } },
    );
  const submit = async () => {
    const publication = { private: isPrivate };
    const { meet } = await call(createMeet, { federation_id, request_id, details, publication, contests, rehearsal });
    if (meet?.event) navigate(eventPath(meet.event.event_id), { replace: true });
  };
  return (
    <Form onSubmit={submit} submitLabel={t("submit")} disabled={!contests.length || (hasQualifiers && awaitsHolidays)}>
      <DetailFields field={detail} />
      <fieldset class="stack">
        <legend>{t("disciplines")}</legend>
        <div class="grid meet-disciplines">
          {[...new Set(presets.map((one) => one.discipline))].map((discipline) => (
            <div key={discipline} class="field">
              <CheckField
                label={nameOfWord(discipline)}
                value={!leftOut[discipline]}
                onChange={(isIn) => setLeftOut({ ...leftOut, [discipline]: !isIn })}
              />
              <input
                type="date"
                aria-label={t("day", { discipline: nameOfWord(discipline) })}
                disabled={leftOut[discipline]}
                value={days[discipline] ?? ""}
                onInput={(typed) => setDays({ ...days, [discipline]: typed.currentTarget.value })}
              />
            </div>
          ))}
        </div>
      </fieldset>
      <CheckField label={t("qualifiers")} hint={t("noQualifiers")} {...field("hasQualifiers")} />
      {hasQualifiers && (
        <>
          <CheckField label={t("isOnline")} hint={t("notOnline")} {...field("isOnline")} />
          <div class="thirds">
            <TextField type="date" label={t("first")} {...date("first_date")} required />
            <TextField type="date" label={t("last")} {...date("last_date")} required />
          </div>
          <HolidayFields
            dates={dates}
            timeZone={details.time_zone}
            value={daysOff}
            onChange={setDaysOff}
            onWaiting={setAwaitsHolidays}
          />
        </>
      )}
      <small>{t("later")}</small>
      <div>
        <CheckField label={t("private")} {...field("isPrivate")} />
        <CheckField label={term("rehearsal")} {...field("rehearsal")} />
      </div>
    </Form>
  );
}
