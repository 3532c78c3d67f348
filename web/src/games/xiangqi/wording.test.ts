import { expect, test } from "vitest";
import { language } from "../../ui";
import { after, piecesOf, rowsFor } from "./position";
import { moveName } from "./wording";

const START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";
const TWINS = "3k5/9/2r1P4/4P4/2r1P4/9/7C1/9/7C1/5K3";

test.each([
  [START, "h2e2", "红方：炮二平五"],
  [START, "h9g7", "黑方：马8进7"],
  [START, "a0a2", "红方：车九进二"],
  [START, "g6g5", "黑方：卒7进1"],
  [START, "c9e7", "黑方：象3进5"],
  [START, "f0e1", "红方：仕四进五"],
  [TWINS, "h3e3", "红方：前炮平五"],
  [TWINS, "h1h0", "红方：后炮退一"],
  [TWINS, "c5c6", "黑方：前车退1"],
  [TWINS, "e6d6", "红方：中兵平六"],
])("a move is said as Chinese players say it: %s %s", (board, move, said) => {
  language.set("zh");
  expect(moveName(after(piecesOf(board), move), move)).toBe(said);
});

test("each player has their own right-hand corner at the bottom right", () => {
  expect([rowsFor("red").flat().at(-1), rowsFor("black").flat().at(-1)]).toEqual(["i0", "a9"]);
});
