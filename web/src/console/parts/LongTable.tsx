import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { DataTable, matches, Pager, TextField, words } from "../../ui";

export { Pager };

const t = words({
  search: ["Search", "搜索"],
  noMatch: ["Nothing matches.", "没有符合的结果。"],
});

const PAGE = 50;
const SEARCH_FROM = 13;

type LongTableProps<Row> = ComponentProps<typeof DataTable<Row>> & { searchText?: (row: Row) => string };

/** A table that stays quick with thousands of rows: it is searched, and drawn a page at a time. */
export function LongTable<Row>({ searchText, ...table }: LongTableProps<Row>) {
  const [typed, setTyped] = useState("");
  const [wanted, setOffset] = useState(0);
  const rows = searchText && typed ? table.rows.filter((row) => matches(searchText(row), typed)) : table.rows;
  const offset = wanted < rows.length ? wanted : 0;
  const search = (text: string) => {
    setTyped(text);
    setOffset(0);
  };
  return (
    <>
      {searchText && (typed || table.rows.length >= SEARCH_FROM) && (
        <div class="short-field">
          <TextField type="search" label={t("search")} value={typed} onChange={search} />
        </div>
      )}
      <DataTable {...table} rows={rows.slice(offset, offset + PAGE)} empty={typed ? t("noMatch") : table.empty} />
      <Pager offset={offset} size={PAGE} total={rows.length} onChange={setOffset} />
    </>
  );
}
