import type { DouDizhuPosition } from "../../api/generated/dou_dizhu_position";
import { Cards, chips } from "../../ui";
import { Spread } from "./Face";
import { t } from "./wording";

/** The kitty, and the multiple with how it came about. */
export function Stakes({ table, seat, kitty }: { table: DouDizhuPosition; seat: number; kitty: string[] }) {
  const { bid, bombs, spring } = table;
  const stake = table.seats[seat - 1]?.stake;
  const parts = [
    t("base", { points: table.base_points }),
    bid > 0 && t("bidPart", { bid }),
    bombs > 0 && t("bombsPart", { count: bombs, times: 2 ** bombs }),
    spring && t("springPart"),
  ];
  return (
    <div class="ddz-stakes">
      <div class="ddz-kitty">
        <span>{t("kitty")}</span>
        {table.kitty ? <Spread cards={kitty} /> : <Cards cards="??????" />}
      </div>
      <p class="ddz-multiple">
        <span>
          {t("multiple")} <strong key={table.multiple}>×{chips(table.multiple)}</strong>
          {!!stake && <span class="ddz-stake">{t("stake", { points: stake })}</span>}
        </span>
        <span class="ddz-parts">{parts.filter(Boolean).join(" · ")}</span>
      </p>
    </div>
  );
}
