import type { ComponentChildren } from "preact";

export interface Column<Row> {
  title: string;
  cell: (row: Row, index: number) => ComponentChildren;
  /** Aligned right, in figures of equal width. */
  numeric?: boolean;
}

interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey?: (row: Row) => string | number;
  rowClass?: (row: Row) => string | undefined;
  /** Said instead of the table when there are no rows. */
  empty?: string;
}

/** Scrolls sideways by itself where the screen is too narrow, so that the page never does. */
export function DataTable<Row>({ label, columns, rows, rowKey, rowClass, empty }: DataTableProps<Row>) {
  if (!rows.length && empty) return <p class="empty">{empty}</p>;
  const align = (column: Column<Row>) => (column.numeric ? "numeric" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="table-scroll" aria-label={label} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at} scope="col" class={align(column)}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey?.(row) ?? index} class={rowClass?.(row)}>
              {columns.map((column, at) => (
                <td key={at} class={align(column)}>
                  {column.cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
