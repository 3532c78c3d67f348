import { useState } from "preact/hooks";
import { call } from "../../api";
import { getContact, getMember, listMembers, type Member, mergeMembers } from "../../api/generated/members";
import { Button, DataTable, Form, Loaded, Notice, useLoad, words } from "../../ui";
import { useAccount } from "../parts/Frame";
import { RadioCards, ReasonField } from "../parts/forms";
import { term } from "../wording/terms";
import { eventDate, nameAndNumber } from "./MemberLine";
import { MemberSearch } from "./MemberSearch";
import { memberTerm } from "./wording";

const t = words({
  first: ["Choose one of the two who may be the same person.", "请选择可能是同一人的两名会员中的一名。"],
  second: ["Who may be the same person as {member}?", "谁可能与 {member} 是同一人？"],
  comparison: ["The two members", "两名会员"],
  detail: ["Detail", "项目"],
  more: ["and {count} more", "另有 {count} 项"],
  together: [
    "Both are entered in {event}, so they are two people. If that is a slip, unlink one of them there first.",
    "两人都报名了 {event}，因此不是同一人。如属误关联，请先在该赛事中取消其中一人的关联。",
  ],
  stays: ["Who stays?", "保留哪一位？"],
  effect: [
    "The events of {duplicate} go to {member}, and the old number leads there. Season rankings count them as one. You can split them again.",
    "{duplicate} 的赛事将归入 {member}，原会员号也会指向后者，赛季排名按同一人计算。之后可以重新拆分。",
  ],
  hidden: [
    "One of them is hidden from public pages, so the merged member is too.",
    "其中一人已在公开页面隐藏，合并后的会员也将隐藏。",
  ],
  reasonHint: [
    "It stays in the register’s history, so give no contact details.",
    "会留在名册的变更记录中，请勿填写联系方式。",
  ],
  merge: ["Merge them", "确认合并"],
  other: ["Choose another", "另选一位"],
});

const FOUND = 20;
const EVENTS_SHOWN = 5;

export const reasonHint = () => t("reasonHint");

interface MergeProps {
  /** What to search for at first. */
  name: string;
  /** None, one or both of the two. */
  chosen: Member[];
  onDone: (stays: Member) => void;
}

export function Merge({ name, onDone, ...props }: MergeProps) {
  const { federation_id } = useAccount();
  const [chosen, setChosen] = useState(props.chosen);
  const [first, second] = chosen;
  if (first && second) return <Comparison pair={chosen} onBack={() => setChosen([first])} onDone={onDone} />;
  const find = async (query: string) => {
    const { members } = await call(listMembers, { federation_id, query, limit: FOUND });
    return members.filter((member) => member.member_id !== first?.member_id);
  };
  return (
    <>
      <p>{first ? t("second", { member: nameAndNumber(first) }) : t("first")}</p>
      <MemberSearch key={first?.member_id} initial={name} find={find} onChoose={(one) => setChosen([...chosen, one])} />
    </>
  );
}

async function detailsOf(federation_id: string, chosen: Member) {
  const request = { federation_id, member_id: chosen.member_id };
  const [{ member = chosen, events }, { contact }] = await Promise.all([
    call(getMember, request),
    call(getContact, request),
  ]);
  return { ...member, ...contact, entered: events.flatMap(({ event }) => (event ? [event] : [])) };
}

type Details = Awaited<ReturnType<typeof detailsOf>>;

function SideBySide({ pair }: { pair: Details[] }) {
  const eventNames = ({ entered }: Details) => [
    ...entered.slice(0, EVENTS_SHOWN).map((event) => `${event.name} (${eventDate(event)})`),
    ...(entered.length > EVENTS_SHOWN ? [t("more", { count: entered.length - EVENTS_SHOWN })] : []),
  ];
  const rows: [string, (one: Details) => string | undefined][] = [
    [memberTerm("club"), (one) => one.club],
    [term("categories"), (one) => one.categories.join(", ")],
    [memberTerm("email"), (one) => one.email],
    [memberTerm("phone"), (one) => one.phone],
    [memberTerm("hidden"), (one) => term(one.hidden ? "yes" : "no")],
    [memberTerm("events"), (one) => eventNames(one).join(" · ")],
  ];
  const sides = pair.map((one) => ({
    title: nameAndNumber(one),
    cell: ([, part]: (typeof rows)[number]) => <div class="prose-cell">{part(one) || "–"}</div>,
  }));
  return (
    <DataTable
      label={t("comparison")}
      rows={rows}
      columns={[{ title: t("detail"), cell: ([label]) => label }, ...sides]}
    />
  );
}

function Comparison({ pair, onBack, onDone }: { pair: Member[]; onBack: () => void; onDone: MergeProps["onDone"] }) {
  const { federation_id } = useAccount();
  const details = useLoad(() => Promise.all(pair.map((one) => detailsOf(federation_id, one))), []);
  const [staying, setStaying] = useState("");
  const [reason, setReason] = useState("");
  const form = (both: Details[]) => {
    const [member, duplicate] = both[1]?.member_id === staying ? [...both].reverse() : both;
    if (!member || !duplicate) return null;
    const shared = member.entered.find((event) => duplicate.entered.some((other) => other.event_id === event.event_id));
    const merge = async () => {
      await call(mergeMembers, {
        federation_id,
        member_id: member.member_id,
        duplicate_id: duplicate.member_id,
        reason,
      });
      onDone(member);
    };
    return (
      <Form
        onSubmit={merge}
        submitLabel={t("merge")}
        disabled={!!shared}
        actions={<Button onClick={onBack}>{t("other")}</Button>}
      >
        <SideBySide pair={both} />
        {shared ? (
          <Notice tone="warning">{t("together", { event: shared.name })}</Notice>
        ) : (
          <>
            <RadioCards
              legend={t("stays")}
              options={both.map((one) => ({ value: one.member_id, label: nameAndNumber(one), hint: one.club }))}
              value={member.member_id}
              onChange={setStaying}
            />
            <p>{t("effect", { member: nameAndNumber(member), duplicate: nameAndNumber(duplicate) })}</p>
            {member.hidden !== duplicate.hidden && <Notice>{t("hidden")}</Notice>}
            <ReasonField value={reason} onChange={setReason} hint={reasonHint()} optional />
          </>
        )}
      </Form>
    );
  };
  return <Loaded load={details}>{form}</Loaded>;
}
