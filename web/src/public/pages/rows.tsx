// What the players' and the teams' standings share.
import { words } from "../../ui";
import type { Session } from "../documents";

const t = words({
  up: ["Up {count}", "上升 {count} 位"],
  down: ["Down {count}", "下降 {count} 位"],
  cut: ["Cut line", "晋级线"],
});

export function Movement({ row, session }: { row: { rank: number; previous_rank: number }; session: Session }) {
  const gain = row.previous_rank - row.rank;
  // Before an event's first deal everyone shares first place, and nobody has fallen from it.
  if (!gain || !row.rank || !row.previous_rank || (session.session === 1 && session.shown < 2)) return null;
  const count = Math.abs(gain);
  return (
    <span
      class={gain > 0 ? "movement won" : "movement lost"}
      role="img"
      aria-label={t(gain > 0 ? "up" : "down", { count })}
    >
      {gain > 0 ? "▲" : "▼"}
      {count}
    </span>
  );
}

export function CutLine({ columns }: { columns: number }) {
  return (
    <tr class="cut">
      <td colSpan={columns}>
        <span>{t("cut")}</span>
      </td>
    </tr>
  );
}
