import { useEffect, useRef, useState } from "preact/hooks";
import { eventColumns } from "../../seasons/eventColumns";
import { HowItCounts } from "../../seasons/HowItCounts";
import { RankingTable } from "../../seasons/RankingTable";
import { Working } from "../../seasons/Working";
import { seasonWord } from "../../seasons/wording";
import { Button, DataTable, Loading, Notice, Pager, Panel, TextField, words } from "../../ui";
import { choose, query, queryNumber } from "../address";
import type { CareerDocument, RankingDocument, SeasonDocument } from "../documents";
import { careerLink, eventLink, seasonLink } from "../links";
import { useView } from "../live/useView";
import { FederationFrame, resultLink } from "./FederationFrame";

const t = words({
  find: ["Find a name, number or club", "查找姓名、会员号或俱乐部"],
  xlsx: ["Download (Excel)", "下载（Excel）"],
  ranked: ["{members} {members|member|members} ranked", "{members} 名会员参与排名"],
  gone: ["This member is no longer in the ranking.", "该会员已不在排名中。"],
});

const TYPING_MS = 250;
const LAST_PAGE = 9999;

interface SeasonProps {
  federation: string;
  season: string;
}

const tabsOf = (link: string) => [
  { href: link, label: seasonWord("ranking"), current: !location.pathname.includes("/events") },
  { href: `${link}/events`, label: seasonWord("events"), current: location.pathname.includes("/events") },
];

/** The search ignores punctuation, and a slash or a dot would mean something else in a path. */
const searchable = (typed: string) => [...typed.replace(/[\p{P}\p{C}]/gu, "").trim()].slice(0, 30).join("");

export function SeasonPage({ federation, season }: SeasonProps) {
  const link = seasonLink(federation, season);
  const [typed, setTyped] = useState(query("q"));
  useEffect(() => {
    const timer = setTimeout(() => typed !== query("q") && choose({ q: typed, page: undefined }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const [search, page] = [searchable(query("q")), Math.min(queryNumber("page") || 1, LAST_PAGE)];
  const view = useView<RankingDocument>(`${link}${search && `/search/${encodeURIComponent(search)}`}/pages/${page}`);
  // The last page stays until the next has come, or the search box would lose the cursor.
  const shown = useRef<RankingDocument | undefined>(undefined);
  if (view.data || view.connection === "missing" || shown.current?.season.season_id !== season) {
    shown.current = view.data;
  }
  const data = shown.current;
  useEffect(() => {
    if (view.data && !view.data.rows.length && page > 1) choose({ page: undefined });
  }, [view.data]);
  return (
    <FederationFrame data={data} connection={view.connection} title={data?.season.name} tabs={tabsOf(link)}>
      {data && (
        <>
          <div class="row">
            <p class="grow muted">{`${t("ranked", { members: data.members })} · ${countedOf(data)}`}</p>
            <Button size="small" href={`/api/v1${link}/ranking.xlsx`}>
              {t("xlsx")}
            </Button>
            <Button size="small" href={`/api/v1${link}/ranking.csv`}>
              CSV
            </Button>
          </div>
          {data.season.events_awaited > 0 && (
            <Notice>{seasonWord("awaited", { count: data.season.events_awaited })}</Notice>
          )}
          <Panel>
            <TextField type="search" label={t("find")} value={typed} onChange={setTyped} maxLength={100} />
            <RankingTable
              rows={data.rows}
              isSearch={!!search}
              linkTo={(member) => careerLink(federation, member.member_id)}
              working={(member) => <MemberWorking federation={federation} season={season} member={member} />}
            />
            <Pager
              offset={(page - 1) * data.page_rows}
              size={data.page_rows}
              total={data.found}
              onChange={(offset) => [
                choose({ page: offset ? offset / data.page_rows + 1 : undefined }),
                scrollTo(0, 0),
              ]}
            />
          </Panel>
          <HowItCounts />
        </>
      )}
    </FederationFrame>
  );
}

const countedOf = ({ season: { events, events_counted } }: Pick<SeasonDocument, "season">) =>
  seasonWord("countedOf", { events, events_counted });

function MemberWorking({ federation, season, member }: SeasonProps & { member: string }) {
  const link = careerLink(federation, member);
  const { data, connection } = useView<CareerDocument>(link);
  const found = data?.career.seasons.find((each) => each.season_id === season);
  if (!data && connection !== "missing") return <Loading />;
  if (!data || !found) return <p>{t("gone")}</p>;
  return (
    <>
      <Working career={data.career} season={found} linkTo={resultLink} />
      <p>
        <Button href={link}>{seasonWord("career")}</Button>
      </p>
    </>
  );
}

export function SeasonEventsPage({ federation, season }: SeasonProps) {
  const link = seasonLink(federation, season);
  const { data, connection } = useView<SeasonDocument>(link);
  return (
    <FederationFrame data={data} connection={connection} title={data?.season.name} tabs={tabsOf(link)}>
      {data && (
        <>
          <p class="muted">{countedOf(data)}</p>
          <Panel>
            <DataTable
              label={seasonWord("events")}
              rows={data.events}
              columns={eventColumns((event) => eventLink(event.event_id))}
            />
          </Panel>
          <HowItCounts />
        </>
      )}
    </FederationFrame>
  );
}
