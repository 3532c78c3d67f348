import { useRef } from "preact/hooks";
import { remembered } from "../../ui";
import type { BoardProps } from "../board";
import { Hand } from "./Hand";
import { Seat } from "./Seat";
import { Stakes } from "./Stakes";
import { type Suited, withSuits } from "./suits";
import { t } from "./wording";
import "./problems";
import "./table.css";
import "./sideways.css";

/** So that a reload leaves the suits as they were. */
const lastShown = remembered<Suited | undefined>("ddzSuits", undefined, "sessionStorage");

/** The viewer sits nearest, and the turn goes anticlockwise, to the right. */
export function DouDizhuTable({ view, position, seat, now, act, isSending }: BoardProps) {
  const table = position.dou_dizhu;
  const sent = useRef<string[]>([]);
  if (!table) return null;
  const suited = withSuits(lastShown.value, view.pairing?.game_id ?? "", table, seat, sent.current);
  lastShown.set(suited);
  const onSend = (cards: string[]) => {
    sent.current = cards;
  };
  const near = seat || 1;
  const at = (place: number) => ({ view, now, table, viewer: seat, seat: place, cards: suited.seats[place - 1] });
  const held = suited.seats[seat - 1]?.hand ?? [];
  return (
    <section class="ddz" aria-label={t("table")} data-phase={table.phase}>
      <div class="ddz-felt">
        <Stakes {...{ table, seat }} kitty={suited.kitty} />
        <Seat side="left" {...at(((near + 1) % 3) + 1)} />
        <Seat side="right" {...at((near % 3) + 1)} />
        <p class="ddz-redealt" role="status">
          {table.phase === "bidding" && table.deal > 1 && t("redealt", { deal: table.deal })}
        </p>
        <Seat side="near" {...at(near)} />
      </div>
      {act && table.hand && view.stage === "play" && <Hand {...{ view, table, seat, held, act, onSend, isSending }} />}
    </section>
  );
}
