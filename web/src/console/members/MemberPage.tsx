import { call } from "../../api";
import {
  type GetMemberResponse,
  getMember,
  type Member,
  type MemberEvent,
  removeMember,
  splitMember,
  updateMember,
} from "../../api/generated/members";
import {
  Button,
  type Column,
  Loaded,
  matchPath,
  Notice,
  navigate,
  Panel,
  PlayerName,
  useLoad,
  usePath,
  words,
} from "../../ui";
import { MEMBER_PANELS, type MemberProps } from "../extensions";
import { Frame, useAccount } from "../parts/Frame";
import { AskButton, DialogButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { nameOf, term } from "../wording/terms";
import { ContactPanel } from "./ContactPanel";
import { History } from "./History";
import { matchingLink } from "./MatchingOffer";
import { MemberForm } from "./MemberForm";
import { eventDate, MemberLine, memberPath, nameAndNumber } from "./MemberLine";
import { Merge, reasonHint } from "./Merge";
import { memberTerm } from "./wording";

const t = words({
  all: ["All members", "全部会员"],
  details: ["In the register", "名册信息"],
  edit: ["Edit", "修改"],
  hide: ["Hide from public pages", "在公开页面隐藏"],
  hiding: [
    "The name and number of {name} leave every public page, of past events too. Their results still count, and staff still see the name.",
    "{name} 的姓名和会员号将不再出现在任何公开页面上，包括以往的赛事。成绩照常计算，工作人员仍可看到姓名。",
  ],
  show: ["Show on public pages", "在公开页面显示"],
  showing: [
    "The name and number of {name} return to the public pages.",
    "{name} 的姓名和会员号将重新出现在公开页面上。",
  ],
  isHidden: ["This member’s name and number are on no public page.", "该会员的姓名和会员号不在任何公开页面显示。"],
  removing: [
    "For someone who was added by mistake: {name} leaves the register, and their contact details are erased.",
    "适用于误添加的会员：{name} 将从名册中删除，其联系方式也会清除。",
  ],
  noEvents: ["No entry is linked to this member yet.", "还没有关联到该会员的报名。"],
  event: ["Event", "赛事"],
  date: ["Date", "日期"],
  enteredAs: ["as {member}", "以 {member} 的身份"],
  duplicates: ["Duplicates and namesakes", "重复与同名"],
  merge: ["Merge with a duplicate", "与重复的会员合并"],
  merged: ["Merged into this member", "已并入该会员"],
  namesakes: ["Others of this name", "其他同名会员"],
  alone: ["Nobody else has this name.", "没有其他同名会员。"],
  split: ["Split off", "拆分"],
  splitting: [
    "{member} is a member of their own again, with their own number, events and contact details. Entries linked since the merge stay here.",
    "{member} 将恢复为独立会员，取回自己的会员号、赛事和联系方式。合并之后关联的报名仍留在这里。",
  ],
});

export function MemberPage() {
  const { federation_id } = useAccount();
  const member_id = matchPath("/members/:id", usePath())?.id;
  const found = useLoad(() => call(getMember, { federation_id, member_id }), [member_id]);
  const { member } = found.data ?? {};
  const props = member && { federationId: federation_id, member, reload: found.reload };
  return (
    <Frame title={member?.name ?? memberTerm("member")} actions={<Button href="#/members">{t("all")}</Button>}>
      <Loaded load={found}>
        {(data) =>
          props && (
            <div class="stack" key={member.member_id}>
              <div class="halves">
                <Details {...props} canRemove={!data.events.length && !data.duplicates.length} />
                <ContactPanel {...props} />
              </div>
              {MEMBER_PANELS.map((Further, index) => (
                <Further key={index} {...props} />
              ))}
              <Events {...data} />
              <Duplicates {...data} {...props} />
              <History memberId={member.member_id} news={data} />
            </div>
          )
        }
      </Loaded>
    </Frame>
  );
}

function Details({ federationId, member, reload, canRemove }: MemberProps & { canRemove: boolean }) {
  const about = { federation_id: federationId, member_id: member.member_id };
  const { name, hidden } = member;
  const facts = [
    [memberTerm("number"), member.number],
    [memberTerm("club"), member.club],
    [term("categories"), member.categories.join(", ")],
  ] as const;
  return (
    <Panel title={t("details")}>
      {facts.map(
        ([action, subject]) =>
          subject && (
            <p key={action} class="prose-cell">
              {term("about", { action, subject })}
            </p>
          ),
      )}
      {hidden && <Notice>{t("isHidden")}</Notice>}
      <div class="row">
        <DialogButton label={t("edit")}>
          {(close) => (
            <MemberForm
              member={member}
              onDone={() => {
                close();
                reload();
              }}
            />
          )}
        </DialogButton>
        <AskButton
          label={t(hidden ? "show" : "hide")}
          explanation={t(hidden ? "showing" : "hiding", { name })}
          ask={false}
          onSubmit={() => call(updateMember, { ...about, hidden: !hidden })}
          onDone={reload}
        />
        {canRemove && (
          <AskButton
            label={term("remove")}
            explanation={t("removing", { name })}
            ask={false}
            onSubmit={() => call(removeMember, about)}
            onDone={() => navigate("/members", { replace: true })}
          />
        )}
      </div>
    </Panel>
  );
}

function Events({ events, duplicates }: GetMemberResponse) {
  const title = ({ event, member_id }: MemberEvent) => {
    const duplicate = duplicates.find((one) => one.member_id === member_id);
    return (
      <div class="prose-cell">
        <a href={matchingLink(event?.event_id ?? "")}>
          <PlayerName name={event?.name ?? ""} wrap />
        </a>
        {duplicate && <small class="line">{t("enteredAs", { member: nameAndNumber(duplicate) })}</small>}
      </div>
    );
  };
  const columns: Column<MemberEvent>[] = [
    { title: t("event"), cell: title },
    { title: t("date"), cell: ({ event }) => event && eventDate(event) },
    { title: term("status"), cell: ({ event }) => event && nameOf(event.status) },
  ];
  return (
    <Panel title={memberTerm("events")}>
      <LongTable label={memberTerm("events")} rows={events} columns={columns} empty={t("noEvents")} />
    </Panel>
  );
}

function Duplicates({ federationId, member, reload, duplicates, namesakes }: GetMemberResponse & MemberProps) {
  const merged = (close: () => void) => (stays: Member) => {
    close();
    navigate(memberPath(stays), { replace: true });
    reload();
  };
  const merge = (
    <DialogButton label={t("merge")} wide>
      {(close) => <Merge name={member.name} chosen={[member]} onDone={merged(close)} />}
    </DialogButton>
  );
  const duplicate = (one: Member) => (
    <li key={one.member_id}>
      <MemberLine member={one} />
      <AskButton
        label={t("split")}
        size="small"
        explanation={t("splitting", { member: nameAndNumber(one) })}
        hint={reasonHint()}
        optional
        onSubmit={(reason) => call(splitMember, { federation_id: federationId, member_id: one.member_id, reason })}
        onDone={reload}
      />
    </li>
  );
  const namesake = (one: Member) => (
    <li key={one.member_id}>
      <MemberLine member={one} linked />
    </li>
  );
  return (
    <Panel title={t("duplicates")} actions={merge}>
      {duplicates.length > 0 && <h3>{t("merged")}</h3>}
      {duplicates.length > 0 && <ul class="items">{duplicates.map(duplicate)}</ul>}
      {namesakes.length > 0 && <h3>{t("namesakes")}</h3>}
      {namesakes.length > 0 && <ul class="items">{namesakes.map(namesake)}</ul>}
      {!duplicates.length && !namesakes.length && <p class="muted">{t("alone")}</p>}
    </Panel>
  );
}
