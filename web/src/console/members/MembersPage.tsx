import { useState } from "preact/hooks";
import { call, download } from "../../api";
import {
  downloadMembers,
  type ListMembersResponse,
  type LoadMembersResponse,
  listMembers,
  type Member,
  reviewRegister,
} from "../../api/generated/members";
import {
  ActionButton,
  type Column,
  DataTable,
  Loaded,
  Notice,
  navigate,
  Panel,
  PlayerName,
  useLoad,
  words,
} from "../../ui";
import { useQuery } from "../parts/addresses";
import { Choices, Frame, useAccount } from "../parts/Frame";
import { useReloading } from "../parts/following";
import { DialogButton } from "../parts/forms";
import { Pager } from "../parts/LongTable";
import { term } from "../wording/terms";
import { History } from "./History";
import { MemberForm } from "./MemberForm";
import { MemberImport } from "./MemberImport";
import { MemberName, memberPath } from "./MemberLine";
import { SearchField } from "./MemberSearch";
import { NamesakeGroups, UnmatchedEvents } from "./Review";
import { memberTerm } from "./wording";

const t = words({
  load: ["Load a list", "导入名单"],
  add: ["Add a member", "添加会员"],
  download: ["Download", "下载"],
  all: ["All members ({count})", "全部会员（{count}）"],
  namesakes: ["Likely duplicates ({count})", "疑似重复（{count}）"],
  events: ["Events to match ({count})", "待关联的赛事（{count}）"],
  loaded: ["{added} added, {updated} changed.", "已添加 {added} 人，修改 {updated} 人。"],
  empty: [
    "A register lets you know a player from one event to the next, for member numbers in results and for season rankings. Load your list, or make members of an event’s players. Events also work without one.",
    "有了会员名册，就能在各项赛事中认出同一名选手，用于在成绩中显示会员号和计算赛季排名。可以导入名单，也可以把某项赛事的选手登记为会员。没有名册也可以办赛。",
  ],
});

const PAGE = 50;
// The server gives no more.
const MOST_GROUPS = 100;

/** The view, the search and the page are in the address, so that coming back from a member finds them. */
function usePlace() {
  const query = useQuery();
  const place = {
    view: query.get("view") ?? "",
    query: query.get("query") ?? "",
    offset: Math.max(0, Number.parseInt(query.get("offset") ?? "", 10) || 0),
  };
  const go = (to: Partial<typeof place>) => {
    const parts = Object.entries(to).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    navigate(`/members?${new URLSearchParams(parts)}`, { replace: true });
  };
  return { ...place, go };
}

export function MembersPage() {
  const { federation_id } = useAccount();
  const { view, query, offset, go } = usePlace();
  const [loaded, setLoaded] = useState<LoadMembersResponse>();
  const listed = useReloading(
    `${offset} ${query}`,
    useLoad(() => call(listMembers, { federation_id, query, offset, limit: PAGE }), []),
  );
  const review = useLoad(() => call(reviewRegister, { federation_id }), []);
  const size = listed.data?.register_size ?? 0;
  const actions = (
    <>
      {size > 0 && (
        <ActionButton onClick={() => download(downloadMembers, { federation_id })}>{t("download")}</ActionButton>
      )}
      <DialogButton label={t("add")}>
        {() => <MemberForm onDone={(member) => member && navigate(memberPath(member))} />}
      </DialogButton>
      <DialogButton label={t("load")} kind={size ? "plain" : "primary"} wide>
        {(close) => (
          <MemberImport
            onDone={(outcome) => {
              close();
              setLoaded(outcome);
              listed.reload();
              review.reload();
            }}
          />
        )}
      </DialogButton>
    </>
  );
  const groups = review.data?.namesakes.length;
  const views = [
    ["", t("all", { count: size })],
    ["namesakes", t("namesakes", { count: groups === MOST_GROUPS ? `${groups}+` : (groups ?? "…") })],
    ["events", t("events", { count: review.data?.events.length ?? "…" })],
    ["history", memberTerm("history")],
  ] as const;
  return (
    <Frame title={memberTerm("members")} actions={actions}>
      {loaded && <Notice tone="good">{t("loaded", { added: loaded.added, updated: loaded.updated })}</Notice>}
      <Choices value={view} onChange={(view) => go({ view })} options={views} />
      {view === "namesakes" ? (
        <Loaded load={review}>{({ namesakes }) => <NamesakeGroups groups={namesakes} reload={review.reload} />}</Loaded>
      ) : view === "events" ? (
        <Loaded load={review}>{({ events }) => <UnmatchedEvents events={events} />}</Loaded>
      ) : view === "history" ? (
        <History news={loaded} />
      ) : (
        <Panel>
          {size > 0 && <SearchField initial={query} onSearch={(query) => go({ query })} />}
          <Loaded load={listed}>{(found) => <Members {...found} />}</Loaded>
          <Pager
            offset={offset}
            size={PAGE}
            total={listed.data?.total ?? 0}
            onChange={(offset) => go({ query, offset })}
          />
        </Panel>
      )}
    </Frame>
  );
}

function Members({ members, register_size }: ListMembersResponse) {
  if (!register_size) return <p>{t("empty")}</p>;
  const columns: Column<Member>[] = [
    {
      title: term("name"),
      cell: (row) => (
        <div class="prose-cell">
          <MemberName member={row} linked />
        </div>
      ),
    },
    { title: memberTerm("number"), cell: (row) => <PlayerName name={row.number} /> },
    { title: memberTerm("club"), cell: (row) => <PlayerName name={row.club} /> },
    { title: term("categories"), cell: (row) => <PlayerName name={row.categories.join(", ")} /> },
    { title: memberTerm("events"), cell: (row) => row.events, numeric: true },
  ];
  return (
    <DataTable
      label={memberTerm("members")}
      rows={members}
      rowKey={(row) => row.member_id}
      columns={columns}
      empty={memberTerm("nobody")}
    />
  );
}
