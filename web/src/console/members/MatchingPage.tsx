import { useState } from "preact/hooks";
import { call } from "../../api";
import {
  type ListMatchesResponse,
  type Match,
  type Suggestion,
  searchMembers,
  setMatches,
} from "../../api/generated/members";
import { ActionButton, Badge, Button, type Column, Loaded, Notice, Panel, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { Choices, Heading, useAccount } from "../parts/Frame";
import { AskButton, DialogButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";
import { type Choose, ConfirmAll, Entrant, entryDetails, NewMembers } from "./MatchingForms";
import { useMatches } from "./MatchingOffer";
import { MemberLine, nameAndNumber } from "./MemberLine";
import { MemberSearch } from "./MemberSearch";
import { memberTerm } from "./wording";
import "./members.css";

const t = words({
  entries: ["Back to the entries", "返回报名名单"],
  count: ["{linked} of {total} matched.", "共 {total} 人，已关联 {linked} 人。"],
  how: ["An entry with a member’s number and name is matched by itself.", "编号和姓名都与某会员一致的报名会自动关联。"],
  imported: [
    "This event came from another server, so its IDs may be another federation’s numbers. Nobody is matched unasked.",
    "本赛事来自另一台服务器，其中的编号可能是其他协会的会员号，因此不会自动关联。",
  ],
  confirmAll: ["Confirm {count} clear {count|match|matches}", "确认 {count} 条明确的关联"],
  addAll: ["Make {count} new {count|member|members}", "登记 {count} 名新会员"],
  open: ["Still to match", "待关联"],
  all: ["Everyone", "全部"],
  entry: ["Entry", "报名"],
  none: ["Nobody is entered yet.", "还没有人报名。"],
  done: ["Everyone is matched.", "所有选手都已关联。"],
  linked: ["Matched", "已关联"],
  byNumber: ["Matched by number", "已按会员号关联"],
  unknown: ["Nobody like them is in the register.", "名册中没有相似的会员。"],
  sameNumber: ["Same number", "会员号相同"],
  sameClub: ["Same club", "俱乐部相同"],
  otherName: ["Name differs", "姓名不同"],
  confirm: ["Confirm", "确认"],
  confirmOne: ["Confirm {member}", "确认 {member}"],
  search: ["Search", "查找"],
  add: ["New member", "新会员"],
  unlink: ["Unlink", "取消关联"],
  unlinking: [
    "This entry’s results no longer count for {member}. The entry stays, and you can match it again.",
    "这条报名的成绩将不再记在 {member} 名下。报名本身保留，之后可以重新关联。",
  ],
});

export function MatchingPage({ event }: EventProps) {
  const { event_id } = event;
  const listed = useMatches(event);
  // A refusal may mean that the page is behind, so it loads again then too.
  const choose: Choose = (choices, ids_are_numbers) =>
    call(setMatches, { event_id, choices, ids_are_numbers }).finally(listed.reload);
  return (
    <>
      <Heading title={memberTerm("match")}>
        <Button href={eventLink(event_id, "entries")}>{t("entries")}</Button>
      </Heading>
      <Loaded load={listed}>{(data) => <Matches {...data} eventId={event_id} choose={choose} />}</Loaded>
    </>
  );
}

const idOf = (match: Match) => match.entry?.player_id ?? "";

function Matches({ matches, imported, eventId, choose }: ListMatchesResponse & { eventId: string; choose: Choose }) {
  const open = matches.filter((match) => !match.member);
  const linkedIds = () => new Set(matches.filter((match) => match.member).map(idOf));
  // Those who are matched meanwhile stay in view: a slip shows, and no other row moves under the pointer.
  const [leftOut, setLeftOut] = useState(() => (open.length ? linkedIds() : undefined));
  const rows = matches.filter((match) => !match.member || !leftOut?.has(idOf(match)));
  const clear = open.filter((match) => match.unambiguous);
  const unknown = open.filter((match) => !match.suggestions.length);
  const columns: Column<Match>[] = [
    { title: t("entry"), cell: (match) => <Entrant match={match} /> },
    { title: memberTerm("member"), cell: (match) => <Candidates match={match} choose={choose} /> },
    { title: term("actions"), cell: (match) => <Actions match={match} eventId={eventId} choose={choose} /> },
  ];
  return (
    <Panel class="matches">
      {imported && open.length > 0 && <Notice>{t("imported")}</Notice>}
      <div class="row">
        <p class="grow">
          <strong>{t("count", { linked: matches.length - open.length, total: matches.length })}</strong>{" "}
          {!imported && t("how")}
        </p>
        {clear.length > 0 && (
          <DialogButton label={t("confirmAll", { count: clear.length })} kind="primary" wide>
            {(close) => <ConfirmAll matches={clear} choose={choose} onDone={close} />}
          </DialogButton>
        )}
        {unknown.length > 0 && (
          <DialogButton label={t("addAll", { count: unknown.length })} wide>
            {(close) => <NewMembers matches={unknown} choose={choose} onDone={close} />}
          </DialogButton>
        )}
      </div>
      <Choices
        value={!!leftOut}
        onChange={(onlyOpen) => setLeftOut(onlyOpen ? linkedIds() : undefined)}
        options={[
          [true, t("open")],
          [false, t("all")],
        ]}
      />
      <LongTable
        label={memberTerm("match")}
        rows={rows}
        rowKey={idOf}
        searchText={(match) => `${match.entry?.name} ${entryDetails(match)} ${match.member?.number ?? ""}`}
        columns={columns}
        empty={t(matches.length ? "done" : "none")}
      />
    </Panel>
  );
}

function Candidates({ match, choose }: { match: Match; choose: Choose }) {
  const { admin } = useAccount();
  if (match.member) {
    return (
      <div class="row">
        <MemberLine member={match.member} linked={admin} />
        <Badge tone="good">{t(match.by_number ? "byNumber" : "linked")}</Badge>
      </div>
    );
  }
  if (!match.suggestions.length) return <div class="muted prose-cell">{t("unknown")}</div>;
  const suggestion = ({ member, same_number, same_name, same_club }: Suggestion) =>
    member && (
      <li key={member.member_id}>
        <MemberLine member={member} linked={admin} />
        {same_number && <Badge tone="info">{t("sameNumber")}</Badge>}
        {same_club && <Badge tone="info">{t("sameClub")}</Badge>}
        {!same_name && <Badge tone="warning">{t("otherName")}</Badge>}
        <ActionButton
          size="small"
          label={t("confirmOne", { member: nameAndNumber(member) })}
          onClick={() => choose([{ player_id: idOf(match), member_id: member.member_id }])}
        >
          {t("confirm")}
        </ActionButton>
      </li>
    );
  return <ul class="items">{match.suggestions.map(suggestion)}</ul>;
}

function Actions({ match, eventId, choose }: { match: Match; eventId: string; choose: Choose }) {
  const [player_id, subject] = [idOf(match), match.entry?.name ?? ""];
  const about = (action: "search" | "add" | "unlink") =>
    ({ label: t(action), title: term("about", { action: t(action), subject }), size: "small" }) as const;
  const find = async (query: string) => (await call(searchMembers, { event_id: eventId, query })).members;
  return (
    <div class="row unbroken">
      <DialogButton {...about("search")}>
        {(close) => (
          <MemberSearch
            initial={subject}
            find={find}
            onChoose={({ member_id }) => choose([{ player_id, member_id }]).then(close)}
          />
        )}
      </DialogButton>
      {match.member ? (
        <AskButton
          {...about("unlink")}
          explanation={t("unlinking", { member: nameAndNumber(match.member) })}
          ask={false}
          onSubmit={() => choose([{ player_id, unlink: true }])}
        />
      ) : (
        <DialogButton {...about("add")}>
          {(close) => <NewMembers matches={[match]} choose={choose} onDone={close} />}
        </DialogButton>
      )}
    </div>
  );
}
