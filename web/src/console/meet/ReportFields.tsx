// What can be changed in each kind of report. Any other kind is struck out and entered again.
import { useState } from "preact/hooks";
import type * as reports from "../../api/generated/contest_reports";
import type { ContestView } from "../../api/generated/contest_views";
import { seatLabel } from "../../meet/ChipRace";
import { cardText } from "../../meet/commands";
import { douDizhuOutcome } from "../../meet/DouDizhuEntry";
import { canBeDrawn, knockoutOutcome, WINS } from "../../meet/knockout";
import { tagged } from "../../meet/namesakes";
import { playerName } from "../../meet/wording";
import { NumberField, SelectField, TextField, words } from "../../ui";
import { fromWallClock, toWallClock } from "../parts/zonedTime";
import { scorerName } from "./reportText";
import { replaced } from "./setup/fields";

const t = words({
  result: ["The right result", "正确的结果"],
  started: ["Started", "开始时间"],
  ended: ["Ended", "结束时间"],
  card: ["Card {number}", "第 {number} 张牌"],
  amount: ["The bet or raise was to", "下注或加注到"],
});

const DECK = [..."AKQJT98765432"].flatMap((rank) => [..."shdc"].map((suit) => rank + suit));

export const isEditable = ({ qualifier_game, dou_dizhu_game, knockout_game, command }: reports.Report) =>
  !!(
    qualifier_game ||
    dou_dizhu_game ||
    knockout_game ||
    command?.cards.length ||
    command?.chips.length ||
    ["bet", "raise"].includes(command?.kind ?? "")
  );

interface Editing<T> {
  view: ContestView;
  value: T;
  onChange: (value: T) => void;
}

export function ReportFields({
  view,
  report,
  onChange,
}: Omit<Editing<reports.Report>, "value"> & { report: reports.Report }) {
  const { qualifier_game, dou_dizhu_game, knockout_game, command } = report;
  const to = (kind: keyof reports.Report) => ({
    view,
    onChange: (value: unknown) => onChange({ ...report, [kind]: value }),
  });
  if (qualifier_game) return <GameFields value={qualifier_game} {...to("qualifier_game")} />;
  if (dou_dizhu_game) return <DouDizhuResult value={dou_dizhu_game} {...to("dou_dizhu_game")} />;
  if (knockout_game) return <KnockoutResult value={knockout_game} {...to("knockout_game")} />;
  return command ? <CommandFields value={command} {...to("command")} /> : null;
}

function GameFields({ view, value, onChange }: Editing<reports.QualifierGame>) {
  const setPoints = (id: string, points: number) =>
    onChange({ ...value, scores: value.scores.map((one) => (one.player_id === id ? { ...one, points } : one)) });
  return (
    <>
      <div class="figures level">
        {tagged(value.scores).map((score) => (
          <NumberField
            key={score.player_id}
            label={scorerName(score)}
            value={score.points}
            onChange={(points) => setPoints(score.player_id, points)}
          />
        ))}
      </div>
      <MomentField
        view={view}
        label={t("started")}
        value={value.started_at_ms}
        onChange={(started_at_ms) => onChange({ ...value, started_at_ms })}
      />
      <MomentField
        view={view}
        label={t("ended")}
        required
        value={value.ended_at_ms}
        onChange={(ended_at_ms) => onChange({ ...value, ended_at_ms })}
      />
    </>
  );
}

/** In the meet's time zone; 0 is no time. A time that is not touched keeps its seconds. */
function MomentField({ view, value, onChange, ...field }: Editing<number> & { label: string; required?: boolean }) {
  const zone = view.setup?.time_zone || "UTC";
  const [typed, setTyped] = useState(value ? toWallClock(value, zone) : "");
  const change = (text: string) => {
    setTyped(text);
    // While a year is being typed it passes through 0002 and 0020.
    onChange(Date.parse(`${text}Z`) > 0 ? fromWallClock(text, zone) : 0);
  };
  return <TextField {...field} type="datetime-local" hint={zone} value={typed} onChange={change} />;
}

type Result = readonly [outcome: string, playerId: string];

function ResultField(props: {
  results: Result[];
  value: Result;
  name: (result: Result) => string;
  onChange: (result: Result) => void;
}) {
  const { results, value } = props;
  return (
    <SelectField
      label={t("result")}
      options={results.map((result, at) => [at, props.name(result)] as const)}
      value={results.findIndex((result) => result.join() === value.join())}
      onChange={(at) => props.onChange(results[at] ?? value)}
    />
  );
}

function DouDizhuResult({ view, value, onChange }: Editing<reports.DouDizhuGame>) {
  const played = value.player_ids.flatMap((id): Result[] => [
    ["landlord_won", id],
    ["farmers_won", id],
  ]);
  return (
    <ResultField
      results={[...played, ["no_bid", ""], ["unplayed", ""]]}
      value={[value.outcome, value.landlord_id]}
      name={([outcome, id]) => douDizhuOutcome(outcome, playerName(view, id))}
      onChange={([outcome, landlord_id]) => onChange({ ...value, outcome, landlord_id })}
    />
  );
}

function KnockoutResult({ view, value, onChange }: Editing<reports.KnockoutGame>) {
  const wins = value.player_ids.flatMap((id) => WINS.map((outcome): Result => [outcome, id]));
  return (
    <ResultField
      results={canBeDrawn(view) ? [...wins, ["drawn", ""]] : wins}
      value={[value.outcome, value.winner_id]}
      name={([outcome, winner_id]) => knockoutOutcome(view, { outcome, winner_id })}
      onChange={([outcome, winner_id]) => onChange({ ...value, outcome, winner_id })}
    />
  );
}

function CommandFields({ view, value, onChange }: Editing<reports.FreezeOutCommand>) {
  return (
    <div class="figures level">
      {["bet", "raise"].includes(value.kind) && (
        <NumberField
          label={t("amount")}
          min={1}
          value={value.amount}
          onChange={(amount) => onChange({ ...value, amount })}
        />
      )}
      {value.cards.map((card, at) => (
        <SelectField
          key={at}
          label={t("card", { number: at + 1 })}
          options={DECK.map((one) => [one, cardText(one)] as const)}
          value={card}
          onChange={(chosen) => onChange({ ...value, cards: replaced(value.cards, at, chosen) })}
        />
      ))}
      {value.chips.map((won, at) => (
        <NumberField
          key={at}
          label={seatLabel(view, at + 1)}
          value={won}
          onChange={(chips) => onChange({ ...value, chips: replaced(value.chips, at, chips) })}
        />
      ))}
    </div>
  );
}
