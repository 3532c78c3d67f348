import type { Conditions, EventSession } from "../../api/generated/events";
import type { EventSettings, PlaySettings } from "../../api/generated/settings";
import { type Column, chips, DataTable, words } from "../../ui";
import { common, sessionName } from "../wording";

const t = words({
  structure: ["Structure", "赛制"],
  session: ["Session", "场次"],
  tables: ["Tables × seats", "桌数 × 座位"],
  advance: ["Advance", "晋级"],
  perSeat: ["{count} a seat", "每个座位 {count} 人"],
  perGroup: ["{count} a group", "每组 {count} 队"],
  minutes: ["Minutes", "分钟"],
  play: ["Play", "比赛"],
  scoring: ["Scoring", "计分"],
  publication: ["Publication", "成绩公布"],
  prizes: ["Prizes", "奖金"],
  notes: ["Further conditions", "补充规定"],
  same: [
    "On each deal every table has the same cards by seat, the same board, button and blinds.",
    "每副牌中，各桌同一座位的底牌、公共牌、按钮位和盲注完全相同。",
  ],
  stack: [
    "Every player starts every deal with {stack}. The smallest chip is {chip}.",
    "每副牌开始时每人 {stack} 筹码，最小面额 {chip}。",
  ],
  blinds: [
    "Blinds: {levels}. A level lasts the fewest whole orbits that make {deals} deals ({headsUp} at two-seat tables); the last level stays.",
    "盲注：{levels}。每级至少 {deals} 副（两人桌 {headsUp} 副），按整轮计算；最后一级保持不变。",
  ],
  no_limit: ["Betting is no-limit.", "无限注。"],
  pot_limit: ["Betting is pot-limit.", "底池限注。"],
  pot_limit_preflop: ["Betting is pot-limit before the flop and no-limit after it.", "翻牌前底池限注，翻牌后无限注。"],
  clock: [
    "A player has {seconds} seconds to act. The dealer's call of time folds the hand.",
    "每次行动限时 {seconds} 秒。发牌员宣布超时即视为弃牌。",
  ],
  lead: [
    "A table may have at most {count} unreleased {count|deal|deals} behind it when it opens the next.",
    "开始下一副时，本桌已打完而其他桌未打完的牌不得超过 {count} 副。",
  ],
  noLead: ["Tables play at their own pace.", "各桌按自己的进度比赛。"],
  recorderConfirms: ["The recorder may confirm a result alone.", "记录员可单独确认结果。"],
  tableConfirms: ["The table confirms each result before it counts.", "每手牌的结果经本桌确认后生效。"],
  tablesSee: ["Tables' screens show other tables' released results.", "牌桌屏幕显示其他桌已发布的结果。"],
  average: [
    "A fouled deal, or a card exposed by the dealer, scores the mean of that seat at the other tables.",
    "牌局作废或发牌员露牌时，按其他桌同座位的平均结果计分。",
  ],
  seat_ranks: [
    "Players are ranked by total against those with the same seat number.",
    "选手按总分在同座位玩家中排名。",
  ],
  round_robin: [
    "The final is a round robin of heads-up matches of {deals} deals, each deal scored against the seat's mean.",
    "决赛为单挑循环赛，各轮分别为 {deals} 副，每副按与同座位平均之差计分。",
  ],
  match_points: [
    "Teams of {size}. On each deal, the best of N teams gets N match points and the worst 1.",
    "每队 {size} 人。每副牌中，N 支队伍的第一名得 N 比赛分，最后一名得 1 分。",
  ],
  seat_points: [
    "Teams of {size}. In each seat group, the best of N session totals gets N points and the worst 1.",
    "每队 {size} 人。每个座位按全场总分排名，第一名得 N 分，最后一名得 1 分。",
  ],
  chips: ["Teams of {size}, ranked by chips.", "每队 {size} 人，按筹码排名。"],
  carry: [
    "Carry-over into session 2 is {step} for each {who} of the seat group who finished below. The step is multiplied by {growth} with each later session.",
    "第 2 场的结转点数：同座位每有一名{who}排在其后，得 {step}；此后每场乘以 {growth}。",
  ],
  anyPlayer: ["player", "选手"],
  advancingPlayer: ["advancing player", "晋级选手"],
  threeStack: [
    "From session {session}, a player who has lost {loss} or more and is {gap} or more below the others' mean is out.",
    "自第 {session} 场起，输掉 {loss} 以上且低于其他同座位玩家平均值 {gap} 以上的选手出局。",
  ],
  ties: ["A tie across a cut is broken by: {ways}.", "晋级线上同分时，依次比较：{ways}。"],
  deals_won: ["deals won", "胜出副数"],
  carry_over: ["larger carry-over", "结转点数"],
  table: ["lower table number", "桌号（小者优先）"],
  provisional: [
    "Results are provisional for {minutes} minutes, for protests.",
    "成绩公布后 {minutes} 分钟内可提出申诉。",
  ],
  released: [
    "Nothing of a deal is published until every table has finished it.",
    "所有牌桌打完一副牌之前，不公布该副牌的任何信息。",
  ],
  delay: [
    "It is then held back for {minutes} minutes and {deals} deals.",
    "之后再延迟 {minutes} 分钟、{deals} 副公布。",
  ],
  holeLive: ["Hole cards are shown with each deal.", "底牌随每副牌公布。"],
  holeLater: ["Hole cards are shown when the session has closed.", "底牌在本场结束后公布。"],
  hiddenLast: ["The scoreboard is hidden during the last session.", "最后一场隐藏成绩。"],
});

type Clauses = (string | false | undefined)[];

function playClauses(play: PlaySettings): Clauses {
  const levels = play.blind_levels.map(({ small, big }) => `${chips(small)}/${chips(big)}`).join(", ");
  return [
    t("same"),
    t("stack", { stack: play.stack, chip: play.smallest_chip }),
    t("blinds", { levels, deals: play.level_deals, headsUp: play.heads_up_level_deals }),
    t.find(play.betting),
    t("clock", { seconds: play.action_seconds }),
    play.lead_limit === undefined ? t("noLead") : t("lead", { count: play.lead_limit }),
    t(play.recorder_may_confirm ? "recorderConfirms" : "tableConfirms"),
    play.tables_see_results && t("tablesSee"),
  ];
}

function scoringClauses(settings: EventSettings, sessions: EventSession[]): Clauses {
  const rules = sessions.flatMap((each) => each.rules ?? []);
  const { carry_over: carry, three_stack: out } = settings;
  const values = { size: settings.teams?.team_size ?? 0, deals: settings.ladder?.match_deals.join(", ") ?? "" };
  const who = t(carry?.counts_all ? "anyPlayer" : "advancingPlayer");
  const ways = [...new Set([...settings.tie_breaks, "table"])].map((way) => t.find(way)).join(" → ");
  return [
    ...[...new Set(rules.map((each) => each.scoring))].map((scoring) => t.find(scoring, values)),
    t("average"),
    rules.some((each) => each.carry_over_step) &&
      carry &&
      t("carry", { step: carry.first_step, growth: carry.growth, who }),
    rules.some((each) => each.three_stack) &&
      out &&
      t("threeStack", { ...out, session: settings.three_stack_from_session }),
    settings.kind === "championship" && t("ties", { ways }),
    t("provisional", { minutes: settings.play?.provisional_minutes ?? 0 }),
  ];
}

function publicationClauses({ publication, sessions }: Conditions): Clauses {
  const [minutes, deals] = [publication?.delay_minutes ?? 0, publication?.delay_deals ?? 0];
  return [
    t("released"),
    minutes + deals > 0 && t("delay", { minutes, deals }),
    t(publication?.broadcast_hole_cards ? "holeLive" : "holeLater"),
    sessions.some((each) => each.rules?.scoreboard_hidden) && t("hiddenLast"),
  ];
}

const structure = (isTeams: boolean): Column<EventSession>[] => [
  { title: t("session"), cell: ({ session, rules }) => sessionName({ session, stage: rules?.stage ?? "unspecified" }) },
  { title: common("players"), numeric: true, cell: (each) => each.players },
  { title: t("tables"), numeric: true, cell: (each) => `${each.tables} × ${each.rules?.seats}` },
  { title: common("deals"), numeric: true, cell: (each) => each.rules?.deals },
  { title: t("minutes"), numeric: true, cell: (each) => each.rules?.planned_minutes },
  {
    title: t("advance"),
    numeric: true,
    cell: ({ rules }) => (rules?.advance ? t(isTeams ? "perGroup" : "perSeat", { count: rules.advance }) : "–"),
  },
];

export function ConditionsOfContest({ conditions }: { conditions: Conditions }) {
  const { settings, sessions, details } = conditions;
  if (!settings?.play) return null;
  const parts: [string, Clauses][] = [
    [t("play"), playClauses(settings.play)],
    [t("scoring"), scoringClauses(settings, sessions)],
    [t("publication"), publicationClauses(conditions)],
    [t("prizes"), settings.prizes.map((prize) => `${chips(prize)} ${settings.prize_unit}`)],
    [t("notes"), details?.notes.split(/\n+/) ?? []],
  ];
  return (
    <>
      <h3>{t("structure")}</h3>
      <div class="structure">
        <DataTable label={t("structure")} rows={sessions} columns={structure(settings.kind === "team_cup")} />
      </div>
      {parts.map(
        ([title, clauses]) =>
          clauses.some(Boolean) && (
            <section key={title} class="prose">
              <h3>{title}</h3>
              <ol>{clauses.map((clause, index) => clause && <li key={index}>{clause}</li>)}</ol>
            </section>
          ),
      )}
    </>
  );
}
