import { expect, test } from "vitest";
import { markAmong, tagged } from "./namesakes";

test("a namesake is known by a team of their own, or else by the tag", () => {
  const people = [
    { name: "Li Na", team: "Jade", tag: "#1" },
    { name: "Li Na", team: "Coral", tag: "007" },
    { name: "li na", team: "coral", tag: "012" },
    { name: "Ann", team: "Jade", tag: "" },
  ];
  expect(people.map((person) => markAmong(people, person))).toEqual(["Jade", "007", "012", ""]);
});

test("a ladder shows the ids of its namesakes only", () => {
  const rows = ["李娜", "Ann", "李娜"].map((name, at) => ({ name, player_id: `u${at}` }));
  expect(tagged(rows).map((row) => row.tag)).toEqual(["u0", "", "u2"]);
});
