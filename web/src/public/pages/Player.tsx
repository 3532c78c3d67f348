import type { ScorecardLine } from "../../api/generated/scoring_views";
import { Badge, Button, type Column, DataTable, language, Panel, PlayerName, Signed, signed, words } from "../../ui";
import { Chart, type Series } from "../Chart";
import { type PlayerDocument, type Scorecard, type Session, sessionOf } from "../documents";
import { Choices, DelayBadges, EventPage, Withheld } from "../EventPage";
import { useFavourites } from "../favourites";
import { dealLink, playerLink, sessionLink } from "../links";
import { chooseSeat } from "../seatChoice";
import { common, nearest, sessionName } from "../wording";
import { exitName } from "./Standings";
import { Sum } from "./Sum";

const t = words({
  follow: ["☆ Follow", "☆ 关注"],
  following: ["★ Following", "★ 已关注"],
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
            <PlayerName name={player.name} wrap />
          </h1>
          <p class="muted">{[common("place", player), player.team].filter(Boolean).join(" · ")}</p>
        </div>
        <Button size="small" pressed={isFollowed} onClick={toggle}>
          {t(isFollowed ? "following" : "follow")}
        </Button>
      </div>
      <Choices label={t("sessions")} choices={stays} />
    </>
  );
}

function Scores({ page, card, session }: { page: PlayerDocument; card: Scorecard; session: Session }) {
  const { standing } = card;
  const event = page.event.event_id;
  const lines = Object.values(card.lines);
  const pdf = `/api/v1${playerLink(event, standing.player_id, session.session)}/scorecard-${language.value}.pdf`;
  const table = `${sessionLink(event, session.session)}/standings${standing.seat ? `?seat=${standing.seat}` : ""}`;
  return (
    <>
      <div class="figures">
        <a class="panel" href={table}>
          <small>{common("rankTitle")}</small>
          <strong>{standing.rank}</strong>
        </a>
        {(["total", "margin"] as const).map((figure) => (
          <p key={figure} class="panel">
            <small>{common(figure)}</small>
            <strong>
              <Signed value={standing[figure]} />
            </strong>
          </p>
        ))}
      </div>
      <p class="row">
        <span class="muted">{common("afterDeal", { deal: session.shown, deals: session.deals })}</span>
        {!session.complete && <DelayBadges event={page.event} />}
        {standing.out_after !== undefined && (
          <Badge tone="danger">{t("outAfter", { exit: exitName(standing), deal: standing.out_after })}</Badge>
        )}
        {standing.advances && session.advance !== undefined && session.shown > 0 && (
          <Badge tone="good">{t(session.complete ? "advanced" : "advancing")}</Badge>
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
          <Sum card={card} isFinal={session.scoring === "round_robin"} />
        </div>
        <Panel
          title={t("scorecard")}
          class="scorecard"
          actions={
            session.complete && (
              <Button href={pdf} size="small">
                PDF
              </Button>
            )
          }
        >
          <DataTable
            label={t("scorecard")}
            rows={lines}
            columns={columns(event, session.session)}
            empty={t("noDeals")}
          />
        </Panel>
      </div>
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
