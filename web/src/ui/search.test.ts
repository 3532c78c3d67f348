import { expect, test } from "vitest";
import { matches } from "./search";

test.each([
  ["O'Brien", "o’brien"],
  ["O’Brien", "o'brien"],
  ["O'Brien", "obrien"],
  ["Søren", "soren"],
  ["Soren", "SØREN"],
  ["Łukasz", "lukasz"],
  ["Đặng Thị", "thi dang"],
  ["Işık", "ISIK"],
  ["Weiß", "weiss"],
  ["Anne-Marie", "anne marie"],
  ["Li Na", "ｌｉｎａ"],
  ["李　娜", "李娜"],
])("%s is found by %s", (name, typed) => expect(matches(name, typed)).toBe(true));

test.each([
  ["Søren", "soren berg"],
  ["李娜", "李明"],
  ["Ida 1, 2", "12"],
])("%s is not found by %s", (name, typed) => expect(matches(name, typed)).toBe(false));
