import type { ClockCommand, QualifierGame, QualifierScore, Report } from "../../api/generated/contest_reports";
import type { ContestView } from "../../api/generated/contest_views";
import { raceTitle } from "../../meet/ChipRace";
import { clockTitle } from "../../meet/ClockFace";
import { commandText } from "../../meet/commands";
import { douDizhuOutcome } from "../../meet/DouDizhuEntry";
import { knockoutOutcome } from "../../meet/knockout";
import { tagged, withTag } from "../../meet/namesakes";
import { joined, matchName, meetTerm, playerName, zonedTime } from "../../meet/wording";
import { chips, duration, signed, words } from "../../ui";

const t = words({
  departure: ["Withdrawal", "退赛"],
  game: ["Game {id}", "对局 {id}"],
  count: ["Chip count", "清点筹码"],
  draw: ["Draw for round {round}", "第 {round} 轮抽签"],
  byLot: ["Cards drawn", "抽牌决定"],
  raceWinners: ["Won by seats {seats}", "{seats} 号位获胜"],
  run: ["Running", "计时"],
  resume: ["Running", "计时"],
  end_break: ["Break ended", "结束休息"],
  pause: ["Paused", "已暂停"],
  break: ["Break of {time}", "休息 {time}"],
  set: ["Set to level {level}", "调至第 {level} 级"],
});

export const scorerName = ({ name, player_id, tag }: QualifierScore & { tag: string }) =>
  name ? withTag(name, tag) : player_id;

export const scoresText = ({ scores }: QualifierGame) =>
  joined(...tagged(scores).map((score) => `${scorerName(score)} ${signed(score.points)}`));

const clockText = ({ action, level, seconds }: ClockCommand) =>
  t.find(action, { level, time: duration(1000 * seconds) });

/** Which moment a report is about, and what it says. */
export function reportText(view: ContestView, report: Report): [about: string, says: string] {
  const { departure, qualifier_game, command, clock, race, count, dou_dizhu_game, draw, knockout_game } = report;
  const name = (id: string) => playerName(view, id);
  if (departure) return [t("departure"), name(departure.player_id)];
  if (qualifier_game) {
    const ended = zonedTime(qualifier_game.ended_at_ms, view.setup?.time_zone, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return [joined(t("game", { id: report.id }), ended), scoresText(qualifier_game)];
  }
  if (command) return [meetTerm("handN", { hand: command.hand }), commandText(command)];
  if (clock) return [clockTitle(), clockText(clock) ?? clock.action];
  if (race)
    return [raceTitle(), race.cards.length ? t("byLot") : t("raceWinners", { seats: race.winner_seats.join(", ") })];
  if (count) return [t("count"), joined(...count.stacks.map(chips))];
  if (draw) return [t("draw", { round: draw.round }), joined(...draw.player_ids.map(name))];
  if (dou_dizhu_game) {
    const { round, table, game, outcome, landlord_id } = dou_dizhu_game;
    const about = joined(meetTerm("roundN", { round }), meetTerm("tableN", { table }), meetTerm("gameN", { game }));
    return [about, douDizhuOutcome(outcome, name(landlord_id))];
  }
  if (!knockout_game) return [report.id, ""];
  const about = joined(matchName(knockout_game.match), meetTerm("gameN", { game: knockout_game.game }));
  return [about, knockoutOutcome(view, knockout_game)];
}
