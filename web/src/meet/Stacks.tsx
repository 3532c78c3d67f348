import type { ContestView, FreezeOutSeat } from "../api/generated/contest_views";
import { chips, DataTable, words } from "../ui";
import { Place, Who } from "./Who";
import { contestant, isConfirmed, meetTerm } from "./wording";

const t = words({
  title: ["Stacks and places", "筹码与名次"],
  outOn: ["Out on hand {hand}", "第 {hand} 手出局"],
  out: ["Out", "出局"],
});

/** Those who are in by their chips, then the others by their places. */
export const byStanding = (view: ContestView) =>
  (view.freeze_out?.seats ?? [])
    .filter((seat) => seat.player_id)
    .sort((one, other) => one.place - other.place || other.stack - one.stack);

function stackOf({ stack, out_on_hand }: FreezeOutSeat) {
  if (stack) return <strong>{chips(stack)}</strong>;
  return <span class="muted">{out_on_hand ? t("outOn", { hand: out_on_hand }) : t("out")}</span>;
}

export const stacksTitle = () => t("title");

export function Stacks({ view }: { view: ContestView }) {
  return (
    <DataTable
      label={t("title")}
      rows={byStanding(view)}
      rowKey={(row) => row.seat}
      columns={[
        {
          title: meetTerm("place"),
          cell: (row) => row.place > 0 && <Place place={row.place} isAwarded={isConfirmed(view)} />,
        },
        { title: meetTerm("player"), cell: (row) => <Who player={contestant(view, row.player_id)} /> },
        { title: meetTerm("seat"), cell: (row) => row.seat, numeric: true },
        { title: meetTerm("chips"), cell: stackOf, numeric: true },
      ]}
    />
  );
}
