import { useState } from "preact/hooks";
import type { Event, EventDetails } from "../../api/generated/events";
import { audience, Button, Panel, TextField, words } from "../../ui";
import { useFields } from "../parts/forms";
import { fromWallClock, toWallClock } from "../parts/zonedTime";
import { sessionTitle, term } from "../wording/terms";
import { DetailFields } from "./DetailFields";
import { StepForm, type StepProps } from "./StepForm";

const t = words({
  starts: ["When each session starts, at the venue", "各场开始时间（场地当地时间）"],
  length: ["About {minutes} minutes", "约 {minutes} 分钟"],
  fill: ["Fill in the rest, with {minutes}-minute breaks", "自动填写其余场次（间隔 {minutes} 分钟）"],
  other: ["Other items", "其他安排"],
  add: ["Add an item, such as lunch", "添加安排（如午餐）"],
  what: ["What", "事项"],
  when: ["When", "时间"],
  notes: ["Further conditions of contest", "竞赛规程的补充规定"],
  notesHint: ["Such as eligibility, dress or appeals.", "如参赛资格、着装、上诉等。"],
});

const BREAK_MINUTES = 20;

/** By session, as wall-clock text. */
type Starts = Record<number, string>;

function filled(event: Event, starts: Starts, timeZone: string): Starts {
  const all = { ...starts };
  for (const [index, { session }] of event.sessions.entries()) {
    const before = all[session - 1];
    const minutes = (event.sessions[index - 1]?.rules?.planned_minutes ?? 0) + BREAK_MINUTES;
    if (before)
      all[session] ||= toWallClock(fromWallClock(before, timeZone) + Math.ceil(minutes / 5) * 300_000, timeZone);
  }
  return all;
}

export function TimetableStep(props: StepProps) {
  const { timetable, ...given } = props.event.details as EventDetails;
  const [details, field] = useFields(given);
  const written = timetable.map((item) => ({ ...item, at: toWallClock(item.starts_at_ms, given.time_zone) }));
  const [starts, setStarts] = useState<Starts>(
    Object.fromEntries(written.filter((item) => item.session).map((item) => [item.session, item.at])),
  );
  const [others, setOthers] = useState(written.filter((item) => !item.session).map(({ title, at }) => ({ title, at })));
  const hasSessions = props.event.format === "duplicate";
  const changes = () => {
    const sessions = Object.entries(starts).map(([session, at]) => ({ session: Number(session), at }));
    const items = [...sessions, ...others].filter((item) => !Number.isNaN(Date.parse(`${item.at}Z`)));
    return {
      details: {
        ...details,
        timetable: items.map(({ at, ...item }) => ({ ...item, starts_at_ms: fromWallClock(at, details.time_zone) })),
      },
    };
  };
  const change = (index: number, part: object) =>
    setOthers(others.map((item, at) => (at === index ? { ...item, ...part } : item)));
  return (
    <StepForm {...props} changes={changes}>
      <Panel>
        <DetailFields field={field} />
      </Panel>
      <Panel title={t(hasSessions ? "starts" : "other")}>
        <div class="thirds">
          {props.event.sessions.map((one) => (
            <TextField
              key={one.session}
              type="datetime-local"
              label={sessionTitle(one)}
              hint={t("length", { minutes: one.rules?.planned_minutes ?? 0 })}
              value={starts[one.session] ?? ""}
              onChange={(at) => setStarts({ ...starts, [one.session]: at })}
            />
          ))}
        </div>
        {others.map((item, index) => (
          <fieldset key={index} class="thirds level" aria-label={t("other")}>
            <TextField
              label={t("what")}
              hint={audience("atOnce")}
              value={item.title}
              onChange={(title) => change(index, { title })}
              required
            />
            <TextField
              type="datetime-local"
              label={t("when")}
              value={item.at}
              onChange={(at) => change(index, { at })}
              required
            />
            <Button onClick={() => setOthers(others.filter((other) => other !== item))}>{term("remove")}</Button>
          </fieldset>
        ))}
        <div class="row">
          {hasSessions && (
            <Button disabled={!starts[1]} onClick={() => setStarts(filled(props.event, starts, details.time_zone))}>
              {t("fill", { minutes: BREAK_MINUTES })}
            </Button>
          )}
          <Button onClick={() => setOthers([...others, { title: "", at: "" }])}>{t("add")}</Button>
        </div>
      </Panel>
      <Panel>
        <TextField
          label={t("notes")}
          hint={`${t("notesHint")} ${audience("whenApproved")}`}
          rows={4}
          maxLength={10_000}
          {...field("notes")}
        />
      </Panel>
    </StepForm>
  );
}
