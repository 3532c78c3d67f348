import type { ContestView, RaceOutcome, RacePlan } from "../api/generated/contest_views";
import { useNote } from "../table/play/notes";
import { ActionButton, Badge, Cards, CheckField, Form, words } from "../ui";
import type { Live } from "./contestLink";
import { joined, meetTerm, playerName } from "./wording";

const t = words({
  title: ["Chip race", "换码"],
  how: [
    "Change up what you can into {chip}s, and deal one card for each odd chip. The race is for {count} {count|chip|chips}: the best cards win, one chip to a player. Tick who won.",
    "先把小筹码尽量换成面值 {chip} 的筹码，每枚零码发一张牌。牌最大的 {count} 位选手各得一枚新筹码，请勾选赢家。",
  ],
  odd: ["{count} odd {count|chip|chips}", "{count} 枚零码"],
  record: ["Record the race", "记录换码结果"],
  byLot: ["Draw the cards by lot", "由系统抽牌"],
  held: ["Chip race after hand {hand}: the smallest chip is now {chip}", "第 {hand} 手后换码：最小筹码现为 {chip}"],
  won: ["Wins a chip", "赢得一枚"],
  saved: ["Keeps one chip: nobody is raced out", "保留一枚：换码不淘汰选手"],
});

export const raceTitle = () => t("title");

export function seatLabel(view: ContestView, seat: number): string {
  const id = view.freeze_out?.seats.find((one) => one.seat === seat)?.player_id ?? "";
  return joined(meetTerm("seatN", { seat }), playerName(view, id));
}

interface ChipRaceProps extends Live {
  plan: RacePlan;
  /** Takes the winners, in place of the server. */
  onWinners?: (seats: number[]) => void;
  /** Only the server draws lots, and only for stacks that it knows. */
  withoutLots?: boolean;
}

export function ChipRace({ view, link, plan, onWinners, withoutLots }: ChipRaceProps) {
  // Ticks that were made for other stacks do not stay.
  const race = [link.eventId, plan.level, ...plan.stakes.flatMap((one) => [one.seat, one.odd_chips])].join();
  const [winners, setWinners] = useNote<number[]>("race", race, []);
  const byLot = <ActionButton onClick={() => link.submit({ race: {} })}>{t("byLot")}</ActionButton>;
  return (
    <Form
      submitLabel={t("record")}
      disabled={winners.length !== Math.min(plan.chips_to_win, plan.stakes.length)}
      onSubmit={() => (onWinners ? onWinners(winners) : link.submit({ race: { winner_seats: winners } }))}
      actions={!withoutLots && byLot}
    >
      <p>{t("how", { chip: plan.new_chip, count: plan.chips_to_win })}</p>
      <div>
        {plan.stakes.map(({ seat, odd_chips }) => (
          <CheckField
            key={seat}
            label={seatLabel(view, seat)}
            hint={t("odd", { count: odd_chips })}
            value={winners.includes(seat)}
            onChange={(won) => setWinners(won ? [...winners, seat] : winners.filter((other) => other !== seat))}
          />
        ))}
      </div>
    </Form>
  );
}

export function RaceResult({ view, race }: { view: ContestView; race: RaceOutcome }) {
  const seats = new Set([...race.cards.map(({ seat }) => seat), ...race.winner_seats, ...race.saved_seats]);
  return (
    <div class="meet-race">
      <h3>{t("held", { hand: race.after_hand, chip: race.new_chip })}</h3>
      {[...seats].map((seat) => (
        <p key={seat} class="row">
          <span class="name grow">{seatLabel(view, seat)}</span>
          <Cards size="small" cards={race.cards.find((held) => held.seat === seat)?.cards ?? []} />
          {race.winner_seats.includes(seat) && <Badge tone="good">{t("won")}</Badge>}
          {race.saved_seats.includes(seat) && <small>{t("saved")}</small>}
        </p>
      ))}
    </div>
  );
}
