import type { Sparse } from "../../api";
import type { ResultsFeed } from "../../api/generated/results";
import type { Ruling } from "../../api/generated/rulings";
import { CheckField, CountField, NumberField, SelectField, signed, words } from "../../ui";
import { PlayerField } from "../parts/PlayerField";
import { range, seatedAt } from "../parts/sessions";
import { LimitField } from "../setup/SettingField";
import { settingLabel } from "../setup/settings";
import { term } from "../wording/terms";
import { type Kind, PARTS, type Part } from "./kinds";

const t = words({
  through: ["Through deal (optional)", "至第几副（可不填）"],
  amount: ["Points to add", "加减的点数"],
  amountHint: ["A penalty is negative, such as -2000.", "罚分填负数，如 -2000。"],
  choose: ["Choose…", "请选择…"],
  chips: ["Chips won or lost. They add up to {sum}.", "各座位输赢的筹码，合计 {sum}。"],
});

interface SeatResult {
  chips: number;
  isAveraged: boolean;
}

export interface RulingValues {
  kind: Kind;
  table: number;
  deal: number;
  through_deal: number;
  seat: number;
  player_id: string;
  amount: number;
  lead_limit?: number;
  /** By seat: only those that the director has changed. */
  results?: Record<number, SeatResult>;
}

const asks = (values: RulingValues, part: Part) => (PARTS[values.kind] as Part[]).includes(part);

/** As typed, or else as recorded where the deal is released. */
function resultOf({ table, deal, results }: RulingValues, feed: ResultsFeed, seat: number): SeatResult {
  const row = feed.seatings.findIndex(
    ({ player, first_deal, last_deal }) =>
      player?.table === table && player.seat === seat && first_deal <= deal && deal <= last_deal,
  );
  const recorded = feed.deals.find((one) => one.deal === deal);
  const kind = recorded?.kinds[row];
  return (
    results?.[seat] ?? { chips: kind === "chips" ? (recorded?.chips[row] ?? 0) : 0, isAveraged: kind === "average" }
  );
}

/** With only the fields that its kind takes. */
export function toRuling(values: RulingValues, feed: ResultsFeed): Sparse<Ruling> {
  const plain = (["table", "deal", "through_deal", "seat", "amount", "lead_limit"] as const).filter((part) =>
    asks(values, part),
  );
  const ruling: Sparse<Ruling> = {
    kind: values.kind,
    ...Object.fromEntries(plain.map((part) => [part, values[part]])),
  };
  if (asks(values, "player")) ruling.player_id = values.player_id;
  if (!asks(values, "chips")) return ruling;
  const results = range(1, feed.rules?.seats ?? 0).map((seat) => resultOf(values, feed, seat));
  return {
    ...ruling,
    chips: results.map((result) => (result.isAveraged ? 0 : result.chips)),
    averaged_seats: results.flatMap((result, index) => (result.isAveraged ? [index + 1] : [])),
  };
}

interface FieldsProps {
  values: RulingValues;
  onChange: (values: RulingValues) => void;
  feed: ResultsFeed;
  tables: number;
}

export function RulingFields(props: FieldsProps) {
  const { values, onChange, feed, tables } = props;
  const { seats = 0, deals = 0 } = feed.rules ?? {};
  const set = (name: keyof RulingValues) => (value: unknown) => onChange({ ...values, [name]: value });
  // Results that were typed belong to one hand.
  const setHand = (name: "table" | "deal") => (value: number) =>
    onChange({ ...values, [name]: value, results: undefined });
  const seated = seatedAt(feed, values.table, values.deal || deals);
  const seatOptions = range(1, seats).map(
    (seat) => [`${seat}`, `${seat} ${seated.find((one) => one.seat === seat)?.name ?? ""}`] as const,
  );
  const isOut = (id: string) => feed.exits.some((exit) => exit.player_id === id);
  const players = feed.seatings.flatMap(({ player }) =>
    player && (values.kind !== "reinstate" || isOut(player.player_id)) ? [player] : [],
  );
  return (
    <>
      {asks(values, "player") && (
        <PlayerField players={players} value={values.player_id} onChange={set("player_id")} required />
      )}
      {asks(values, "table") && (
        <div class="figures">
          <CountField label={term("table")} most={tables} value={values.table} onChange={setHand("table")} required />
          {asks(values, "deal") && (
            <CountField label={term("deal")} most={deals} value={values.deal} onChange={setHand("deal")} required />
          )}
          {asks(values, "through_deal") && (
            <CountField label={t("through")} most={deals} value={values.through_deal} onChange={set("through_deal")} />
          )}
          {asks(values, "seat") && (
            <SelectField
              label={term("seat")}
              options={[["", t("choose")], ...seatOptions]}
              value={`${values.seat || ""}`}
              onChange={(seat) => set("seat")(Number(seat))}
              required
            />
          )}
        </div>
      )}
      {asks(values, "amount") && (
        <NumberField label={t("amount")} hint={t("amountHint")} value={values.amount} onChange={set("amount")} />
      )}
      {asks(values, "lead_limit") && (
        <LimitField
          label={settingLabel("play.lead_limit") ?? ""}
          value={values.lead_limit}
          onChange={set("lead_limit")}
        />
      )}
      {asks(values, "chips") && values.deal > 0 && seated.length > 0 && <Results {...props} />}
    </>
  );
}

function Results({ values, onChange, feed }: FieldsProps) {
  const sum = (toRuling(values, feed).chips ?? []).reduce((total, chips) => total + chips, 0);
  return (
    <fieldset>
      <legend>{t("chips", { sum: signed(sum) })}</legend>
      <div class="thirds level">
        {seatedAt(feed, values.table, values.deal).map(({ seat, name }) => {
          const result = resultOf(values, feed, seat);
          const change = (part: Partial<SeatResult>) =>
            onChange({ ...values, results: { ...values.results, [seat]: { ...result, ...part } } });
          return (
            <fieldset key={seat} class="seat-result" aria-label={term("seatN", { seat })}>
              <NumberField
                label={`${seat} ${name}`}
                step={feed.rules?.smallest_chip}
                value={result.chips}
                onChange={(chips) => change({ chips })}
                disabled={result.isAveraged}
              />
              <CheckField
                label={term("average")}
                value={result.isAveraged}
                onChange={(isAveraged) => change({ isAveraged })}
              />
            </fieldset>
          );
        })}
      </div>
    </fieldset>
  );
}
