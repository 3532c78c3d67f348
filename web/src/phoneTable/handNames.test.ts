import { expect, test } from "vitest";
import { bestFive, handName } from "./handNames";

test.each([
  ["Kd 7s", "King high"],
  ["Td Ts", "Pair of 10s"],
  ["Ad 2s As 2h 9c 9d Kc", "Two pair, aces and 9s"],
  ["Qd Qs Qh 3c 9d", "Three queens"],
  ["Ad 2s 3h 4c 5d Kc", "Straight to the 5"],
  ["Jd 2d 3d 9d 5d Ac", "Flush, jack high"],
  ["3d 3s 3h Kc Kd", "Full house, 3s and kings"],
  ["7d 7s 7h 7c Ad", "Four 7s"],
  ["As Ks Qs Js Ts", "Straight flush to the ace"],
])("%s is %s", (cards, name) => expect(handName(cards.split(" "))).toBe(name));

test("the five that play, from the board where a hole card is no better", () => {
  expect(bestFive("Ts 9d 8s Ah 2h 7h Ac".split(" ")).join(" ")).toBe("Ts 9d 8s Ah Ac");
  expect(bestFive("5s 6d 7s 8h 9h 9c 2c".split(" ")).join(" ")).toBe("5s 6d 7s 8h 9h");
});
