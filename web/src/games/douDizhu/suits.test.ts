import { expect, test } from "vitest";
import type { DouDizhuPosition } from "../../api/generated/dou_dizhu_position";
import { type Suited, withSuits } from "./suits";

/** Each seat is "cards left/its last play/its open hand". The viewer is in the first, and the second is landlord. */
function after(before: Suited | undefined, hand: string, seats: string[], picked?: string[]): Suited {
  const table = {
    ...{ hand, deal: 1, landlord: 2, kitty: "79K" },
    seats: seats.map((seat) => {
      const [left, last = "", open = ""] = seat.split("/");
      return { cards_left: Number(left), last, last_kind: last && "single", hand: open };
    }),
  } as DouDizhuPosition;
  const suited = withSuits(before, "g1", table, 1, picked);
  expect(withSuits(suited, "g1", table, 1, picked)).toEqual(suited);
  return suited;
}

test("the card that was picked is the one laid, and the rest keep their suits", () => {
  const dealt = after(undefined, "5777", ["4", "4", "4"]);
  const [first = "", ...rest] = dealt.seats[0]?.hand ?? [];
  expect(after(dealt, "577", ["3/7", "4", "4"], [first]).seats[0]).toMatchObject({ hand: rest, laid: [first] });
});

test("no card shows twice in a deal, and the landlord plays the kitty's", () => {
  const one = after(undefined, "7", ["1", "4", "2/7"]);
  const two = after(one, "7", ["1", "3/7", "2"]);
  const end = after(two, "", ["0/7", "3/7/79K", "2//34"]);
  const sevens = [one.seats[2]?.laid, two.seats[1]?.laid, end.seats[0]?.laid, end.seats[1]?.hand.slice(-1)].flat();
  expect(sevens.sort()).toEqual(["7c", "7d", "7h", "7s"]);
  expect(two.kitty).toContain(two.seats[1]?.laid[0]);
  expect(end.seats[1]?.laid).toEqual(two.seats[1]?.laid);
});

test("a replay that steps back puts the card back in the hand", () => {
  const end = after(undefined, "", ["0/5", "2//79", "1//5"]);
  const back = after(end, "", ["1//5", "2//79", "1//5"]);
  expect(back.seats.map(({ hand }) => hand)).toEqual([end.seats[0]?.laid, end.seats[1]?.hand, end.seats[2]?.hand]);
});
