import { useState } from "preact/hooks";
import { getOtherTables, type TableResult } from "../../../api/generated/table";
import { Button, DataTable, Dialog, Signed, useLoad, words } from "../../../ui";
import { sum } from "../../betting/setup";
import { seatName } from "../../play/wording";
import type { DuplicateLink } from "../duplicateLink";
import type { Situation } from "../situation";

const t = words({
  title: ["Deal {deal} at all tables", "第 {deal} 副各桌结果"],
  deal: ["Deal {deal}", "第 {deal} 副"],
  table: ["Table {table}", "{table} 号桌"],
  here: ["This table", "本桌"],
  mean: ["Mean of all", "各桌平均"],
  everyTable: ["Every table’s result", "查看各桌结果"],
  average: ["avg", "平均"],
});

// A ruling can change a released result without changing this table's view.
const REFRESH_MS = 30_000;

type Cell = number | "average" | undefined;

interface Line {
  name: string;
  cells: Cell[];
}

const cellsOf = ({ kinds, chips }: TableResult): Cell[] =>
  kinds.map((kind, index) => (kind === "chips" ? chips[index] : kind === "average" ? kind : undefined));

function meanOf(cells: Cell[]): Cell {
  const played = cells.filter((cell) => typeof cell === "number");
  const mean = sum(played) / played.length;
  return played.length ? Math.sign(mean) * Math.round(Math.abs(mean)) : undefined;
}

function Lines({ deal, lines }: { deal: number; lines: Line[] }) {
  const draw = (cell: Cell) => (typeof cell === "number" ? <Signed value={cell} /> : cell ? t(cell) : "–");
  const seats = (lines[0]?.cells ?? []).map((_, index) => ({
    title: seatName(index + 1),
    numeric: true,
    cell: (line: Line) => draw(line.cells[index]),
  }));
  return (
    <DataTable
      label={t("title", { deal })}
      rows={lines}
      columns={[{ title: t("deal", { deal }), cell: (line) => line.name }, ...seats]}
    />
  );
}

export const seesOthers = ({ view, setup: { rules } }: Situation) =>
  rules.tables_see_results && !rules.scoreboard_hidden && view.released_through > 0;

/** The last released deal beside the other tables' results, short enough for a display that nobody scrolls. */
export function OtherTables({ link, situation: { view } }: { link: DuplicateLink; situation: Situation }) {
  const [isListed, setListed] = useState(false);
  const { event_id, table } = link.pass;
  const deal = view.released_through;
  const request = { event_id, table, session: view.session, deal };
  const { data } = useLoad((signal) => link.client.call(getOtherTables, request, { signal }), [request], REFRESH_MS);
  const own = data?.tables.find((result) => result.table === table);
  if (!data || !own) return null;
  const all = data.tables.map((result) => ({ name: t("table", { table: result.table }), cells: cellsOf(result) }));
  const means = own.kinds.map((_, index) => meanOf(all.map(({ cells }) => cells[index])));
  return (
    <>
      <div class="other-tables panel">
        <Lines
          deal={deal}
          lines={[
            { name: t("here"), cells: cellsOf(own) },
            { name: t("mean"), cells: means },
          ]}
        />
      </div>
      <Button onClick={() => setListed(true)}>{t("everyTable")}</Button>
      {isListed && (
        <Dialog wide title={t("title", { deal })} onClose={() => setListed(false)}>
          <Lines deal={deal} lines={all} />
        </Dialog>
      )}
    </>
  );
}
