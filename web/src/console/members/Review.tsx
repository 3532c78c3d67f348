// What in the register may need a look.
import type { Member, ReviewRegisterResponse } from "../../api/generated/members";
import { Button, type Column, Panel, PlayerName, words } from "../../ui";
import { DialogButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";
import { matchingLink } from "./MatchingOffer";
import { eventDate, MemberLine } from "./MemberLine";
import { Merge } from "./Merge";
import { memberTerm } from "./wording";
import "./members.css";

const t = words({
  namesakes: [
    "These members share a name. Merge those who are one person, and leave namesakes as they are.",
    "以下会员同名。确为同一人的请合并；只是同名的无需处理。",
  ],
  noNamesakes: ["No likely duplicates.", "没有疑似重复的会员。"],
  compare: ["Compare", "比对"],
  events: [
    "A player’s results count for a member once the two are matched. That can be done at any time, also after the event.",
    "选手关联到会员后，其成绩才会记在该会员名下。随时都可以关联，赛后也可以。",
  ],
  noEvents: ["No event has players left to match.", "没有待关联选手的赛事。"],
  event: ["Event", "赛事"],
  date: ["Date", "日期"],
  unmatched: ["Players to match", "待关联选手"],
});

export function NamesakeGroups({ groups, reload }: { groups: { members: Member[] }[]; reload: () => void }) {
  const group = ({ members }: { members: Member[] }) => {
    const [first, second, third] = members;
    return (
      first && (
        <li key={first.member_id}>
          {members.map((member) => (
            <MemberLine key={member.member_id} member={member} linked />
          ))}
          <DialogButton label={t("compare")} size="small" wide>
            {(close) => (
              <Merge
                name={first.name}
                chosen={second && !third ? [first, second] : []}
                onDone={() => {
                  close();
                  reload();
                }}
              />
            )}
          </DialogButton>
        </li>
      )
    );
  };
  return (
    <Panel>
      <p class={groups.length ? undefined : "empty"}>{t(groups.length ? "namesakes" : "noNamesakes")}</p>
      {groups.length > 0 && <ul class="items namesake-groups">{groups.map(group)}</ul>}
    </Panel>
  );
}

export function UnmatchedEvents({ events }: Pick<ReviewRegisterResponse, "events">) {
  const rows = events.flatMap(({ event, unmatched }) => (event ? [{ ...event, unmatched }] : []));
  const columns: Column<(typeof rows)[number]>[] = [
    {
      title: t("event"),
      cell: (row) => (
        <div class="prose-cell">
          <PlayerName name={row.name} wrap />
        </div>
      ),
    },
    { title: t("date"), cell: eventDate },
    { title: t("unmatched"), cell: (row) => row.unmatched, numeric: true },
    {
      title: term("actions"),
      cell: (row) => (
        <Button size="small" class="nowrap" href={matchingLink(row.event_id)}>
          {memberTerm("match")}
        </Button>
      ),
    },
  ];
  return (
    <Panel>
      <p>{t("events")}</p>
      <LongTable
        label={memberTerm("events")}
        rows={rows}
        rowKey={(row) => row.event_id}
        searchText={(row) => row.name}
        columns={columns}
        empty={t("noEvents")}
      />
    </Panel>
  );
}
