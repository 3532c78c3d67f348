import type { Event, EventDetails, TimetableItem } from "../../api/generated/events";
import { audience, Button, Panel, TextField, words } from "../../ui";
import { fromWallClock, toWallClock } from "../parts/zonedTime";
import { sessionTitle, term } from "../wording/terms";
import { DetailFields } from "./DetailFields";
import { useDraft } from "./draft";
import { StepForm, type StepProps, saveParts } from "./StepForm";

const t = words({
  starts: ["When each session starts, at the venue", "各场开始时间（场地当地时间）"],
  length: ["About {minutes} minutes", "约 {minutes} 分钟"],
  fill: ["Fill in the rest, with {minutes}-minute breaks", "自动填写其余场次（间隔 {minutes} 分钟）"],
  handedDown: [
    "The qualifiers and finals follow, unless they have a name or venue of their own. One that has finished keeps its time zone.",
    "各预选赛和决赛随之更改，另设了名称或场地的除外。已结束的比赛保持原时区。",
  ],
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

/** With its time as wall-clock text, which stays as it is when the zone changes. */
type Item = TimetableItem & { at: string };
type Details = Omit<EventDetails, "timetable"> & { timetable: Item[] };

const blank = (session: number): Item => ({ session, title: "", starts_at_ms: 0, at: "" });

const forForm = (details: EventDetails): Details => ({
  ...details,
  timetable: details.timetable.map((item) => ({ ...item, at: toWallClock(item.starts_at_ms, details.time_zone) })),
});

function forServer({ details }: { details: Details }) {
  const { time_zone } = details;
  const timetable = details.timetable
    .filter((item) => !Number.isNaN(Date.parse(`${item.at}Z`)))
    .map(({ at, ...item }) =>
      toWallClock(item.starts_at_ms, time_zone) === at ? item : { ...item, starts_at_ms: fromWallClock(at, time_zone) },
    );
  return { details: { ...details, timetable } };
}

export function TimetableStep(props: StepProps) {
  const { event_id, format } = props.event;
  const draft = useDraft(props.event, { details: forForm(props.event.details as EventDetails) });
  const { details } = draft.value;
  const field = (name: string) => draft.field<string>(`details.${name}`);
  const sessions = details.timetable.filter((item) => item.session);
  const others = details.timetable.filter((item) => !item.session);
  const starts: Starts = Object.fromEntries(sessions.map((item) => [item.session, item.at]));
  const setOthers = (items: Item[]) => draft.set("details.timetable", [...sessions, ...items]);
  const setStarts = (times: Starts) => {
    const itemOf = (session: number) => sessions.find((item) => item.session === session) ?? blank(session);
    const items = Object.entries(times).map(([session, at]) => ({ ...itemOf(Number(session)), at }));
    draft.set("details.timetable", [...items, ...others]);
  };
  const hasSessions = format === "duplicate";
  const save = (reason: string) => saveParts(event_id, forServer(draft.value), forServer(draft.basis), reason);
  const change = (index: number, part: object) =>
    setOthers(others.map((item, at) => (at === index ? { ...item, ...part } : item)));
  return (
    <StepForm {...props} draft={draft} save={save}>
      <Panel>
        <DetailFields field={field} />
        {format === "meet" && <small>{t("handedDown")}</small>}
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
          <fieldset key={index} class="thirds" aria-label={t("other")}>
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
            <div class="row">
              <Button onClick={() => setOthers(others.filter((other) => other !== item))}>{term("remove")}</Button>
            </div>
          </fieldset>
        ))}
        <div class="row">
          {hasSessions && (
            <Button disabled={!starts[1]} onClick={() => setStarts(filled(props.event, starts, details.time_zone))}>
              {t("fill", { minutes: BREAK_MINUTES })}
            </Button>
          )}
          <Button onClick={() => setOthers([...others, blank(0)])}>{t("add")}</Button>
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
