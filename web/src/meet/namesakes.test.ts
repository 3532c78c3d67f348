import { expect, test } from "vitest";
import { markAmong, tagged } from "./namesakes";

test("a namesake is known by a team of their own, or else by the tag", () => {
  const people = [
    { name: "Li Na", team: "Jade", tag: "#1" },
    { name: "Li Na", team: "Coral", tag: "#7" },
    { name: "li na", team: "coral", tag: "#12" },
    { name: "Ann", team: "Jade", tag: "" },
  ];
  expect(people.map((person) => markAmong(people, person))).toEqual(["Jade", "#7", "#12", ""]);
});

test("a ladder shows the ids of its namesakes only", () => {
  const rows = ["李娜", "Ann", "李娜"].map((name, at) => ({ name, player_id: `u${at}` }));
  expect(tagged(rows).map((row) => row.tag)).toEqual(["u0", "", "u2"]);
});

test("a ladder shows nobody's phone number or e-mail address", () => {
  const rows = ["13800138007", "lina1990@example.org"].map((player_id) => ({ name: "Li Na", player_id }));
  expect(tagged(rows).map((row) => row.tag)).toEqual(["…8007", "…1990"]);
});
