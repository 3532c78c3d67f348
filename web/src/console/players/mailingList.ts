// As evenhand_sheets.formulas does: an apostrophe keeps a spreadsheet from running a name as a formula.
const guarded = (text: string) => (/^'*\s*[=+\-@]/.test(text) ? `'${text}` : text);

const cell = (text: string) => `"${guarded(text).replaceAll('"', '""')}"`;

/** CSV with a byte-order mark, without which Excel garbles Chinese. */
export const csvOf = (rows: string[][]) => `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
