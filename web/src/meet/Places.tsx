import type { ContestView } from "../api/generated/contest_views";
import { DataTable, Panel, words } from "../ui";
import { Place, Who } from "./Who";
import { contestant, isConfirmed, meetTerm } from "./wording";

const t = words({
  finalists: ["Finalists", "决赛选手"],
  number: ["Drawn number", "签号"],
  none: ["The finalists are not known yet.", "决赛选手尚未确定。"],
});

export const placesTitle = (view: ContestView) => meetTerm(isConfirmed(view) ? "places" : "provisional");

/** A final's places, once nothing is left to play. */
export function Places({ view }: { view: ContestView }) {
  if (!view.decided || view.qualifier || !view.places.length) return null;
  const title = placesTitle(view);
  return (
    <Panel title={title}>
      <ol class="meet-places" aria-label={title}>
        {view.places.map(({ player_id, place }) => (
          <li key={player_id}>
            <Place place={place} isAwarded={isConfirmed(view)} />
            <Who player={contestant(view, player_id)} wrap />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function Finalists({ view }: { view: ContestView }) {
  return (
    <Panel title={t("finalists")}>
      <DataTable
        label={t("finalists")}
        rows={view.setup?.players ?? []}
        empty={t("none")}
        columns={[
          { title: meetTerm("player"), cell: (row) => <Who player={row} /> },
          { title: t("number"), cell: (row) => row.number || "–", numeric: true },
        ]}
      />
    </Panel>
  );
}
