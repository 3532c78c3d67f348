import { Cards, classes, words } from "../../ui";
import type { Action } from "../betting/actions";
import { streetName } from "../play/wording";
import type { Call } from "./script";

const says = words({
  fold: ["Seat {seat} folds.", "{seat} 号位弃牌。"],
  check: ["Seat {seat} checks.", "{seat} 号位过牌。"],
  call: ["Seat {seat} calls.", "{seat} 号位跟注。"],
  bet: ["Seat {seat} bets {amount}.", "{seat} 号位下注 {amount}。"],
  raise: ["Seat {seat} raises to {amount}.", "{seat} 号位加注到 {amount}。"],
  all_in: ["Seat {seat} is all-in.", "{seat} 号位全下。"],
  time_called: ["Time, seat {seat}.", "{seat} 号位，时间到。"],
  show: ["Seat {seat} shows.", "{seat} 号位亮牌。"],
  muck: ["Seat {seat} mucks.", "{seat} 号位盖牌。"],
  deal: ["{street}.", "发{street}。"],
  foldsTo: ["Folded round to seat {seat}.", "弃牌至 {seat} 号位。"],
});

const t = words({
  dealer: ["Dealer", "发牌员"],
  astray: ["That was not the call. Undo it, then enter:", "这与发牌员的宣布不符。请先撤销，再录入："],
});

const KEYS: Partial<Record<Action["kind"], string[]>> = {
  fold: ["F"],
  check: ["C"],
  call: ["C"],
  all_in: ["A"],
  time_called: ["T", "Enter"],
  show: ["S"],
  muck: ["M"],
  deal: ["Enter"],
};

interface DealerCallProps {
  call: Call;
  /** The street that the hand is on. */
  street: number;
  isAstray: boolean;
  showsKeys: boolean;
}

export function DealerCall({ call: { actions, foldsToSeat }, street, isAstray, showsKeys }: DealerCallProps) {
  const { kind = "fold", seat = 0, amount = 0, cards = [] } = actions[0] ?? {};
  const said = foldsToSeat
    ? says("foldsTo", { seat: foldsToSeat })
    : says.find(kind, { seat, amount, street: streetName(street + 1) });
  const asking = foldsToSeat ? ["G", String(foldsToSeat)] : (KEYS[kind] ?? [...String(amount), "Enter"]);
  const keys = [...asking, ...cards.join("").toUpperCase()];
  return (
    <div class={classes("dealer-call", isAstray && "dealer-call-astray")} role="status">
      <span>{t(isAstray ? "astray" : "dealer")}</span>
      <strong>{said}</strong>
      {cards.length > 0 && <Cards size="small" cards={cards} />}
      {showsKeys && (
        <span class="dealer-keys">
          {(isAstray ? ["U"] : keys).map((key, index) => (
            <kbd key={index}>{key}</kbd>
          ))}
        </span>
      )}
    </div>
  );
}
