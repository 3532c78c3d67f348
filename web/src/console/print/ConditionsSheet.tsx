import { call } from "../../api";
import { type Conditions, type Event, getConditions, type Publication } from "../../api/generated/events";
import type { EventSettings } from "../../api/generated/settings";
import { Loaded, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { ContestConditionsSheet } from "../meet/ConditionsSheet";
import { useFollowing } from "../parts/following";
import { venueTime } from "../parts/zonedTime";
import { Ladder } from "../running/Ladder";
import { publicationLabel } from "../setup/PublicationStep";
import { groupTitle, STRUCTURE, settingLabel, settingsOf, settingText, TABLE_SCREENS } from "../setup/settings";
import { nameOf, term } from "../wording/terms";
import { Sheet } from "./Sheet";

const t = words({
  title: ["Conditions of contest", "竞赛规程"],
  draft: ["Draft, not approved", "草案，尚未批准"],
  approved: ["Edition {edition}, approved by {by}, {when}", "第 {edition} 版，由 {by} 于 {when} 批准"],
  play: [
    "The game is duplicate Texas hold’em. On each deal every table has the same cards by seat number, the same board, button and blinds, and every player starts with a full stack. A fouled deal, or a hand whose card the dealer exposed, gets the seat’s average. The director’s rulings are recorded with their reasons.",
    "比赛项目为复式德州扑克。每副牌各桌相同座位号的底牌、公共牌、按钮位和盲注完全相同，每名选手都以完整的起始筹码开始。作废的牌局或被发牌员暴露的手牌得同座位平均分。裁判长的裁决连同理由记录在案。",
  ],
  individual: [
    "Players are ranked against those who hold the same seat number, by total: chips won less chips lost, plus carry-over and adjustments. Seats are drawn by lot.",
    "选手只与同座位玩家按总分排名。总分为输赢的筹码加上结转点数和调整。座位由抽签决定。",
  ],
  team: [
    "Team-mates all have different seat numbers and tables, so between them they hold every hand of each deal.",
    "每队在每个座位号各有一名选手，且不同桌，因此每队都会拿到每副牌的每一手牌。",
  ],
  sessions: ["Sessions", "场次"],
  timetable: ["Other items of the timetable", "其他日程"],
  publication: ["Publication", "公开方式"],
  notes: ["Further conditions", "补充规定"],
});

export function PrintedConditions({ event }: EventProps) {
  const load = useFollowing(
    event,
    useLoad(() => call(getConditions, { event_id: event.event_id }), []),
  );
  return (
    <Loaded load={load}>
      {({ draft, published, changed }) => {
        const conditions = published && !changed ? published : draft;
        return conditions && <ConditionsSheet event={event} conditions={conditions} />;
      }}
    </Loaded>
  );
}

type Fact = readonly [name: string | undefined, value: string];

function settingFacts(settings: EventSettings): [string, Fact[]][] {
  return [...STRUCTURE, TABLE_SCREENS].map((group) => [
    groupTitle(group),
    settingsOf(group, settings).map((one) => [settingLabel(one.path), settingText(one, settings)]),
  ]);
}

function publicationFacts(publication: Publication): Fact[] {
  const text = (value: unknown) =>
    typeof value === "boolean" ? term(value ? "yes" : "no") : (publicationLabel(String(value)) ?? String(value));
  return Object.entries(publication).map(([name, value]) => [publicationLabel(name), text(value)]);
}

export function ConditionsSheet({ event, conditions }: { event: Event; conditions: Conditions }) {
  const { details, settings, publication, sessions, approved, approved_by: by, edition } = conditions;
  if (conditions.contest) return <ContestConditionsSheet event={event} conditions={conditions} />;
  if (!details || !settings || !publication) return null;
  const at = (atMs: number) => venueTime(atMs, details.time_zone);
  const sections: [string, Fact[]][] = [
    [
      t("timetable"),
      details.timetable.filter((item) => !item.session).map((item) => [item.title, at(item.starts_at_ms)]),
    ],
    ...settingFacts(settings),
    [t("publication"), publicationFacts(publication)],
  ];
  return (
    <Sheet event={event} title={t("title")}>
      <p>
        {[event.federation_name, nameOf(settings.kind), details.venue, details.time_zone].filter(Boolean).join(" · ")}
        <strong class="line">{approved ? t("approved", { edition, by, when: at(approved.at_ms) }) : t("draft")}</strong>
      </p>
      <p>
        {t("play")} {t(settings.kind === "team_cup" ? "team" : "individual")}
      </p>
      {sessions.length > 0 && <Ladder sessions={sessions} timeZone={details.time_zone} />}
      <div class="fact-columns">
        {sections.map(([title, facts]) => (
          <Facts key={title} title={title} facts={facts.filter(([, value]) => value)} />
        ))}
      </div>
      {details.notes && (
        <section>
          <h3>{t("notes")}</h3>
          <p class="notes">{details.notes}</p>
        </section>
      )}
    </Sheet>
  );
}

function Facts({ title, facts }: { title: string; facts: Fact[] }) {
  if (!facts.length) return null;
  return (
    <section class="keep-together">
      <h3>{title}</h3>
      <dl class="facts">
        {facts.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
