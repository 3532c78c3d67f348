import type { BoardProps } from "../board";
import { Hand } from "./Hand";
import { Seat } from "./Seat";
import { Stakes } from "./Stakes";
import { t } from "./wording";
import "./problems";
import "./table.css";
import "./sideways.css";

/** The viewer sits nearest, and the turn goes anticlockwise, to the right. */
export function DouDizhuTable({ view, position, seat, now, act, isSending }: BoardProps) {
  const table = position.dou_dizhu;
  if (!table) return null;
  const near = seat || 1;
  const shared = { view, now, table, viewer: seat };
  return (
    <section class="ddz" aria-label={t("table")} data-phase={table.phase}>
      <div class="ddz-felt">
        <Stakes {...{ table, seat }} />
        <Seat {...shared} side="left" seat={((near + 1) % 3) + 1} />
        <Seat {...shared} side="right" seat={(near % 3) + 1} />
        <p class="ddz-redealt" role="status">
          {table.phase === "bidding" && table.deal > 1 && t("redealt", { deal: table.deal })}
        </p>
        <Seat {...shared} side="near" seat={near} />
      </div>
      {act && table.hand && view.stage === "play" && <Hand {...{ view, table, seat, act, isSending }} />}
    </section>
  );
}
