import { afterEach, expect, test } from "vitest";
import { Refusal } from "../api/refusal";
import { duration, signed } from "./format";
import { language, words } from "./language";
import { problemText, translatePhrases, translateProblems } from "./problems";
import { matchPath } from "./router";

afterEach(() => language.set("en"));

test("wording follows the language, and a value is never read as a blank", () => {
  const t = words({ won: ["{name} won {count} {count|chip|chips}", "{name} 赢了 {count}"] });
  language.set("en");
  expect(t("won", { name: "{count} $&", count: 1 })).toBe("{count} $& won 1 chip");
  language.set("zh");
  expect(t("won", { name: "李娜", count: -1200 })).toBe("李娜 赢了 −1,200");
  expect(t.find("constructor")).toBeUndefined();
});

test("a problem with no usable translation keeps the server's message", () => {
  translateProblems({ too_small: "最少为 {least}" });
  const text = (code: string, details = {}) => problemText(new Refusal(409, { code, message: "Too small.", details }));
  language.set("zh");
  expect(text("too_small", { least: "1200" })).toBe("最少为 1,200");
  expect(text("too_small")).toContain("Too small.");
  expect(text("newer_than_this_page")).toContain("Too small.");
});

test("a cause that the server gives in English is reworded, and a name never is", () => {
  translateProblems({ misfit: "{name}：{problem}" });
  translatePhrases([[/^needs (\d+)$/, "须有 $1 人"]]);
  const details = { name: "needs 2", problem: "needs 6" };
  language.set("zh");
  expect(problemText(new Refusal(409, { code: "misfit", message: "", details }))).toBe("needs 2：须有 6 人");
});

test("a message names a field as its form does", () => {
  const text = (field: string) =>
    problemText(new Refusal(400, { code: "field_missing", message: `${field} is missing.`, details: { field } }));
  language.set("en");
  expect(text("approved_by")).toBe("“Approved by” is missing.");
  expect(text("details.timetable[2].starts_at_ms")).toBe("“Time in the timetable” is missing.");
  expect(text("newer_than.this_page")).toBe("“newer than this page” is missing.");
  language.set("zh");
  expect(text("ruling.through_deal")).toBe("“最后一副”不能为空。");
});

test("paths match by part", () => {
  expect(matchPath("/events/:id/*", "/events/%E6%9D%AF/floor")).toEqual({ id: "杯" });
  expect(matchPath("/events/:id", "/events/cup/floor")).toBeUndefined();
  expect(matchPath("/events/:id", "/events/%E6")).toBeUndefined();
});

test("numbers and times", () => {
  expect([1200, -300, 0, -0].map(signed)).toEqual(["+1,200", "−300", "0", "0"]);
  expect([-5, 45_000, 4_500_000].map(duration)).toEqual(["0:00", "0:45", "1:15:00"]);
});
