import type { Meet } from "../api/generated/meets";
import { DataTable, Panel, PlayerName, words } from "../ui";
import { withTag } from "./namesakes";
import { medalName, Place, Who } from "./Who";
import { meetTerm } from "./wording";

const t = words({
  none: ["No medal has been awarded yet.", "尚未颁发奖牌。"],
  who: ["Team or player", "队伍或选手"],
});

export function MedalTable({ meet }: { meet: Meet }) {
  return (
    <Panel title={meetTerm("medalTable")}>
      <DataTable
        label={meetTerm("medalTable")}
        rows={meet.medal_table}
        empty={t("none")}
        columns={[
          { title: meetTerm("rank"), cell: (row) => row.rank },
          { title: t("who"), cell: (row) => <PlayerName name={withTag(row.name, row.tag)} wrap /> },
          { title: medalName(1), cell: (row) => <strong>{row.gold}</strong>, numeric: true },
          { title: medalName(2), cell: (row) => row.silver, numeric: true },
          { title: medalName(3), cell: (row) => row.bronze, numeric: true },
        ]}
      />
    </Panel>
  );
}

export function Medallists({ meet, discipline }: { meet: Meet; discipline: string }) {
  const medals = meet.medals.filter((medal) => medal.discipline === discipline).sort((a, b) => a.place - b.place);
  if (!medals.length) return null;
  return (
    <ol class="meet-places meet-medallists">
      {medals.map((medal, at) => (
        <li key={at}>
          <Place place={medal.place} isAwarded />
          <Who player={medal} wrap />
        </li>
      ))}
    </ol>
  );
}
