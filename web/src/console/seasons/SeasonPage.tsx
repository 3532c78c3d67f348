import { useRef, useState } from "preact/hooks";
import { call, download } from "../../api";
import {
  downloadSeasonRanking,
  type GetSeasonRankingResponse,
  type GetSeasonResponse,
  getCareer,
  getSeason,
  getSeasonRanking,
  removeSeason,
  type SeasonEvent,
} from "../../api/generated/seasons";
import { eventColumns } from "../../seasons/eventColumns";
import { HowItCounts } from "../../seasons/HowItCounts";
import { RankingTable } from "../../seasons/RankingTable";
import { Working } from "../../seasons/Working";
import { seasonWord } from "../../seasons/wording";
import {
  ActionButton,
  Badge,
  Button,
  Loaded,
  matchPath,
  Notice,
  navigate,
  Pager,
  Panel,
  TextField,
  useLoad,
  usePath,
  words,
} from "../../ui";
import { matchingLink } from "../members/MatchingOffer";
import { eventLink, publicLink } from "../parts/addresses";
import { Frame, useAccount } from "../parts/Frame";
import { AskButton, DialogButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { SeasonForm } from "./SeasonForm";

const t = words({
  edit: ["Edit", "修改"],
  remove: ["Remove", "删除"],
  removeHint: [
    "The season and its public ranking go. Its events and their results stay.",
    "赛季及其公开排名将被删除，各项赛事及其成绩保留。",
  ],
  public: ["Public ranking", "公开排名"],
  notes: ["Notes", "备注"],
  match: ["Match {count} {count|player|players}", "匹配 {count} 名选手"],
  unmatched: [
    "{count} {count|result belongs|results belong} to no member, and so {count|earns|earn} nothing. Match the players of the events below.",
    "有 {count} 项成绩尚未对应到会员，因此没有积分。请在下列赛事中匹配选手。",
  ],
  withheld: ["Not public", "未公开"],
  differs: [
    "The ranking here counts {count} {count|event|events} whose results are not public. The public ranking leaves {count|it|them} out.",
    "这里的排名计入了 {count} 项成绩未公开的赛事，公开的排名不含这些赛事。",
  ],
  noEvents: ["No event is chosen yet. Press Edit to choose some.", "还没有选择赛事，请点击“修改”。"],
  find: ["Find a name, number or club", "查找姓名、会员号或俱乐部"],
  xlsx: ["Download (Excel)", "下载（Excel）"],
});

const PAGE = 50;
const REFRESH_MS = 5_000;

interface At {
  federation_id: string;
  season_id: string;
}

export function SeasonPage() {
  const at = { federation_id: useAccount().federation_id, season_id: matchPath("/seasons/:id", usePath())?.id ?? "" };
  const loaded = useLoad(() => call(getSeason, at), [at], REFRESH_MS);
  const saved = loaded.data;
  const actions = saved && (
    <>
      {saved.events.some(({ event, status }) => status !== "deleted" && !event?.withheld) && (
        <Button href={publicLink(`/federations/${at.federation_id}/seasons/${at.season_id}`)} newTab>
          {t("public")}
        </Button>
      )}
      <AskButton
        label={t("remove")}
        ask={false}
        explanation={t("removeHint")}
        onSubmit={() => call(removeSeason, at)}
        onDone={() => navigate("/seasons")}
      />
      <DialogButton kind="primary" label={t("edit")} wide>
        {(close) => <SeasonForm saved={saved} onDone={() => [close(), loaded.reload()]} />}
      </DialogButton>
    </>
  );
  return (
    <Frame title={saved?.season?.name ?? seasonWord("seasons")} actions={actions}>
      <Loaded load={loaded}>
        {(season) => (
          <>
            <Events {...season} />
            <Ranking at={at} version={season.season?.version} />
            <HowItCounts />
          </>
        )}
      </Loaded>
    </Frame>
  );
}

function Events({ season, events }: GetSeasonResponse) {
  const unmatched = events.reduce((sum, each) => sum + each.unmatched, 0);
  const withheld = events.filter(isWithheld).length;
  return (
    <>
      {!!season?.events_awaited && <Notice>{seasonWord("awaited", { count: season.events_awaited })}</Notice>}
      {unmatched > 0 && <Notice tone="warning">{t("unmatched", { count: unmatched })}</Notice>}
      {withheld > 0 && <Notice>{t("differs", { count: withheld })}</Notice>}
      <Panel title={seasonWord("events")}>
        <LongTable
          label={seasonWord("events")}
          rows={events}
          empty={t("noEvents")}
          searchText={({ event }) => event?.name ?? ""}
          columns={[...eventColumns((event) => eventLink(event.event_id)), { title: t("notes"), cell: notesOn }]}
        />
      </Panel>
    </>
  );
}

const isWithheld = ({ event, status }: SeasonEvent) => status === "counted" && !!event?.withheld;

const notesOn = (chosen: SeasonEvent) => (
  <span class="row">
    {isWithheld(chosen) && <Badge>{t("withheld")}</Badge>}
    {chosen.event && chosen.unmatched > 0 && (
      <a href={matchingLink(chosen.event.event_id)}>{t("match", { count: chosen.unmatched })}</a>
    )}
  </span>
);

function Ranking({ at, version }: { at: At; version?: number }) {
  const [query, setQuery] = useState("");
  const [offset, setOffset] = useState(0);
  const request = { ...at, query, offset, limit: PAGE };
  const loaded = useLoad(() => call(getSeasonRanking, request), [request, version], REFRESH_MS);
  // The last rows stay until the next have come, so that the page does not jump with each letter typed.
  const shown = useRef<GetSeasonRankingResponse | undefined>(undefined);
  shown.current = loaded.data ?? shown.current;
  const file = (format: "xlsx" | "csv", label: string) => (
    <ActionButton size="small" onClick={() => download(downloadSeasonRanking, { ...at, format })}>
      {label}
    </ActionButton>
  );
  return (
    <Panel title={seasonWord("ranking")} actions={[file("xlsx", t("xlsx")), file("csv", "CSV")]}>
      <div class="short-field">
        <TextField
          type="search"
          label={t("find")}
          value={query}
          maxLength={100}
          onChange={(text) => [setQuery(text), setOffset(0)]}
        />
      </div>
      <Loaded load={{ ...loaded, data: shown.current }}>
        {({ rows, found }) => (
          <>
            <RankingTable
              rows={rows}
              isSearch={!!query}
              linkTo={(member) => `#/members/${member.member_id}`}
              working={(member_id) => <MemberWorking at={at} member_id={member_id} />}
            />
            <Pager offset={offset} size={PAGE} total={found} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function MemberWorking({ at: { federation_id, season_id }, member_id }: { at: At; member_id: string }) {
  const loaded = useLoad(() => call(getCareer, { federation_id, member_id }), [member_id]);
  return (
    <Loaded load={loaded}>
      {({ career }) => {
        const season = career?.seasons.find((each) => each.season_id === season_id);
        return (
          career && season && <Working career={career} season={season} linkTo={(one) => eventLink(one.event_id)} />
        );
      }}
    </Loaded>
  );
}
