import { expect, test } from "vitest";
import { Refusal } from "../../api/refusal";
import { language, problemText } from "../../ui";
import "./problems";

const CAUSES = {
  "it is not a zip file, or is cut short": "没有下载完整",
  "it holds more than 2,000 files": "超过 2,000 个",
  "manifest.json: it is missing": "缺少 manifest.json",
  "manifest.json: it is in format 3 and this release reads up to 2; upgrade Evenhand": "第 3 版格式",
  "manifest.json: line 4 is not valid JSON": "manifest.json 第 4 行已损坏",
  "events/2/ladder.csv: it is damaged, or locked with a password, in the zip.": "events/2/ladder.csv 已损坏",
  "session-2.csv, row 14 (Li Na), deal 7: it has 1200, but the journals give -400.":
    "第 14 行写的是 1200，按比赛记录应为 -400",
  "journals/dealing/deals.jsonl, line 3 (session 1): it has been changed since the export.": "第 3 行在导出后被改动过",
  "journals/recording/session-1.jsonl, line 812 (table 4, deal 3): the board is 6d 4c Js.":
    "第 812 行与比赛记录或规则不符",
  "journals/: the records do not fit together (KeyError(3)).": "journals/ 与比赛记录或规则不符",
};

test.each(Object.entries(CAUSES))("%s is told in Chinese", (problem, chinese) => {
  language.set("zh");
  for (const code of ["not_an_export", "export_differs"]) {
    const text = problemText(new Refusal(400, { code, message: problem, details: { problem, differences: "1" } }));
    expect(text).toContain(chinese);
    expect(text).not.toMatch(/[a-z]+ [a-z]+/);
  }
});
