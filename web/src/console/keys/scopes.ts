import { words } from "../../ui";

export const SCOPES = ["results", "entries", "events", "members", "contacts", "seasons", "export", "delete"] as const;

export const scopeName = words({
  results: ["Read results", "读取成绩"],
  entries: ["Entries and sign-ups", "报名名单与在线报名"],
  events: ["Run events", "举办赛事"],
  members: ["Members", "会员"],
  contacts: ["Contact details", "联系方式"],
  seasons: ["Seasons", "赛季"],
  export: ["Export events", "导出赛事"],
  delete: ["Delete events", "删除赛事"],
});

export const scopeHint = words({
  results: [
    "Seatings, standings and released hands, of private events too.",
    "座位、成绩和已公开的牌，包括不公开的赛事。",
  ],
  entries: ["Read and change who takes part.", "读取和修改参赛名单。"],
  events: ["Create, set up, draw, open and close. No rulings.", "创建、设置、抽签、开赛和结束，不含裁决。"],
  members: ["Read and change the register.", "读取和修改会员名册。"],
  contacts: ["Read, change and erase emails and phone numbers.", "读取、修改和清除邮箱与电话。"],
  seasons: ["Read and change seasons and their rankings.", "读取和修改赛季及其排名。"],
  export: ["Exports and sealed recovery kits.", "导出文件和加密的恢复包。"],
  delete: ["This cannot be taken back.", "删除后无法恢复。"],
});
