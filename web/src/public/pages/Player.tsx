import { useRef } from "preact/hooks";
import type { ScorecardLine } from "../../api/generated/scoring_views";
import { luckWords } from "../../luck/wording";
import {
  Badge,
  Button,
  type Column,
  DataTable,
  HouseMark,
  language,
  Panel,
  PlayerName,
  Signed,
  signed,
  words,
} from "../../ui";
import { Chart, type Series } from "../Chart";
import { type PlayerDocument, type Scorecard, type Session, sessionOf } from "../documents";
import { Choices, DelayBadges, EventPage, Withheld } from "../EventPage";
import { useFavourites } from "../favourites";
import { careerLink, dealLink, playerLink, sessionLink } from "../links";
import { Share } from "../Share";
import { chooseSeat } from "../seatChoice";
import { common, nearest, sessionName } from "../wording";
import { PlayerLuck } from "./Luck";
import { exitName } from "./Standings";
import { NightSum, Sum } from "./Sum";

const t = words({
  follow: ["☆ Follow", "☆ 关注"],
  following: ["★ Following", "★ 已关注"],
  member: ["Member {number}", "会员号 {number}"],
  career: ["Career", "生涯记录"],
  certificate: ["Certificate (PDF)", "证书（PDF）"],
  sessions: ["Sessions played", "参加的场次"],
  ranked: ["{session} · #{rank}", "{session} · 第 {rank} 名"],
  outAfter: ["{exit} after deal {deal}", "第 {deal} 副后{exit}"],
  advancing: ["Above the cut line", "位于晋级线之上"],
  advanced: ["Advanced", "已晋级"],
  chart: ["Against the seat's mean", "与同座位平均对比"],
  chartCaption: [
    "Chips won so far, beside the mean of those with the same cards",
    "累计赢得的筹码，与持同样牌者的平均值对比",
  ],
  scorecard: ["Scorecard", "个人成绩单"],
  result: ["Result", "结果"],
  mean: ["Mean", "平均"],
  difference: ["Diff.", "差值"],
  running: ["So far", "累计"],
  unplayed: ["not played", "未进行"],
  dealsPlayed: ["Deals played", "已打副数"],
  house: [
    "A house player is a program that sees only what its seat sees. It is never ranked.",
    "电脑选手是程序，只能看到自己座位可见的信息，不参与排名。",
  ],
  tooFew: ["A place takes half the night’s deals or more.", "打满今晚总副数的一半及以上，才计名次。"],
  others: ["Others", "他人平均"],
  score: ["Score", "得分"],
  satOut: ["The player has no seat in this round.", "该选手未参加本轮。"],
  noDeals: ["No deal counts yet.", "还没有计分的牌局。"],
});

export function PlayerPage({ event, player, session }: { event: string; player: string; session?: number }) {
  const path = playerLink(event, player, session);
  return (
    <EventPage<PlayerDocument> event={event} path={path} tab="players" title={(page) => page.player.name}>
      {(page) => {
        const shown = sessionOf(page);
        return (
          <>
            <Heading page={page} />
            {page.scorecard && shown ? (
              <Scores page={page} card={page.scorecard} session={shown} />
            ) : (
              <Withheld page={page} />
            )}
          </>
        );
      }}
    </EventPage>
  );
}

function Heading({ page }: { page: PlayerDocument }) {
  const { event, player } = page;
  const favourites = useFavourites(event.event_id);
  const isFollowed = favourites.has(player.player_id);
  const toggle = () => {
    favourites.toggle(player.player_id);
    chooseSeat({ event: event.event_id, seat: player.seat, player: isFollowed ? undefined : player.player_id });
  };
  const about = [
    page.sessions[page.session] && common("place", player),
    player.team,
    player.member_number && t("member", { number: player.member_number }),
  ];
  const stays = Object.values(event.sessions).flatMap((each): [string, string, boolean][] => {
    const stay = page.sessions[each.session];
    const name = stay?.rank ? t("ranked", { session: sessionName(each), rank: stay.rank }) : sessionName(each);
    return stay
      ? [[playerLink(event.event_id, player.player_id, each.session), name, each.session === page.session]]
      : [];
  });
  return (
    <>
      <div class="row">
        <div class="grow">
          <h1>
            <PlayerName name={player.name} wrap /> {player.house && <HouseMark />}
          </h1>
          <p class="muted">
            {about.filter(Boolean).join(" · ")}
            {player.member_id && (
              <>
                {" · "}
                <a href={careerLink(event.federation_id, player.member_id)}>{t("career")}</a>
              </>
            )}
          </p>
        </div>
        <Button size="small" pressed={isFollowed} onClick={toggle}>
          {t(isFollowed ? "following" : "follow")}
        </Button>
      </div>
      <div class="row share-row">
        <Choices label={t("sessions")} choices={stays} />
        {event.places_public && !player.house && !player.hidden && (
          <Button
            size="small"
            href={`/api/v1${playerLink(event.event_id, player.player_id)}/certificate-${language.value}.pdf`}
          >
            {t("certificate")}
          </Button>
        )}
        <Share />
      </div>
    </>
  );
}

function Scores({ page, card, session }: { page: PlayerDocument; card: Scorecard; session: Session }) {
  const { standing } = card;
  const event = page.event.event_id;
  const lines = Object.values(card.lines);
  const pdf = `/api/v1${playerLink(event, standing.player_id, session.session)}/scorecard-${language.value}.pdf`;
  const table = `${sessionLink(event, session.session)}/standings${standing.seat ? `?seat=${standing.seat}` : ""}`;
  const isNight = session.scoring === "seat_means";
  const luck = useRef<HTMLDivElement>(null);
  return (
    <>
      <div class="figures">
        <a class="panel" href={table}>
          <small>{common("rankTitle")}</small>
          <strong>{standing.rank || "–"}</strong>
        </a>
        <p class="panel">
          <small>{common("total")}</small>
          <strong>
            <Signed value={standing.total} />
          </strong>
        </p>
        <p class="panel">
          <small>{isNight ? t("dealsPlayed") : common("margin")}</small>
          <strong>{isNight ? standing.deals_played : <Signed value={standing.margin} />}</strong>
        </p>
      </div>
      {isNight && !standing.rank && session.shown > 0 && <p class="muted">{t(standing.house ? "house" : "tooFew")}</p>}
      <p class="row">
        <span class="muted">{common("afterDeal", { deal: session.shown, deals: session.deals })}</span>
        {!session.complete && <DelayBadges event={page.event} />}
        {standing.out_after !== undefined && (
          <Badge tone="danger">{t("outAfter", { exit: exitName(standing), deal: standing.out_after })}</Badge>
        )}
        {standing.advances && session.advance !== undefined && session.shown > 0 && (
          <Badge tone="good">{t(session.complete ? "advanced" : "advancing")}</Badge>
        )}
        {!standing.house && session.shown > 0 && (
          <Button kind="quiet" size="small" onClick={() => luck.current?.scrollIntoView()}>
            {luckWords("title")} ↓
          </Button>
        )}
      </p>
      <div class="pair">
        <div class="stack">
          {lines.length > 0 && (
            <Panel title={t("chart")}>
              <small>{t("chartCaption")}</small>
              <Chart label={t("chartCaption")} series={againstTheMean(page.player.name, lines)} deals={session.shown} />
            </Panel>
          )}
          {isNight ? (
            <NightSum card={card} session={session.session} />
          ) : (
            <Sum card={card} isFinal={session.scoring === "round_robin"} />
          )}
        </div>
        <Panel
          title={t("scorecard")}
          class="scorecard"
          actions={
            session.complete &&
            page.sessions[page.session] && (
              <Button href={pdf} size="small">
                PDF
              </Button>
            )
          }
        >
          <DataTable
            label={t("scorecard")}
            rows={lines}
            columns={isNight ? nightColumns(event, session.session) : columns(event, session.session)}
            empty={t(page.sessions[page.session] ? "noDeals" : "satOut")}
          />
        </Panel>
      </div>
      <div ref={luck}>{!standing.house && <PlayerLuck event={event} session={session} player={standing} />}</div>
    </>
  );
}

function againstTheMean(name: string, lines: ScorecardLine[]): Series[] {
  const running = (gain: (line: ScorecardLine) => number) =>
    Array.from({ length: (lines.at(-1)?.deal ?? 0) + 1 }, (_, deal) =>
      lines.reduce((sum, line) => sum + (line.deal <= deal && !line.unplayed ? gain(line) : 0), 0),
    );
  return [
    { name, values: running((line) => line.result) },
    { name: t("mean"), values: running((line) => line.seat_mean), dashed: true },
  ];
}

const columns = (event: string, session: number): Column<ScorecardLine>[] => [
  {
    title: common("dealTitle"),
    cell: ({ deal, table }) => (
      <a class="target" href={dealLink(event, session, deal, table)} aria-label={common("deal", { deal })}>
        {deal}
      </a>
    ),
  },
  {
    title: t("result"),
    numeric: true,
    cell: (line) => (
      <>
        {line.unplayed ? t("unplayed") : signed(line.result)}
        {line.is_average && <small class="under">{common("average")}</small>}
      </>
    ),
  },
  { title: t("mean"), numeric: true, cell: (line) => signed(nearest(line.seat_mean)) },
  { title: t("difference"), numeric: true, cell: (line) => <Signed value={nearest(line.margin)} /> },
  { title: t("running"), numeric: true, cell: (line) => signed(line.points) },
];

const nightColumns = (event: string, session: number): Column<ScorecardLine>[] => [
  ...columns(event, session).slice(0, 2),
  {
    title: t("others"),
    numeric: true,
    cell: (line) => (line.unmatched || line.is_average ? "–" : signed(nearest(line.seat_mean))),
  },
  { title: t("score"), numeric: true, cell: (line) => <Signed value={nearest(line.margin)} /> },
];
