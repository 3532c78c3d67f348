import { expect, test } from "vitest";
import { doubtAbout } from "./sealCode";

test.each([
  [
    undefined,
    ["", "2A-14-7-K3F9QX", "２ａ－１４－７－ｋ３ｆ９ｑｘ", "2B-S1-7-K3F9QX", "K3F9QX", "K3F9Q", "2A-14-7K3F9QX"],
  ],
  ["malformed", ["7", "K3F9", "-", "封条", "K3F9QXXX"]],
  ["elsewhere", ["1A-14-7-K3F9QX", "2A-15-7-K3F9QX", "2a 14 8 k3f9qx", "2A-S1-8-K3F9QX"]],
])("the doubt is %s", (doubt, codes) => {
  for (const code of codes) expect(doubtAbout(code, { session: 2, table: 14, deal: 7 }), code).toBe(doubt);
});
