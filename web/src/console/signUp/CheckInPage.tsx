import { useEffect, useRef, useState } from "preact/hooks";
import type { Event } from "../../api/generated/events";
import { readCheckInCode } from "../../signUp/checkInCode";
import {
  ActionButton,
  CheckField,
  Field,
  Loaded,
  matches,
  matchPath,
  Notice,
  navigate,
  Panel,
  ProblemNotice,
  problemText,
  timeOfDay,
  usePath,
  words,
} from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventPath } from "../parts/addresses";
import { LongTable } from "../parts/LongTable";
import { DrawThoseWhoCame } from "./DrawThoseWhoCame";
import {
  isActive,
  MarkButton,
  mark,
  PaidButton,
  type People,
  type Person,
  type PersonProps,
  Status,
  searchText,
  statusText,
  usePeople,
  Who,
} from "./people";
import "./signUp.css";

const t = words({
  title: ["Check-in", "签到"],
  count: ["{here} of {expected} here", "已到 {here} / {expected} 人"],
  waitingHere: [", and {count} from the waiting list", "，另有 {count} 名候补到场"],
  find: ["Name, number or scanned code", "姓名、编号或扫描的签到码"],
  how: [
    "Type until one name is left, then press Enter. Or scan the player’s code, with a hand scanner or the camera of a phone that is signed in.",
    "只有一个结果时，按回车即可签到。可用扫码枪在此输入，也可用已登录的手机直接用相机扫码。",
  ],
  missing: ["Only those who are not here yet", "只看尚未到场的人"],
  name: ["Name", "姓名"],
  status: ["Status", "状态"],
  paid: ["Paid", "缴费"],
  checkIn: ["Check in", "签到"],
  undo: ["Undo", "撤销"],
  place: ["Give a place", "给予名额"],
  nobody: ["Nobody matches.", "没有符合的人。"],
  done: ["{name} is checked in", "{name} 已签到"],
  before: ["{name} had checked in already, at {time}", "{name} 已于 {time} 签到过"],
  sending: ["Checking {name} in…", "正在为 {name} 签到…"],
  failed: ["{name} is not checked in", "{name} 未能签到"],
  otherEvent: ["That code is for another event.", "这是其他赛事的签到码。"],
});

interface Arrival {
  player_id: string;
  /** When they had checked in before, or 0. */
  beforeMs: number;
  isSending?: boolean;
  error?: unknown;
}

function Buttons(props: PersonProps) {
  const { checked_in_at_ms, status, entered } = props.person;
  const lacksEntry = status !== "reserve" && !(status === "in" && entered);
  return (
    <>
      {checked_in_at_ms > 0 && lacksEntry && <MarkButton {...props} as="entered" label={t("place")} />}
      {checked_in_at_ms > 0 && <MarkButton {...props} as="not_checked_in" label={t("undo")} />}
    </>
  );
}

function Arrived({ beforeMs, ...props }: PersonProps & { person: Person; beforeMs: number }) {
  const { person } = props;
  const isFine = !beforeMs && ["in", "reserve"].includes(person.status) && !person.likely_double;
  return (
    <Notice
      tone={isFine ? "good" : "warning"}
      title={t(beforeMs ? "before" : "done", { name: person.name, time: timeOfDay(beforeMs) })}
      actions={[<PaidButton key="paid" {...props} />, <Buttons key="more" {...props} />]}
    >
      {[statusText(person), person.team, person.member_number].filter(Boolean).join(" · ")}
    </Notice>
  );
}

function LastArrival({
  arrival,
  person,
  ...props
}: Omit<PersonProps, "person"> & { arrival: Arrival; person?: Person }) {
  const { isSending, error, beforeMs } = arrival;
  if (!person) return <ProblemNotice error={error} />;
  if (isSending) return <Notice tone="neutral" title={t("sending", { name: person.name })} />;
  // The list decides, as a request whose answer was lost may have arrived.
  if (person.checked_in_at_ms) return <Arrived {...props} person={person} beforeMs={beforeMs} />;
  return error ? (
    <Notice tone="danger" title={t("failed", { name: person.name })}>
      {problemText(error)}
    </Notice>
  ) : null;
}

function countText({ people }: People): string {
  const expected = people.filter((one) => one.status === "in" || one.status === "reserve");
  const count = people.filter((one) => one.status === "waiting" && one.checked_in_at_ms).length;
  const here = expected.filter((one) => one.checked_in_at_ms).length;
  return t("count", { here, expected: expected.length }) + (count ? t("waitingHere", { count }) : "");
}

function Desk({ event, listed, reload }: { event: Event; listed: People; reload: () => void }) {
  const [typed, setTyped] = useState("");
  const [onlyMissing, setOnlyMissing] = useState(false);
  const [arrival, setArrival] = useState<Arrival>();
  const box = useRef<HTMLInputElement>(null);
  const find = (id?: string) => listed.people.find((one) => one.player_id === id);
  // Not through `useAction`, which would drop a code that is scanned while the last is under way.
  const checkIn = async (player_id: string) => {
    const who = { player_id, beforeMs: find(player_id)?.checked_in_at_ms ?? 0 };
    setArrival({ ...who, isSending: true });
    setTyped("");
    await mark(event, "checked_in", [who]).then(
      () => setArrival(who),
      (error) => setArrival({ ...who, error }),
    );
    reload();
  };
  useEffect(() => {
    // Ready for a hand scanner. On a phone it would bring the keyboard up.
    if (matchMedia("(pointer: fine)").matches) box.current?.focus({ preventScroll: true });
  }, [arrival]);
  const scanned = matchPath("/events/:event/check-in/:player", usePath())?.player;
  useEffect(() => {
    if (!scanned) return;
    navigate(eventPath(event.event_id, "check-in"), { replace: true });
    void checkIn(scanned);
  }, [scanned]);
  const fitting = (text: string) =>
    listed.people.filter((one) =>
      text.trim() ? matches(searchText(one), text) : !(onlyMissing && (one.checked_in_at_ms || !isActive(one))),
    );
  const submit = (pressed: SubmitEvent) => {
    pressed.preventDefault();
    // A scanner's Enter can come before the page has been drawn with its last letters.
    const text = box.current?.value ?? "";
    const code = readCheckInCode(text);
    // One who withdrew and signed up again is in the list twice.
    const found = fitting(text);
    const [only, second] = found.length > 1 ? found.filter((one) => one.status !== "withdrawn") : found;
    if (code && code.eventId !== event.event_id) {
      setTyped("");
      setArrival({ player_id: "", beforeMs: 0, error: new Error(t("otherEvent")) });
    } else if (code) void checkIn(code.playerId);
    else if (text.trim() && only && !second) void checkIn(only.player_id);
  };
  const action = (person: Person) => (
    <div class="row">
      {person.checked_in_at_ms > 0 ? (
        <span>✓ {timeOfDay(person.checked_in_at_ms)}</span>
      ) : (
        <ActionButton
          size="small"
          kind={isActive(person) ? "primary" : "plain"}
          onClick={() => checkIn(person.player_id)}
        >
          {t("checkIn")}
        </ActionButton>
      )}
      <Buttons {...{ event, person, reload }} />
    </div>
  );
  const draw = listed.can_draw && (
    <DrawThoseWhoCame event={event} disabled={!listed.people.some((one) => one.checked_in_at_ms)} />
  );
  return (
    <Panel title={countText(listed)} actions={draw}>
      <div class="last-arrival">
        {arrival && <LastArrival {...{ event, arrival, reload }} person={find(arrival.player_id)} />}
      </div>
      <form onSubmit={submit}>
        <Field label={t("find")} hint={t("how")}>
          {(attributes) => (
            <input
              {...attributes}
              ref={box}
              type="search"
              autocomplete="off"
              value={typed}
              onInput={(input) => setTyped(input.currentTarget.value)}
            />
          )}
        </Field>
      </form>
      <CheckField label={t("missing")} value={onlyMissing} onChange={setOnlyMissing} />
      <LongTable
        label={t("title")}
        rows={fitting(typed)}
        rowKey={(one) => one.player_id}
        empty={t("nobody")}
        columns={[
          { title: t("name"), cell: (person) => <Who person={person} /> },
          { title: t("title"), cell: action },
          { title: t("status"), cell: (person) => <Status of={person} /> },
          { title: t("paid"), cell: (person) => <PaidButton {...{ event, person, reload }} /> },
        ]}
      />
    </Panel>
  );
}

export function CheckInPage({ event }: EventProps) {
  const load = usePeople(event);
  return <Loaded load={load}>{(listed) => <Desk event={event} listed={listed} reload={load.reload} />}</Loaded>;
}
