import { download } from "../api";
import { printTrayLists } from "../api/generated/card_room";
import { ActionButton, Badge, type Column, DataTable, language, Notice, Panel, words } from "../ui";
import { KitPassphrase } from "./KitPassphrase";
import { PublicValues } from "./PublicValues";
import { common, needingDecks, type Room, type Session, sessionPath } from "./room";

const t = words({
  title: ["Sessions and their decks", "各场次的牌"],
  unplanned: [
    "No sessions are planned yet. The deals are made once the director gives the entry list, or the number of entries expected.",
    "尚未安排场次。裁判长导入报名名单或填写预计人数后，即会生成牌局。",
  ],
  total: ["{decks} {decks|deck|decks} in all, spares aside", "共 {decks} 副牌，不含备用"],
  trayLists: ["Tray lists for all sessions", "全部场次的牌盒清单"],
  state: ["State", "状态"],
  tables: ["Tables × seats", "桌数 × 座位"],
  deals: ["Deals", "副数"],
  decks: ["Decks", "需备牌数"],
  unspecified: ["", ""],
  awaiting_value: ["Awaits the public value", "等待公开值"],
  ready: ["Ready to prepare", "可以排牌"],
  committed: ["Deals committed", "牌局已承诺"],
  onPhones: ["None: on phones", "无需（手机发牌）"],
  night: [
    "A club night’s rounds come one at a time, sized for whoever is there. Stack a round’s decks once the director has drawn it, as its size can change until then.",
    "俱乐部之夜逐轮安排，桌数和座位数取决于在场人数。抽签之前仍可能变化，请在裁判长抽签后再为该轮排牌。",
  ],
  open: ["In play", "比赛中"],
  closed: ["Closed", "已结束"],
});

const TONES = {
  unspecified: "neutral",
  awaiting_value: "warning",
  ready: "good",
  open: "info",
  closed: "neutral",
} as const;

export const StageBadge = ({ session: { stage, plan } }: { session: Session }) => (
  <Badge tone={TONES[stage]}>{t(stage === "ready" && plan.on_phones ? "committed" : stage)}</Badge>
);

const decksOf = ({ plan }: Session) => plan.tables * plan.deals;

export function Overview({ room }: { room: Room }) {
  const link = ({ plan }: Session) => (
    <a class="session-link" href={sessionPath(room, plan.session)}>
      {common("session", plan)}
    </a>
  );
  const columns: Column<Session>[] = [
    { title: common("sessionColumn"), cell: link },
    { title: t("state"), cell: (session) => <StageBadge session={session} /> },
    { title: t("tables"), cell: ({ plan }) => `${plan.tables} × ${plan.seats}`, numeric: true },
    { title: t("deals"), cell: ({ plan }) => plan.deals, numeric: true },
    {
      title: t("decks"),
      cell: (session) => (session.plan.on_phones ? t("onPhones") : decksOf(session)),
      numeric: true,
    },
  ];
  const decks = needingDecks(room).reduce((sum, session) => sum + decksOf(session), 0);
  const print = () => download(printTrayLists, { event_id: room.eventId, language: language.value });
  return (
    <>
      <h1>{t("title")}</h1>
      {room.isNight && !room.isAllOnPhones && <Notice>{t("night")}</Notice>}
      {room.sessions.length ? (
        <>
          <Panel
            title={decks ? t("total", { decks }) : common("noneAtAll")}
            actions={decks > 0 && <ActionButton onClick={print}>{t("trayLists")}</ActionButton>}
          >
            <DataTable label={t("title")} columns={columns} rows={room.sessions} />
          </Panel>
          <PublicValues room={room} />
        </>
      ) : (
        !room.isNight && !room.isAllOnPhones && <Notice>{t("unplanned")}</Notice>
      )}
      {!room.sessions.length && room.isAllOnPhones && <Notice>{common("noneAtAll")}</Notice>}
      {room.isCardRoom && <KitPassphrase room={room} />}
    </>
  );
}
