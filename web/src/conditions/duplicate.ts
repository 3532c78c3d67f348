// A duplicate event's conditions. They follow the planned sessions, as the settings also cover stages that a
// small field never plays. Only while there are no entries to plan by do the settings stand in.
import type { Conditions } from "../api/generated/events";
import type { EventSettings, PlaySettings, SessionRules } from "../api/generated/settings";
import { chips, locale } from "../ui";
import { nightRounds, nightScoring, nightWin } from "./night";
import { phoneClauses } from "./phones";
import { t } from "./wording";

export type Clauses = (string | false | undefined)[];
export type Part = [title: string, clauses: Clauses];
type Session = SessionRules & { number: number };

const listed = (items: string[]) => new Intl.ListFormat(locale()).format(items);

const span = (first: number, last: number) =>
  first === last ? t("session", { first }) : t("sessions", { first, last });

/** `sessions` follow each other. */
const spanOf = (sessions: Session[]) => span(sessions[0]?.number ?? 1, sessions.at(-1)?.number ?? 1);

/** A figure that differs between sessions, as "9 deals in sessions 1 to 2 and 10 deals in session 3". */
function bySession(sessions: Session[], figure: (session: Session) => string, { always = false } = {}): string {
  const runs: { what: string; sessions: Session[] }[] = [];
  for (const session of sessions) {
    const [what, run] = [figure(session), runs.at(-1)];
    if (run?.what === what) run.sessions.push(session);
    else runs.push({ what, sessions: [session] });
  }
  const isNamed = always || runs.length > 1;
  return listed(runs.map(({ what, sessions }) => (isNamed ? t("within", { what, sessions: spanOf(sessions) }) : what)));
}

function individualWin(settings: EventSettings, plan: Session[]): Clauses {
  const last = plan.at(-1);
  const byFinal = [t("cuts"), t("finalWin"), t("rest")];
  if (last?.scoring === "round_robin") return byFinal;
  const count = plan.length || (settings.ladder?.opening_sessions ?? 1);
  const isCarried = last ? last.carry_over_step : settings.carry_over?.first_step;
  const byMargin = [
    t("clubWin", { sessions: last ? spanOf([last]) : t("lastSession") }),
    count > 1 && t(isCarried ? "onlyCarry" : "noCarry"),
  ];
  if (last || settings.kind !== "championship") return byMargin;
  const { tables = 0, seats = 0 } = settings.ladder?.quarter_final ?? {};
  return [
    [t("unplanned", { count: tables * seats }), ...byMargin].filter(Boolean).join(" "),
    [t("ifFinal"), ...byFinal].join(" "),
  ];
}

function teamWin({ teams }: EventSettings): Clauses {
  if (!teams) return [];
  const { sessions, final_sessions, finalists, groups } = teams;
  const score = t(teams.scoring === "chips" ? "byChips" : "byPoints");
  const rounds = span(1, sessions);
  const decided = finalists ? span(sessions + 1, sessions + final_sessions) : rounds;
  return [
    finalists > 0 && t("teamCut", { count: finalists, score, sessions: rounds }),
    finalists > 0 && groups > 1 && t("groupCut", { count: groups }),
    finalists > 0 && t("teamTies"),
    t("teamWin", { score, sessions: decided }),
    groups > 1 && t("groups", { count: groups }),
    t("awards"),
  ];
}

function blindClause(play: PlaySettings, plan: Session[]): string {
  const reached = Math.max(0, ...plan.map((each) => Math.ceil(each.deals / each.level_deals))) || undefined;
  const played = play.blind_levels.slice(0, reached).map(({ small, big }) => `${chips(small)}/${chips(big)}`);
  const levels = played.join(", ");
  if (played.length === 1) return t("oneLevel", { levels });
  const lengths =
    bySession(plan, (each) => t("dealCount", { count: each.level_deals })) || t("orbits", { count: play.level_deals });
  return `${t("blinds", { levels })} ${t("levelLasts", { lengths })}`;
}

/** Which of the two ways of dealing the event has. Without a plan, any session may be one that the settings name. */
function dealing({ phones, deck_sessions }: EventSettings, plan: Session[]) {
  const withDecks = plan.length ? plan.filter((each) => !each.phones).map((each) => each.number) : deck_sessions;
  const onPhones = plan.length && withDecks.length === plan.length ? undefined : phones;
  return { phones: onPhones, withDecks, hasDecks: !onPhones || withDecks.length > 0 };
}

function paceClause({ lead_limit: count }: PlaySettings): string {
  return count === undefined ? t("noLead") : count ? t("lead", { count }) : t("inStep");
}

function deckClauses(play: PlaySettings): Clauses {
  return [
    play.small_chips > 0 && t("smallChips", { count: play.small_chips }),
    t("clock", { seconds: play.action_seconds }),
    t(play.recorder_may_confirm ? "recorderConfirms" : "tableConfirms"),
    play.players_may_confirm && t("playersConfirm"),
  ];
}

function drawClause(settings: EventSettings, plan: Session[]): string | false {
  if (settings.kind === "club_night") return false;
  const size = bySession(plan, (each) => String(each.seats)) || (settings.teams?.team_size ?? 0);
  if (settings.kind === "team_cup") return t("teams", { size });
  return `${t("draw")} ${settings.avoid_repeat_opponents && plan.length !== 1 ? t("noRepeats") : ""}`.trim();
}

/** In an event with both ways of dealing, each has a part of its own. */
function playParts(settings: EventSettings, play: PlaySettings, plan: Session[]): Part[] {
  const { phones, withDecks, hasDecks } = dealing(settings, plan);
  const isNight = settings.kind === "club_night";
  // A remote session has a pace of its own (E6).
  const pace = paceClause(play);
  const general = [
    `${t("game")} ${t("same")}`,
    drawClause(settings, plan),
    t("stack", { stack: play.stack, chip: play.smallest_chip }),
    blindClause(play, plan),
    t.find(play.betting),
    ...(phones ? [] : deckClauses(play)),
    !phones?.remote && pace,
    play.tables_see_results && t("tablesSee"),
    t("rulings"),
  ];
  if (!phones) return [[t("play"), general]];
  const circumstances = { actionSeconds: play.action_seconds, isNight, allowsPlainHttp: !!settings.allow_plain_http };
  const sessions = listed(withDecks.map((first) => t("session", { first })));
  return [
    [t("play"), general],
    [t("phones"), [hasDecks && t("otherSessions", { sessions }), ...phoneClauses(phones, circumstances)]],
    [t("decks", { sessions }), hasDecks ? [...deckClauses(play), phones.remote && pace] : []],
  ];
}

function carryClause({ carry_over: carry, kind }: EventSettings, plan: Session[]): string | false {
  if (!carry?.first_step) return false;
  const thins = plan.length ? plan.some((each) => each.advance || (each.three_stack && !each.last)) : kind !== "club";
  const who = t(thins && !carry.counts_all ? "advancingPlayer" : "anyPlayer");
  if (!plan.length) return t("carry", { step: carry.first_step, growth: carry.growth, who });
  const carried = plan.filter((each) => each.carry_over_step);
  const steps = bySession(carried, (each) => chips(each.carry_over_step), { always: true });
  return carried.length > 0 && t("carrySteps", { who, steps });
}

function threeStackClause({ three_stack: rule, three_stack_from_session: first }: EventSettings, plan: Session[]) {
  const applied = plan.filter((each) => each.three_stack);
  if (!rule || (plan.length && !applied.length)) return false;
  const sessions = plan.length ? spanOf(applied) : t("onwards", { first });
  return `${t("threeStack", { loss: rule.loss, gap: rule.gap, sessions })} ${rule.wait ? t("waits") : ""}`.trim();
}

function individualScoring(settings: EventSettings, plan: Session[]): Clauses {
  const hasFinal = plan.length ? plan.at(-1)?.scoring === "round_robin" : settings.kind === "championship";
  const ways = [...new Set([...settings.tie_breaks, "table"])].map((way) => t.find(way)).join(" → ");
  return [
    t("seat_ranks"),
    carryClause(settings, plan),
    threeStackClause(settings, plan),
    hasFinal && t("ties", { ways }),
    hasFinal && t("round_robin", { deals: settings.ladder?.match_deals.join(", ") ?? "" }),
  ];
}

function publicationClauses({ publication }: Conditions, plan: Session[]): Clauses {
  if (publication?.private) return [t("private")];
  return [
    t("released"),
    !!publication?.delay_minutes && t("delayMinutes", { count: publication.delay_minutes }),
    !!publication?.delay_deals && t("delayDeals", { count: publication.delay_deals }),
    publication?.hide_scoreboard && t("hidden"),
    t(publication?.broadcast_hole_cards ? "holeLive" : "holeLater"),
    plan.some((each) => each.scoreboard_hidden) && t("hiddenLast"),
    publication?.hall_screen === "standings" && t("hallStandings"),
  ];
}

function winAndScoring(settings: EventSettings, plan: Session[]): [Clauses, Clauses] {
  const { hasDecks } = dealing(settings, plan);
  if (settings.kind === "club_night") return [nightWin(), nightScoring(hasDecks)];
  const average = t(hasDecks ? "average" : "fouled");
  if (settings.kind === "team_cup") return [teamWin(settings), [t.find(settings.teams?.scoring ?? ""), average]];
  return [individualWin(settings, plan), [...individualScoring(settings, plan), average]];
}

export function duplicateParts(conditions: Conditions, settings: EventSettings, play: PlaySettings): Part[] {
  const isNight = settings.kind === "club_night";
  // The rounds that a night has so far say nothing of those to come.
  const planned = isNight ? [] : conditions.sessions;
  const plan = planned.flatMap(({ session, rules }) => (rules ? [{ ...rules, number: session }] : []));
  const [win, scoring] = winAndScoring(settings, plan);
  const protests = play.provisional_minutes > 0 && t("provisional", { minutes: play.provisional_minutes });
  const prize = (sum: number, at: number) =>
    t("prize", { place: at + 1, prize: `${chips(sum)} ${settings.prize_unit}`.trim() });
  const byCategory = settings.category_prizes.map(({ category, prizes }) =>
    t("inCategory", {
      category,
      prizes: prizes.map((sum, at) => (sum ? prize(sum, at) : t("honour", { place: at + 1 }))).join(" · "),
    }),
  );
  const howByCategory = byCategory.length > 0 && t(settings.kind === "team_cup" ? "byAward" : "byCategory");
  const prizes = [settings.prizes.map(prize).join(" · "), ...byCategory].filter(Boolean);
  return [
    [t("winning"), [...win, t("shared")]],
    [t("rounds"), isNight ? nightRounds(settings) : []],
    ...playParts(settings, play, plan),
    [t("scoring"), [...scoring, protests]],
    [t("publication"), publicationClauses(conditions, plan)],
    [t("prizes"), prizes.length ? [...prizes, howByCategory, t("sharedPrizes")] : []],
  ];
}
