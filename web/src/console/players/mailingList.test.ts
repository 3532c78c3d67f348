import { expect, test } from "vitest";
import { csvOf } from "./mailingList";

test("a name stays one cell of text, whatever it holds", () => {
  const names = ["=1+1", " @x", "'-2", 'Al "Ace", Jr', "李娜", "O'Neil"];
  expect(csvOf([names])).toBe(`\ufeff"'=1+1","' @x","''-2","Al ""Ace"", Jr","李娜","O'Neil"\r\n`);
});
