// The list that the Sign-up tab and the check-in desk share.
import { useRef } from "preact/hooks";
import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import {
  type ListedSignUp,
  type ListSignUpsResponse,
  listSignUps,
  markSignUps,
  type SignUpMark,
  type SignUpStanding,
} from "../../api/generated/sign_ups";
import { ActionButton, Badge, type Tone, useLoad, words } from "../../ui";
import { callWithConsent } from "../parts/consent";
import "./problems";

const t = words({
  awaiting_approval: ["Awaiting approval", "待批准"],
  waiting: ["Waiting: number {position}", "候补第 {position} 位"],
  in: ["Has a place", "已有名额"],
  entered: ["On the entry list", "已列入名单"],
  reserve: ["Reserve", "替补"],
  declined: ["Declined", "已拒绝"],
  withdrawn: ["Withdrawn", "已退出"],
  no_show: ["No-show", "未到场"],
  cleared: ["Cleared", "已清除"],
  unknown: ["No such member", "无此会员"],
  other_name: ["Another member’s number", "编号属于其他会员"],
  matches: ["Matches a member", "与会员信息相符"],
  proven: ["Member’s own link", "经会员链接确认"],
  double: ["Likely duplicate", "疑似重复"],
  paid: ["Paid", "已缴费"],
  markPaid: ["Mark paid", "标记已缴费"],
});

const REFRESH_MS = 2000;
const MARKS_AT_ONCE = 2000;
const TONES: Record<string, Tone> = { in: "good", awaiting_approval: "warning", waiting: "info" };

export type Person = Omit<ListedSignUp, "standing"> & SignUpStanding;
export type People = Omit<ListSignUpsResponse, "people"> & { people: Person[] };

export const isActive = ({ status }: SignUpStanding) =>
  ["awaiting_approval", "waiting", "in", "reserve"].includes(status);

export const searchText = (one: Person) => `${one.name} ${one.team} ${one.member_number}`;

/** It follows what other desks do. An answer that nothing has changed is only a few bytes. */
export function usePeople({ event_id }: Event) {
  const known = useRef<People | undefined>(undefined);
  const fetchPeople = async () => {
    const before = known.current;
    const listed = await call(listSignUps, { event_id, known_version: before?.version });
    if (listed.unchanged && before) return before;
    const people = listed.people.flatMap(({ standing, ...rest }) => (standing ? [{ ...rest, ...standing }] : []));
    known.current = { ...listed, people };
    return known.current;
  };
  return useLoad(fetchPeople, [event_id], REFRESH_MS);
}

export async function mark({ event_id }: Event, mark: SignUpMark, people: { player_id: string }[]) {
  const standings: SignUpStanding[] = [];
  for (let start = 0; start < people.length; start += MARKS_AT_ONCE) {
    const player_ids = people.slice(start, start + MARKS_AT_ONCE).map((one) => one.player_id);
    standings.push(...(await callWithConsent(markSignUps, { event_id, player_ids, mark })).standings);
  }
  return standings;
}

export function statusText({ status, entered, position }: SignUpStanding): string {
  return status === "unspecified" ? "" : t(status === "in" && entered ? "entered" : status, { position });
}

export const Status = ({ of }: { of: SignUpStanding }) => <Badge tone={TONES[of.status]}>{statusText(of)}</Badge>;

export function Who({ person }: { person: Person }) {
  const { name, team, member_number, categories, claim, likely_double } = person;
  const isSound = claim === "matches" || claim === "proven";
  return (
    <div class="sign-up-who">
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <span class="row">
        {[team, member_number, ...categories].filter(Boolean).map((part, at) => (
          <bdi key={at} class="muted">
            {part}
          </bdi>
        ))}
        {claim !== "unspecified" && <Badge tone={isSound ? "neutral" : "warning"}>{t(claim)}</Badge>}
        {likely_double && <Badge tone="warning">{t("double")}</Badge>}
      </span>
    </div>
  );
}

export interface PersonProps {
  event: Event;
  person: SignUpStanding;
  reload: () => void;
}

export function MarkButton(props: PersonProps & { as: SignUpMark; label: string; isMain?: boolean }) {
  const { event, person, reload, as, label, isMain } = props;
  return (
    <ActionButton
      size="small"
      kind={isMain ? "primary" : "plain"}
      onClick={() => mark(event, as, [person]).then(reload)}
    >
      {label}
    </ActionButton>
  );
}

export function PaidButton({ event, person, reload }: PersonProps) {
  const toggle = () => mark(event, person.paid ? "unpaid" : "paid", [person]).then(reload);
  return (
    <ActionButton size="small" pressed={person.paid} onClick={toggle}>
      {t(person.paid ? "paid" : "markPaid")}
    </ActionButton>
  );
}
