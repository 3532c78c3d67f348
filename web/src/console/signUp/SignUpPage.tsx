import { useState } from "preact/hooks";
import { call, download } from "../../api";
import { type Event, getConditions } from "../../api/generated/events";
import type { SignUpSummary } from "../../api/generated/sign_up_settings";
import { downloadSignUps, getSignUpContact, type SignUpMark } from "../../api/generated/sign_ups";
import { describeSignUp } from "../../signUp/summary";
import {
  ActionButton,
  Button,
  Form,
  LinkBox,
  Loaded,
  Notice,
  Panel,
  SelectField,
  useLoad,
  useNow,
  words,
} from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink, reachable } from "../parts/addresses";
import { AskButton, DialogButton } from "../parts/forms";
import { isMeet } from "../parts/kinds";
import { LongTable } from "../parts/LongTable";
import { venueTime } from "../parts/zonedTime";
import { ClearForm, Clearings } from "./Clearing";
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
  usePeople,
  Who,
} from "./people";
import { SignUpSettingsForm } from "./SignUpSettingsForm";
import "./signUp.css";

const t = words({
  title: ["Sign-up", "网上报名"],
  intro: [
    "Let players enter themselves, from the event’s public page or a link that you send.",
    "让选手通过赛事主页或你发送的链接自行报名。",
  ],
  conditions: [
    "Players accept the conditions of contest as they sign up, so approve those first.",
    "选手报名时须接受竞赛规程，请先批准规程。",
  ],
  toConditions: ["Conditions of contest", "竞赛规程"],
  settings: ["Dates and places", "时间与名额"],
  send: ["Send the link", "发送链接"],
  link: ["The sign-up form", "报名表链接"],
  people: ["Players", "选手"],
  nobody: ["Nobody yet.", "还没有人。"],
  name: ["Name", "姓名"],
  status: ["Status", "状态"],
  paid: ["Paid", "缴费"],
  actions: ["Actions", "操作"],
  show: ["Show", "显示"],
  all: ["Everyone ({count})", "全部（{count}）"],
  awaiting: ["Awaiting approval ({count})", "待批准（{count}）"],
  placed: ["With a place ({count})", "已有名额（{count}）"],
  waiting: ["Waiting list ({count})", "候补（{count}）"],
  unpaid: ["With a place, not paid ({count})", "已有名额但未缴费（{count}）"],
  doubles: ["Likely duplicates ({count})", "疑似重复（{count}）"],
  approve: ["Approve", "批准"],
  decline: ["Decline", "拒绝"],
  declineHint: [
    "{name} is told on their page, and their place goes to the first on the waiting list.",
    "{name} 的页面会显示未获批准，其名额由第一位候补递补。",
  ],
  place: ["Give a place", "给予名额"],
  details: ["Details", "详情"],
  consent: [
    "Signed up on {time}, and accepted edition {edition} of the conditions.",
    "{time} 报名，已接受第 {edition} 版竞赛规程。",
  ],
  noContact: ["No contact details.", "没有联系方式。"],
  toApprove: ["{count} {count|awaits|await} your approval.", "{count} 人等待你批准。"],
  approveMembers: ["Approve the {count} who match a member", "批准与会员信息相符的 {count} 人"],
  approveMembersHint: [
    "Each gave a member’s number and name, and nobody else did. Anyone can know those, so check at the desk if it matters.",
    "他们填写的编号和姓名与会员相符，且没有重复。但这些信息任何人都可能知道，必要时请在签到时核对。",
  ],
  approveAll: ["Approve all {count}", "全部批准（{count} 人）"],
  toEnter: [
    "{count} {count|has a place|have places}, and will come on the entry list when approved, paid or checked in.",
    "{count} 人已有名额，批准、缴费或签到后即列入参赛名单。",
  ],
  enterAll: ["Put them on the entry list now", "现在就列入名单"],
  vouchHint: [
    "Clear any junk first: afterwards these {count} can only be declined one by one.",
    "请先清除虚假报名：此后这 {count} 人只能逐个拒绝。",
  ],
  download: ["Download", "下载"],
  clear: ["Clear junk", "清除虚假报名"],
});

const FILTERS = {
  all: () => true,
  awaiting: (one: Person) => one.status === "awaiting_approval",
  placed: (one: Person) => one.status === "in",
  waiting: (one: Person) => one.status === "waiting",
  unpaid: (one: Person) => one.status === "in" && !one.paid,
  doubles: (one: Person) => one.likely_double,
};
type Filter = keyof typeof FILTERS;

interface ListProps {
  event: Event;
  listed: People;
  reload: () => void;
}

const knownCategories = ({ people }: People) => [...new Set(people.flatMap((one) => one.categories))];

function Start({ event, listed, reload }: ListProps) {
  const conditions = useLoad(() => call(getConditions, { event_id: event.event_id }), []);
  const approve = <Button href={eventLink(event.event_id, "setup/conditions")}>{t("toConditions")}</Button>;
  return (
    <Panel title={t("title")}>
      <p>{t("intro")}</p>
      <Loaded load={conditions}>
        {({ published }) =>
          published ? (
            <SignUpSettingsForm event={event} knownCategories={knownCategories(listed)} onDone={reload} />
          ) : (
            <Notice actions={approve}>{t("conditions")}</Notice>
          )
        }
      </Loaded>
    </Panel>
  );
}

function State({ event, summary, reload }: Omit<ListProps, "listed"> & { summary: SignUpSummary }) {
  const { title, facts } = describeSignUp(summary, event.details?.time_zone ?? "", useNow());
  const actions = (
    <>
      <DialogButton label={t("settings")} wide>
        {(close) => (
          <SignUpSettingsForm
            event={event}
            held={summary.settings}
            knownCategories={[]}
            onDone={() => [close(), reload()]}
          />
        )}
      </DialogButton>
      <DialogButton label={t("send")}>{() => <LinkBox label={t("link")} url={reachable(summary.url)} />}</DialogButton>
    </>
  );
  return (
    <Panel title={title} actions={actions}>
      {facts && <p>{facts}</p>}
    </Panel>
  );
}

function AllAtOnce({ event, listed: { people, can_draw }, reload }: ListProps) {
  const awaiting = people.filter(FILTERS.awaiting);
  const members = awaiting.filter((one) => ["matches", "proven"].includes(one.claim) && !one.likely_double);
  const placed = can_draw || isMeet(event) ? people.filter((one) => one.status === "in" && !one.entered) : [];
  const button = (label: "approveMembers" | "approveAll" | "enterAll", as: SignUpMark, chosen: Person[]) =>
    chosen.length > 0 && (
      <MarkAll
        label={t(label, { count: chosen.length })}
        hint={(count) => t(label === "approveMembers" ? "approveMembersHint" : "vouchHint", { count })}
        chosen={chosen}
        act={(seen) => mark(event, as, seen).then(reload)}
      />
    );
  return (
    <>
      {awaiting.length > 0 && (
        <Notice
          tone="warning"
          actions={[button("approveMembers", "approved", members), button("approveAll", "approved", awaiting)]}
        >
          {t("toApprove", { count: awaiting.length })}
        </Notice>
      )}
      {placed.length > 0 && (
        <Notice actions={button("enterAll", "entered", placed)}>{t("toEnter", { count: placed.length })}</Notice>
      )}
    </>
  );
}

interface MarkAllProps {
  label: string;
  hint: (count: number) => string;
  chosen: Person[];
  act: (seen: Person[]) => Promise<unknown>;
}

const MarkAll = (props: MarkAllProps) => (
  <DialogButton label={props.label}>{(close) => <MarkAllForm {...props} close={close} />}</DialogButton>
);

/** For those who were there when it opened, and not for whoever signs up meanwhile. */
function MarkAllForm({ close, ...props }: MarkAllProps & { close: () => void }) {
  const [{ label, hint, chosen, act }] = useState(props);
  return (
    <Form onSubmit={() => act(chosen).then(close)} submitLabel={label}>
      <p>{hint(chosen.length)}</p>
    </Form>
  );
}

function Details({ event, person }: { event: Event; person: Person }) {
  const load = useLoad(() => call(getSignUpContact, { event_id: event.event_id, player_id: person.player_id }), []);
  const time = venueTime(person.signed_up_at_ms, event.details?.time_zone);
  return (
    <>
      <p>{t("consent", { time, edition: person.conditions_edition })}</p>
      <Loaded load={load}>
        {({ contact }) => <p>{[contact?.email, contact?.phone].filter(Boolean).join(" · ") || t("noContact")}</p>}
      </Loaded>
    </>
  );
}

function Actions(props: PersonProps & { person: Person }) {
  const { event, person, reload } = props;
  const { status, entered, name } = person;
  if (!person.signed_up_at_ms) return null;
  const isUndecided = status === "awaiting_approval" || (status === "declined" && !entered);
  return (
    <div class="row">
      {isUndecided && <MarkButton {...props} as="approved" label={t("approve")} isMain={status !== "declined"} />}
      {!isUndecided && status !== "in" && status !== "reserve" && (
        <MarkButton {...props} as="entered" label={t("place")} />
      )}
      {isActive(person) && (
        <AskButton
          size="small"
          label={t("decline")}
          ask={false}
          explanation={t("declineHint", { name })}
          onSubmit={() => mark(event, "declined", [person])}
          onDone={reload}
        />
      )}
      <DialogButton size="small" label={t("details")} title={name}>
        {() => <Details event={event} person={person} />}
      </DialogButton>
    </div>
  );
}

function List({ event, listed, reload }: ListProps) {
  const [filter, setFilter] = useState<Filter>("all");
  const { people } = listed;
  const options = (Object.keys(FILTERS) as Filter[]).map(
    (name) => [name, t(name, { count: people.filter(FILTERS[name]).length })] as const,
  );
  const actions = (
    <>
      <ActionButton onClick={() => download(downloadSignUps, { event_id: event.event_id })}>
        {t("download")}
      </ActionButton>
      <DialogButton label={t("clear")} wide>
        {(close) => <ClearForm event={event} people={people} onDone={() => [close(), reload()]} />}
      </DialogButton>
    </>
  );
  return (
    <Panel title={t("people")} actions={actions}>
      <div class="short-field">
        <SelectField label={t("show")} options={options} value={filter} onChange={setFilter} />
      </div>
      <LongTable
        label={t("people")}
        rows={people.filter(FILTERS[filter])}
        rowKey={(one) => one.player_id}
        searchText={searchText}
        empty={t("nobody")}
        columns={[
          { title: t("name"), cell: (person) => <Who person={person} /> },
          { title: t("status"), cell: (person) => <Status of={person} /> },
          { title: t("paid"), cell: (person) => <PaidButton {...{ event, person, reload }} /> },
          { title: t("actions"), cell: (person) => <Actions {...{ event, person, reload }} /> },
        ]}
      />
    </Panel>
  );
}

export function SignUpPage({ event }: EventProps) {
  const load = usePeople(event);
  return (
    <Loaded load={load}>
      {(listed) => {
        const props = { event, listed, reload: load.reload };
        if (!listed.sign_up) return <Start {...props} />;
        return (
          <>
            <State {...props} summary={listed.sign_up} />
            <AllAtOnce {...props} />
            <List {...props} />
            <Clearings {...props} />
          </>
        );
      }}
    </Loaded>
  );
}
