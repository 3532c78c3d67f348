import { expect, test } from "vitest";
import { withOffer } from "./holidays";

test("another offer keeps what was done by hand", () => {
  const before = { holidays: ["10-01", "10-02", "10-03"], make_up_days: ["10-10"] };
  const chosen = { holidays: ["09-09", "10-01", "10-03"], make_up_days: ["10-10"] };
  const offer = { holidays: ["10-01", "10-02", "11-11"], make_up_days: [] };
  expect(withOffer(chosen, offer, before)).toEqual({ holidays: ["09-09", "10-01", "11-11"], make_up_days: [] });
});

test("no day ends up on both lists", () => {
  const chosen = { holidays: ["10-10"], make_up_days: ["10-01"] };
  const offer = { holidays: ["10-01"], make_up_days: ["10-10"] };
  expect(withOffer(chosen, offer)).toEqual(offer);
});
